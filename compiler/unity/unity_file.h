// Reads Unity's text serialization: YAML documents, each under a line such as `--- !u!198 &42`.
// These functions touch no file, and take any bytes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "diagnostics/diagnostic.h"
#include "source/arena.h"
#include "source/node.h"

namespace kiln::unity {

/// One document of a file.
struct StoredObject {
  std::int64_t id = 0;
  std::string_view type;  ///< Such as `ParticleSystem`.
  Span span;              ///< Of the type's name.
  /// It only stands for an object of a nested prefab.
  bool stripped = false;
  /// A mapping, whose keys may repeat. Empty for a type that the importer does not look into.
  const Node* body = nullptr;
};

/// Fills in the text of `file`. The objects refer to it and to `arena`. Nothing after an error.
std::optional<std::vector<StoredObject>> read_unity_file(std::string bytes, SourceFile& file,
                                                         Arena& arena, Diagnostics& diagnostics);

/// The same for a `.meta` file, which is one mapping. Null after an error.
const Node* read_meta_file(std::string bytes, SourceFile& file, Arena& arena,
                           Diagnostics& diagnostics);

/// A whole number of up to 64 bits, as an id is written.
std::optional<std::int64_t> parse_file_id(std::string_view text);

}  // namespace kiln::unity
