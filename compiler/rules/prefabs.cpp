#include "rules/rules.h"

namespace kiln {

void check_prefabs(const Facts& /*facts*/, Diagnostics& /*diagnostics*/) {}

}  // namespace kiln
