// Turns a value of any type into `PropertyValue`s, which can be read without knowing that type.
#pragma once

#include "types/schema.h"

namespace kiln {

/// The name of the case of `PropertyValue` that stands for a `kind`, which is no optional or union.
std::string_view property_case_name(Kind kind);

/// `checked` as a value of `packed`. That is either `Map<PropertyValue>`, which gets every field,
/// or `BehaviourSettings`, which keeps what is written apart from the defaults.
Value* describe_record(Checked checked, TypeRef packed, Arena& arena);

}  // namespace kiln
