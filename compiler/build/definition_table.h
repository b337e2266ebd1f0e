// What a build keeps of a project's definitions: all that the checks of the whole project and the
// plan of its packs need, and enough to tell which of them an edit can affect. Records and blobs
// are not in it, since the last packs have those.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "build/bake_entry.h"
#include "build/pack_content.h"
#include "check/findings.h"
#include "check/key_index.h"

namespace kiln {

struct IndexedLink {
  std::uint64_t key = 0;
  std::uint32_t type = 0;      ///< The id of the type that it asks for.
  std::uint32_t contains = 0;  ///< 1 if its owner contains its target.
};

/// A file that a definition names, or that its bake read or looked for.
struct IndexedInput {
  std::string_view path;
  std::string_view on_disk;  ///< The spelling that the bake found. Empty if it is only named.
};

/// Other definitions go by their keys.
struct IndexedDefinition {
  std::uint64_t folded = 0;  ///< The `folded_hash` of its id.
  std::uint32_t begin = 0;   ///< Where its id is written in its file.
  std::uint32_t end = 0;
  std::uint64_t parent = 0;            ///< 0 for none.
  std::span<const IndexedLink> links;  ///< Those that are not packed too.
  /// What its record and its findings follow from, besides its own text and inputs.
  std::span<const std::uint64_t> uses;
  std::span<const Code> allowed;
  std::vector<IndexedInput> inputs;
  BakePlace place;                ///< Its key is 0 unless it is baked from files.
  std::uint64_t fields_hash = 0;  ///< Of the record before it was baked.
  std::uint64_t estimated_bytes = 0;
  std::uint64_t estimate_key = 0;  ///< Equal if the blobs that were estimated are likely to be.

  bool allows(Code code) const;
};

/// Definitions are in order of file, and the default font is last.
struct DefinitionTable {
  PackContent content;
  std::vector<IndexedDefinition> rows;  ///< One for each of the content's definitions.
  std::vector<Finding> findings;        ///< In order of origin.
  /// False if some warning has no origin, so that only compiling every file finds it again.
  bool has_all_findings = true;
  std::shared_ptr<const void> storage;  ///< What it borrows, unless a compilation has that.
};

/// Each key's first definition.
KeyIndex index_by_key(const PackContent& content);

/// The bytes of its file in the cache.
std::string encode_table(const DefinitionTable& table, std::uint64_t key);
/// Nothing unless `encode_table` made the bytes under this key, and every index is in range.
std::optional<DefinitionTable> decode_table(std::string bytes, std::uint64_t key);

}  // namespace kiln
