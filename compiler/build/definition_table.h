// What a build keeps of a project's definitions: enough to write the packs again, and to tell
// which files an edit can affect.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "build/compilation.h"

namespace kiln {

struct IndexedFile {
  /// A hash of all that checks of the whole project see of its definitions: their ids, types,
  /// parents and links, and the paths of their assets.
  std::uint64_t shape = 0;
  bool has_findings = false;
  std::span<const std::uint32_t> needs;  ///< The files that its definitions cannot compile without.
  std::span<const std::uint64_t> inputs;  ///< Hashes of the paths that their bakes looked at.
};

struct IndexedBake {
  BakePlace place;                ///< Its key is 0 unless the definition is baked from files.
  std::uint64_t fields_hash = 0;  ///< Of the record before it was baked.
  std::uint64_t estimated_bytes = 0;
};

struct DefinitionTable {
  PackContent content;  ///< It has no `read_blob`.
  /// One for each of the content's files, and a last one that stands for the default font's.
  std::vector<IndexedFile> files;
  std::vector<IndexedBake> bakes;  ///< One for each definition.
  bool has_global_findings = false;
  std::shared_ptr<const void> storage;  ///< What its spans borrow, unless a compilation has it.
};

/// It borrows from `compilation`, which has succeeded.
DefinitionTable table_of(const Compilation& compilation);

/// The bytes of its file in the cache.
std::string encode_table(const DefinitionTable& table, std::uint64_t key);
/// Nothing unless `encode_table` made the bytes under this key, and every index is in range.
std::optional<DefinitionTable> decode_table(std::string bytes, std::uint64_t key);

}  // namespace kiln
