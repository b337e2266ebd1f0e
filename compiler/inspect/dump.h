// A packed definition as canonical JSON: every field, in the schema's order, in a form that reads
// back as the same value.
#pragma once

#include "diagnostics/json_writer.h"
#include "inspect/pack_set.h"

namespace kiln {

/// Writes one object, which begins with its `Type`.
void dump_definition(const PackedDefinition& definition, Tables& tables, JsonWriter& json);

}  // namespace kiln
