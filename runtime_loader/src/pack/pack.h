// An open pack. Opening checks the header and the index, and touches no entry's bytes.
#pragma once

#include <span>
#include <string_view>

#include "kiln/result.h"
#include "memory/array.h"
#include "pack/format.h"
#include "pack/mapped_file.h"

namespace kiln {

/// Room for an entry's bytes, aligned as they would be in a pack.
using EntryBuffer = Array<std::byte, pack_alignment>;

/// Whether `name` can be a file's name on every system, and cannot lead out of its folder.
bool is_pack_name(std::string_view name);

class Pack {
 public:
  static Result<Pack> open_file(const char* path);
  /// `bytes` must be aligned to 16, and outlive the pack.
  static Result<Pack> open_memory(std::span<const std::byte> bytes);

  const PackHeader& header() const { return header_; }
  bool is_for_server() const { return (header_.flags & server_pack_flag) != 0; }
  bool is_patch() const { return header_.base != 0; }
  /// Identifies this build of the pack. That of a patch is the build which it stands for.
  std::uint64_t build() const { return is_patch() ? header_.result : header_.index_hash; }
  /// The name of a patch's base; empty if it has none.
  std::string_view base_name() const;

  /// In order of key.
  std::span<const PackEntry> entries() const { return entries_; }
  /// Null if there is none.
  const PackEntry* find(std::uint64_t key) const;
  /// Empty for a blob.
  std::string_view name(const PackEntry& entry) const;
  /// An entry's bytes, once they have been checked against its hash. They lie in the pack, or in
  /// `buffer` if they are compressed; without a buffer that is an error.
  Result<std::span<const std::byte>> read(const PackEntry& entry,
                                          EntryBuffer* buffer = nullptr) const;
  /// An entry's bytes as they lie in the pack, unchecked.
  std::span<const std::byte> stored(const PackEntry& entry) const {
    return bytes_.subspan(entry.offset, entry.size);
  }
  /// Checks that the entries do not overlap, and that every byte between them is zero.
  /// `scratch` has one item for each entry.
  Status verify_padding(std::span<const PackEntry*> scratch) const;
  std::span<const std::byte> bytes() const { return bytes_; }

 private:
  Status check_entries() const;
  std::size_t index_end() const;

  MappedFile file_;
  PackHeader header_;
  std::span<const std::byte> bytes_;
  std::span<const PackEntry> entries_;
  std::string_view names_;
};

}  // namespace kiln
