#include "pack/record_writer.h"

namespace kiln {

std::size_t RecordWriter::reserve(std::size_t size) {
  const std::size_t at = bytes_.size();
  failed_ = failed_ || size > INT32_MAX - 3 - at || !bytes_.resize(at + (size + 3) / 4 * 4);
  return at;
}

std::size_t RecordWriter::begin_block(std::uint32_t size) {
  const std::size_t at = reserve(size);
  put(at, size);
  return at;
}

void RecordWriter::point_at_end(std::size_t slot) {
  put(slot, static_cast<std::uint32_t>(bytes_.size() - slot));
}

std::size_t RecordWriter::begin_value(std::size_t slot, std::size_t size) {
  point_at_end(slot);
  return reserve(size);
}

std::size_t RecordWriter::begin_items(std::size_t slot, std::size_t count, std::size_t item_size) {
  if (count == 0) {
    return slot;
  }
  put(slot + 4, static_cast<std::uint32_t>(count));
  return begin_value(slot, count * item_size);
}

void RecordWriter::put_bytes(std::size_t at, std::span<const std::byte> bytes) {
  if (!failed_ && !bytes.empty()) {
    assert(at + bytes.size() <= bytes_.size());
    std::memcpy(bytes_.data() + at, bytes.data(), bytes.size());
  }
}

void RecordWriter::put_text(std::size_t slot, std::string_view text) {
  // An empty text is an all-zero slot that points at itself, so it too ends in a zero byte.
  if (!text.empty()) {
    put(slot + 4, static_cast<std::uint32_t>(text.size()));
    put_bytes(begin_value(slot, text.size() + 1), std::as_bytes(std::span(text)));
  }
}

void RecordWriter::put_link(std::size_t slot, Id id) {
  put(slot, id.hash);
  put_text(slot + 8, id.name);
}

void RecordWriter::clear() {
  bytes_.clear();
  failed_ = false;
}

}  // namespace kiln
