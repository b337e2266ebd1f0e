#include "build/version.h"

namespace kiln {

std::string_view kiln_version() {
  return KILN_VERSION;
}

}  // namespace kiln
