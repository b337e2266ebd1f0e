// Reads the fields of a definition of any type, through its layout tables.
#pragma once

#include <optional>

#include "kiln/property.h"
#include "kiln/view.h"

namespace kiln {

/// `member` is one of `type`, which the definition is or extends. An enum reads as its name.
/// Nothing for a field with parts, such as a list.
std::optional<Property> read_member(const Definition& definition, const layout::Type& type,
                                    const layout::Member& member);

}  // namespace kiln
