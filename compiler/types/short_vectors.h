// A vector field's `Short` form, such as `[X, Y, 0]`: content writes only the parts that it names.
#pragma once

#include "types/schema.h"

namespace kiln {

/// Whether `field` is a vector, and its `Short` has for each part its name or a number.
bool has_valid_short_form(const Member& field);

/// The names of the parts that the short form of `field` has.
std::vector<std::string_view> short_parts(const Member& field);

/// The whole vector that `node` stands for. Null unless it is in the short form of `field`.
const Node* expand_short_form(const Node& node, const Member& field, Arena& arena);

}  // namespace kiln
