// Streams a pack out, holding only its index and a few entries in memory at a time.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "pack/pack.h"
#include "pack/pack_writer.h"

namespace kiln {

/// All that a pack is to hold, though the bytes of large items may not have been read yet.
struct PackDraft {
  std::vector<PackItem> items;
  std::vector<std::uint64_t> sizes;  ///< Of each item, uncompressed.
  /// Gives the bytes of an item that lacks them, in `buffer` or in memory that lasts.
  std::function<std::span<const std::byte>(std::size_t item, std::vector<std::byte>& buffer)> read;
  PackHeader facts;               ///< Its flags, packer, base and result.
  std::deque<std::string> texts;  ///< Bytes that items borrow.

  /// Adds an item of `size` bytes, which `read` gives unless the item has them.
  void add(const PackItem& item, std::uint64_t size);
  /// Adds an item that has no bytes.
  void add_note(std::uint64_t key, std::uint32_t type, std::string_view name);
  /// Equal for drafts that give the same pack.
  std::uint64_t hash() const;
  /// The size of the pack before any compression.
  std::uint64_t plain_size() const;
};

/// The `PackHeader::packer` of a zstd level, or 0 for level 0.
std::uint32_t packer_of(int zstd_level);

/// Where a pack goes.
class PackSink {
 public:
  /// Leaves room for the head. If that is known already it is appended first, and needs none.
  virtual void begin(std::uint64_t head_size) = 0;
  /// Adds to what follows the head.
  virtual void append(std::span<const std::byte> bytes) = 0;
  /// Fills that room, last of all.
  virtual void end(std::span<const std::byte> head) = 0;

 protected:
  ~PackSink() = default;
};

/// Writes a draft, and returns its size. Entries that `donor` has from the same packer are copied,
/// not read and compressed again; it is null or from `Pack::open_file`. 0 `threads` asks for one a
/// processor.
std::uint64_t stream_pack(const PackDraft& draft, const Pack* donor, unsigned threads,
                          PackSink& sink);

}  // namespace kiln
