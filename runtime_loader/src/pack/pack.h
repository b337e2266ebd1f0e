// An open pack. Opening checks the header and the index, and touches no entry's bytes.
#pragma once

#include <span>
#include <string_view>

#include "kiln/result.h"
#include "pack/format.h"
#include "pack/mapped_file.h"

namespace kiln {

class Pack {
 public:
  static Result<Pack> open_file(const char* path);
  /// `bytes` must be aligned to 16, and outlive the pack.
  static Result<Pack> open_memory(std::span<const std::byte> bytes);

  /// In order of key.
  std::span<const PackEntry> entries() const { return entries_; }
  /// Null if there is none.
  const PackEntry* find(std::uint64_t key) const;
  /// Empty for a blob.
  std::string_view name(const PackEntry& entry) const;
  /// An entry's bytes, once they have been checked against its hash.
  Result<std::span<const std::byte>> read(const PackEntry& entry) const;
  /// Checks that the entries do not overlap, and that every byte between them is zero.
  /// `scratch` has one item for each entry.
  Status verify_padding(std::span<const PackEntry*> scratch) const;
  std::span<const std::byte> bytes() const { return bytes_; }

 private:
  Status check_entries() const;
  std::size_t index_end() const;

  MappedFile file_;
  std::span<const std::byte> bytes_;
  std::span<const PackEntry> entries_;
  std::string_view names_;
};

}  // namespace kiln
