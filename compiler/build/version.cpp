#include "build/version.h"

#include <fmt/format.h>

#include "kiln/version.h"

namespace kiln {

std::string_view kiln_version() {
  static const std::string version =
      fmt::format("{}.{}.{}", KILN_VERSION_MAJOR, KILN_VERSION_MINOR, KILN_VERSION_PATCH);
  return version;
}

}  // namespace kiln
