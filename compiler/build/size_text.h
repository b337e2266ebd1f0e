// Sizes as people write them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace kiln {

/// The bytes that `4096`, `500 kB` or `1.5MiB` stands for. Nothing unless that is at least one.
std::optional<std::uint64_t> parse_size(std::string_view text);

}  // namespace kiln
