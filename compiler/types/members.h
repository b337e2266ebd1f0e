// Reads the members of one declared type: a record's fields, a union's cases, an enum's values.
#pragma once

#include "types/schema.h"
#include "types/settings.h"

namespace kiln {

void read_members(NamedType& type, const Settings& declaration, const Schema& schema,
                  Diagnostics& diagnostics);

/// The declared type that `name`, written at `span`, refers to. Null after reporting an error.
const NamedType* find_type(std::string_view name, Span span, const Schema& schema,
                           Diagnostics& diagnostics);

/// Whether `name` can be a name in C++; reports it if not.
bool check_identifier(const Node& name, Diagnostics& diagnostics);

}  // namespace kiln
