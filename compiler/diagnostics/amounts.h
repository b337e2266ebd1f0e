// Counts and sizes as messages word them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace kiln {

/// "1 error", "3 errors"
std::string counted(std::size_t count, std::string_view noun);
/// "512 B", "1.5 MiB"
std::string byte_size(std::uint64_t bytes);

}  // namespace kiln
