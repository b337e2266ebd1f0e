// One mounted pack: where it came from, its rank, and what has been decompressed from it.
#pragma once

#include <cstdint>
#include <mutex>
#include <span>
#include <string_view>

#include "kiln/layout.h"
#include "memory/failure.h"
#include "memory/hash_map.h"
#include "memory/owned.h"
#include "pack/pack.h"

namespace kiln {

class Mount {
 public:
  /// Each opens a pack, and with `copy` reads all of it into memory of its own.
  static Result<Owned<Mount>> open_file(Allocator& allocator, const char* path, bool copy);
  static Result<Owned<Mount>> open_memory(Allocator& allocator, std::span<const std::byte> bytes,
                                          bool copy);

  Mount(Allocator& allocator, Pack pack);

  const Pack& pack() const { return pack_; }
  /// Null for a pack in memory.
  const char* path() const { return path_.empty() ? nullptr : path_.data(); }
  /// Where the bytes of a pack in memory were; null for a file.
  const std::byte* origin() const { return origin_; }
  bool is_copy() const { return !copy_.empty(); }
  /// Without its folder; empty for a pack in memory.
  std::string_view file_name() const;
  /// What messages call it.
  Quoted label() const;

  /// An entry's checked bytes, which last as long as the mount. Any thread may call it.
  Result<std::span<const std::byte>> read(const PackEntry& entry);
  /// `check_layout_pins`, once a type. Any thread may call it.
  Status check_layout(const layout::Type& type);

  std::int32_t priority = 0;
  std::uint32_t serial = 0;  ///< Of equal priorities, the higher serial wins.
  FileStamp stamp;           ///< Of the file when it was opened.
  FileStamp refused;         ///< Of the latest file that could not take its place.

 private:
  static Result<Owned<Mount>> make(Allocator& allocator, Result<Pack> pack, bool copy);

  Pack pack_;
  EntryBuffer copy_;
  Array<char> path_;
  const std::byte* origin_ = nullptr;
  std::mutex mutex_;  ///< Guards the two maps.
  HashMap<Owned<EntryBuffer>> decompressed_;
  HashMap<bool> agreed_layouts_;
};

}  // namespace kiln
