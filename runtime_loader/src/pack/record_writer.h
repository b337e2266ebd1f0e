// Writes records as `kiln/view.h` reads them. Offsets are relative and point forward, so the
// bytes of a record mean the same wherever they are put.
#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

#include "kiln/id.h"
#include "memory/array.h"

namespace kiln {

/// Positions are byte offsets from the start of the output. Once memory is refused or the output
/// passes 2 GiB, every call does nothing and `failed()` is true, so a caller checks only once.
class RecordWriter {
 public:
  explicit RecordWriter(Allocator& allocator) : bytes_(allocator) {}

  /// Adds `size` zero bytes, padded to four, and returns their position.
  std::size_t reserve(std::size_t size);
  /// Adds a block of fields that begins with its own size, and returns its position.
  std::size_t begin_block(std::uint32_t size);
  /// Points the offset in `slot` at whatever is added next.
  void point_at_end(std::size_t slot);
  /// Adds `size` bytes for the offset in `slot` to point at, and returns their position.
  std::size_t begin_value(std::size_t slot, std::size_t size);
  /// Adds the items of the list or map in `slot`, and returns the position of the first.
  std::size_t begin_items(std::size_t slot, std::size_t count, std::size_t item_size);

  void put_bytes(std::size_t at, std::span<const std::byte> bytes);
  template <class T>
  void put(std::size_t at, const T& plain) {
    put_bytes(at, std::as_bytes(std::span(&plain, 1)));
  }
  void put_text(std::size_t slot, std::string_view text);
  void put_link(std::size_t slot, Id id);

  bool failed() const { return failed_; }
  std::span<const std::byte> bytes() const { return bytes_; }
  /// Starts again, keeping the memory.
  void clear();

 private:
  Array<std::byte, 16> bytes_;
  bool failed_ = false;
};

}  // namespace kiln
