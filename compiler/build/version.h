// Which release of Kiln this is.
#pragma once

#include <string_view>

namespace kiln {

std::string_view kiln_version();

}  // namespace kiln
