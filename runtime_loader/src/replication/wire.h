// The numbers and texts that messages are made of, and the envelope around each message.
// docs/replication.md gives the format.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

#include "kiln/result.h"
#include "memory/array.h"

namespace kiln::replication {

static_assert(std::endian::native == std::endian::little);

using Bytes = std::span<const std::byte>;

/// Has `target` hold a copy of `items`. A refusal of memory changes nothing.
template <class T>
[[nodiscard]] bool assign(Array<T>& target, std::span<const T> items) {
  if (!target.resize(items.size())) {
    return false;
  }
  std::ranges::copy(items, target.begin());
  return true;
}

/// Appends to a buffer that only grows. A refusal of memory shows at the next `settle`.
class Writer {
 public:
  explicit Writer(Allocator& allocator) : storage_(allocator) {}

  /// Seven bits a byte, lowest first.
  void number(std::uint64_t value) {
    if (!make_room(longest_number)) {
      return;
    }
    std::byte* at = storage_.data() + size_;
    for (; value >= 0x80; value >>= 7U) {
      *at++ = static_cast<std::byte>(value | 0x80U);
    }
    *at++ = static_cast<std::byte>(value);
    size_ = static_cast<std::size_t>(at - storage_.data());
  }
  /// Numbers near zero are short, whatever their sign.
  static std::uint64_t zigzag(std::int64_t value) {
    return static_cast<std::uint64_t>(value) << 1U ^ static_cast<std::uint64_t>(value >> 63);
  }
  /// The bytes of a hash, a float or a vector.
  template <class T>
  void plain(const T& value) {
    bytes(std::as_bytes(std::span(&value, 1)));
  }
  void text(std::string_view value) {
    number(value.size());
    bytes(std::as_bytes(std::span(value)));
  }
  void bytes(Bytes value) {
    if (!value.empty() && make_room(value.size())) {
      std::memcpy(storage_.data() + size_, value.data(), value.size());
      size_ += value.size();
    }
  }

  /// If memory was refused since the size was `start`, goes back to that and returns false.
  [[nodiscard]] bool settle(std::size_t start) {
    if (refused_) {
      truncate(start);
      return false;
    }
    return true;
  }
  /// Has the next `settle` fail, since memory for something else was refused.
  void refuse() { refused_ = true; }
  void truncate(std::size_t kept) {
    size_ = kept;
    refused_ = false;
  }
  /// Makes sure of room for `count` more bytes, in any pieces.
  [[nodiscard]] bool reserve(std::size_t count) {
    return make_room(count + longest_number) || settle(size_);
  }

  std::size_t size() const { return size_; }
  Bytes written() const { return {storage_.data(), size_}; }

 private:
  static constexpr std::size_t longest_number = 10;

  bool make_room(std::size_t count) { return count <= storage_.size() - size_ || grow(count); }
  bool grow(std::size_t count);

  Array<std::byte> storage_;
  std::size_t size_ = 0;
  bool refused_ = false;
};

/// Reads hostile bytes. After the first fault it is at its end, and all reads give zero.
class Reader {
 public:
  explicit Reader(Bytes source, std::size_t start = 0) : source_(source), at_(start) {}

  std::uint64_t number();
  /// `fault` says what is wrong if it is above `most`.
  std::uint32_t number(std::uint32_t most, const char* fault);
  static std::int64_t unzigzag(std::uint64_t value) {
    return static_cast<std::int64_t>(value >> 1U ^ (0 - (value & 1U)));
  }
  std::uint64_t hash();
  /// It must be finite.
  float real();
  std::string_view text(std::uint32_t most, const char* fault);

  /// Notes `fault` unless `holds`.
  void require(bool holds, const char* fault) {
    if (!holds) {
      fail(fault);
    }
  }
  bool failed() const { return fault_ != nullptr; }
  /// Success, or the first fault and its place.
  Status status() const;

  bool at_end() const { return at_ == source_.size(); }
  std::size_t offset() const { return at_; }
  /// What has been read since the offset was `start`.
  Bytes since(std::size_t start) const { return source_.subspan(start, at_ - start); }

 private:
  Bytes take(std::size_t count);
  template <class T>
  T plain();
  void fail(const char* fault);

  Bytes source_;
  std::size_t at_;
  const char* fault_ = nullptr;
  std::size_t fault_at_ = 0;
};

/// A message that has arrived whole and unchanged.
struct Envelope {
  std::uint64_t sequence = 0;  ///< How many came before it.
  Bytes bytes;                 ///< All but the checksum.
  std::size_t body = 0;        ///< Where in those the preamble begins.
};

/// Replaces what `out` holds with a message. A refusal of memory shows at `Writer::settle`.
void seal(Writer& out, std::uint64_t sequence, Bytes preamble, Bytes records);
/// The size that the first message of `stream` claims; 0 if too little has come to tell.
Result<std::size_t> claimed_size(Bytes stream);
/// Checks the version, the size and the checksum.
Result<Envelope> unseal(Bytes message);

}  // namespace kiln::replication
