// What planning and writing packs know of a project's content: a flat list that borrows its bytes,
// so that it can be filled from the cache as cheaply as from a compilation.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "diagnostics/diagnostic.h"

namespace kiln {

/// Thrown for a record or blob that is not where the last build left it. Compiling again mends it.
struct DamagedCache : EnvironmentError {
  using EnvironmentError::EnvironmentError;
};

struct PackBlob {
  std::uint64_t hash = 0;  ///< `hash_bytes` of its bytes.
  std::uint64_t size = 0;
};

struct PackDefinition {
  std::string_view id;
  std::uint64_t key = 0;   ///< `Id(id).hash`.
  std::uint32_t type = 0;  ///< The id of its type.
  std::uint32_t file = 0;  ///< In `PackContent::files`; past their end if no file has it.
  bool is_template = false;
  bool has_own_type = false;          ///< Its type is the game's, not Kiln's.
  std::uint32_t record_size = 0;      ///< 0 for a template, or after an error.
  std::span<const std::byte> record;  ///< Empty too if only the last build's packs hold it.
  std::uint64_t hash = 0;             ///< `hash_bytes(record)`.
  /// Equal on every platform, and different when the content is: a hash of the record before it
  /// was baked, and of the bytes of the project's files that the bake read.
  std::uint64_t source_hash = 0;
  std::span<const std::uint64_t> links;  ///< The keys of what its record links to.
  std::span<const PackBlob> blobs;
  std::span<const std::uint64_t> server_blobs;  ///< The hashes of those that a server keeps.
};

struct PackContent {
  std::vector<std::string_view> files;  ///< The content files, by their paths in the project.
  std::vector<PackDefinition> definitions;
  /// The bytes of a blob of the definition at an index. They lie in `buffer`, or in memory that
  /// outlives the content. It is called on one thread, and only for blobs that must be written.
  /// It throws `DamagedCache`.
  std::function<std::span<const std::byte>(std::uint32_t definition, const PackBlob& blob,
                                           std::vector<std::byte>& buffer)>
      read_blob;
};

}  // namespace kiln
