// A packed definition as canonical JSON: every field, in the schema's order, in a form that reads
// back as the same value.
#pragma once

#include <unordered_set>

#include "check/definitions.h"
#include "diagnostics/json_writer.h"
#include "inspect/pack_set.h"

namespace kiln {

/// Where a project's values were written.
class Origins {
 public:
  explicit Origins(const Definitions& definitions);

  /// The source of a definition that was packed from this project.
  const SourceDefinition& source_of(std::string_view id) const { return *definitions_.find(id); }
  /// Adds the place to an object that is open; `default` if no content file has it.
  void write(Span span, JsonWriter& json);

 private:
  const Definitions& definitions_;
  std::unordered_set<const SourceFile*> content_;
  Locator locator_;
};

/// Writes one object, which begins with its `Type`. With `origins`, each value that has no fields
/// or items becomes an object of the `value` and its place.
void dump_definition(const PackedDefinition& definition, Tables& tables, JsonWriter& json,
                     Origins* origins = nullptr);

/// Writes one value of a verified record.
void dump_value(const std::byte* slot, TypeRef type, Tables& tables, JsonWriter& json);

}  // namespace kiln
