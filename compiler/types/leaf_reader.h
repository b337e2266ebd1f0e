// Reads the values that hold no others: numbers, text, vectors, colours, curves and gradients.
#pragma once

#include "types/schema.h"

namespace kiln {

/// What is to be read, and what to call it in a message.
struct Expected {
  std::string_view name;
  TypeRef type;
  Range range;

  Expected inner() const { return {name, type.inner(), range}; }
  /// The member of a record or union that is expected here.
  Expected within(const Member& member) const {
    return {member.is_inline ? name : member.name, member.type,
            member.inherits_range ? range : member.range};
  }
};

/// After an error, the result is broken.
Value read_leaf(const Node& node, const Expected& expected, Arena& arena, Diagnostics& diagnostics);

/// Whether a mapping with this key could be a vector or colour of `kind`.
bool is_part_name(std::string_view key, Kind kind);

/// How a value of `type` is written, for a message: "a number", "a list".
std::string describe_form(TypeRef type);

/// Reports that `node` is not of the form that is expected, with a hint for YAML's usual traps.
Diagnostic& report_wrong_form(const Node& node, const Expected& expected, Diagnostics& diagnostics);

/// The `#ff8800` in `Color: #ff8800`, where `node` is the blank that YAML sees; otherwise nothing.
Span comment_meant_as_value(const Node& node);

}  // namespace kiln
