// Names the regional encoding that a file seems to be in. The name is only for a message: Kiln
// never reads text on a guess.
#pragma once

#include <string_view>

namespace kiln {

/// "GBK", "Shift-JIS", "Windows-1251" or "Windows-1252", for bytes that are not UTF-8.
std::string_view likely_legacy_encoding(std::string_view bytes);

}  // namespace kiln
