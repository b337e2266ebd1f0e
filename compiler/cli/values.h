// Reads the values of options as content spells them. A wrong one throws `UsageError`.
#pragma once

#include <cstdint>
#include <string_view>

#include "bake/texture/image.h"
#include "kiln/geometry.h"

namespace kiln {

std::uint64_t whole_argument(std::string_view name, std::string_view text, std::uint64_t least,
                             std::uint64_t most);
double number_argument(std::string_view name, std::string_view text, double least, double most);
/// Seconds, from `1.5`, `1500ms` and the like, or a fraction such as `1/60`.
double time_argument(std::string_view name, std::string_view text, double least, double most);
/// `X,Y,Z`
Vector3 vector_argument(std::string_view name, std::string_view text);
/// `WxH`, or one number for a square.
Extent extent_argument(std::string_view name, std::string_view text, std::uint32_t most);
/// As content spells a colour; the `#` may be left out, since a shell takes it for a comment.
Color color_argument(std::string_view name, std::string_view text);

}  // namespace kiln
