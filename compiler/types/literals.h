// Tells which case of a `Literal` union a value is, by how it looks.
#pragma once

#include "types/schema.h"

namespace kiln {

/// The inline case that holds a `kind`, or for `Kind::none` the first case that holds nothing.
/// Null if there is none.
const Member* inline_case(const NamedType& type, Kind kind);

/// The case that a scalar or list looks like, or null. Over an `inherited` number with a point, a
/// whole number keeps that type, and so do numbers over an inherited list.
const Member* literal_case(const Node& node, const NamedType& type, const Value* inherited);

}  // namespace kiln
