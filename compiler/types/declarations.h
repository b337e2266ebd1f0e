// Reads the text of schema files into types.
#pragma once

#include <span>

#include "types/schema.h"

namespace kiln {

using Pairs = std::span<const Pair>;

/// Reads the keys at the top of a file, and returns the declarations under `Types`.
Pairs read_file_keys(const Node& root, SchemaFile& file, Diagnostics& diagnostics);

/// Whether `name` is fit for a new type of `file`. `existing` is the type that has it, or null.
bool check_type_name(const Node& name, const SchemaFile& file, const NamedType* existing,
                     Diagnostics& diagnostics);

/// A type with only its name and kind, so that others can refer to it before it is read.
NamedType declare_type(const Pair& declaration, const SchemaFile& file);

struct Declaration {
  NamedType* type;
  const Node* body;
};

/// Fills in the members and bases of declared types, which `schema` can already find.
void read_declarations(std::span<const Declaration> declarations, const Schema& schema,
                       Diagnostics& diagnostics);

/// `StartSize3D` as C++ spells it: `start_size_3d`.
std::string snake_case(std::string_view name);

}  // namespace kiln
