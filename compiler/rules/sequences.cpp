#include "rules/rules.h"

namespace kiln {

void check_sequences(const Facts& /*facts*/, Diagnostics& /*diagnostics*/) {}

}  // namespace kiln
