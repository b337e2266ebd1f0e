// Plain data as the bytes of the cache. A record's fields are listed once, for saving and loading.
// Loading tolerates any bytes, but leaves it to the caller to check indices and enumerators.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "pack/hash.h"

namespace kiln {

/// Specialise it for each record, as a tuple of pointers to its members.
template <class Record>
inline constexpr std::nullptr_t archived_fields = nullptr;

inline std::uint64_t hash_text(std::string_view text, std::uint64_t seed = 0) {
  return hash_bytes(std::as_bytes(std::span(text)), seed);
}

inline std::uint64_t hash_number(std::uint64_t number, std::uint64_t seed) {
  return hash_bytes(std::as_bytes(std::span(&number, 1)), seed);
}

/// The items of a span start at a multiple of this, so that they can be read in place.
inline constexpr std::size_t archive_alignment = 8;

class Saver {
 public:
  explicit Saver(std::size_t expected_size = 0) : out_(expected_size, '\0') {}

  std::string_view bytes() const { return {out_.data(), size_}; }
  std::string take() && {
    out_.resize(size_);
    return std::move(out_);
  }

  void add(const auto& value) {
    using T = std::remove_cvref_t<decltype(value)>;
    if constexpr (std::is_scalar_v<T>) {
      std::memcpy(extend(sizeof value), &value, sizeof value);
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      add(std::uint64_t{value.size()});
      std::ranges::copy(value, extend(value.size()));
    } else {
      std::apply([&](auto... fields) { (add(value.*fields), ...); }, archived_fields<T>);
    }
  }
  template <class T>
  void add(const std::span<const T>& items) {
    static_assert(std::has_unique_object_representations_v<T>);
    add(std::uint64_t{items.size()});
    extend(-size_ % archive_alignment);
    std::copy_n(reinterpret_cast<const char*>(items.data()), items.size_bytes(),
                extend(items.size_bytes()));
  }
  template <class... Parts>
  void add(const std::tuple<Parts&...>& parts) {
    std::apply([&](const auto&... each) { (add(each), ...); }, parts);
  }
  void add(const std::vector<std::byte>& bytes) { add(std::span<const std::byte>(bytes)); }
  template <class T>
  void add(const std::vector<T>& items) {
    add(std::uint64_t{items.size()});
    for (const T& item : items) {
      add(item);
    }
  }

 private:
  /// Adds `count` zeros, and returns the first.
  char* extend(std::size_t count) {
    if (count > out_.size() - size_) {
      out_.resize(std::max(2 * out_.size(), size_ + count));
    }
    return out_.data() + std::exchange(size_, size_ + count);
  }

  std::string out_;
  std::size_t size_ = 0;
};

/// Spans and string views that it loads borrow its bytes, which must then be aligned.
class Loader {
 public:
  explicit Loader(std::string_view bytes) : rest_(bytes), size_(bytes.size()) {}

  /// Whether everything asked for was there, and nothing else.
  bool is_done() const { return !failed_ && rest_.empty(); }

  void take(auto& value) {
    using T = std::remove_cvref_t<decltype(value)>;
    if constexpr (std::is_same_v<T, bool>) {
      value = next(1) == "\1";
    } else if constexpr (std::is_scalar_v<T>) {
      if (const std::string_view bytes = next(sizeof value); !bytes.empty()) {
        std::memcpy(&value, bytes.data(), sizeof value);
      }
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      value = next(take_count());
    } else {
      std::apply([&](auto... fields) { (take(value.*fields), ...); }, archived_fields<T>);
    }
  }
  template <class T>
  void take(std::span<const T>& items) {
    const std::size_t count = take_count();
    next((rest_.size() - size_) % archive_alignment);
    const std::string_view bytes = next(count * sizeof(T));
    items = {reinterpret_cast<const T*>(bytes.data()), bytes.size() / sizeof(T)};
  }
  template <class... Parts>
  void take(std::tuple<Parts&...>& parts) {
    std::apply([&](auto&... each) { (take(each), ...); }, parts);
  }
  void take(std::vector<std::byte>& bytes) {
    std::span<const std::byte> borrowed;
    take(borrowed);
    bytes.assign(borrowed.begin(), borrowed.end());
  }
  template <class T>
  void take(std::vector<T>& items) {
    const std::size_t count = take_count();
    items.clear();
    items.reserve(std::min(count, 4 * rest_.size() / sizeof(T)));
    while (items.size() < count && !failed_) {
      take(items.emplace_back());
    }
  }

 private:
  std::string_view next(std::size_t count) {
    if (count > rest_.size()) {
      failed_ = true;
      return rest_ = {};
    }
    const std::string_view taken(rest_.data(), count);
    rest_.remove_prefix(count);
    return taken;
  }
  std::size_t take_count() {
    std::uint64_t count = 0;
    take(count);
    failed_ |= count > rest_.size();
    return failed_ ? 0 : count;
  }

  std::string_view rest_;
  std::size_t size_;
  bool failed_ = false;
};

/// The bytes of `value`, then their hash. That starts from `key`, so they fit no other key.
std::string seal(const auto& value, std::uint64_t key, std::size_t expected_size = 0) {
  Saver saver(expected_size);
  saver.add(value);
  saver.add(hash_text(saver.bytes(), key));
  return std::move(saver).take();
}

/// The hash that `seal` put last.
inline std::uint64_t seal_of(std::string_view bytes) {
  std::uint64_t hash = 0;
  Loader(bytes.substr(bytes.size() - std::min(bytes.size(), sizeof hash))).take(hash);
  return hash;
}

/// The bytes before the hash, if `seal` made them under the same `key`.
inline std::optional<std::string_view> break_seal(std::string_view bytes, std::uint64_t key) {
  const std::string_view body = bytes.substr(0, bytes.size() - sizeof key);
  return bytes.size() >= sizeof key && seal_of(bytes) == hash_text(body, key) ? std::optional(body)
                                                                              : std::nullopt;
}

/// False unless `bytes` are one value, and no more.
bool load(std::string_view bytes, auto& value) {
  Loader loader(bytes);
  loader.take(value);
  return loader.is_done();
}

/// Loads what `seal` made under the same `key`. False for any other bytes.
bool unseal(std::string_view bytes, std::uint64_t key, auto& value) {
  const std::optional<std::string_view> body = break_seal(bytes, key);
  return body && load(*body, value);
}

}  // namespace kiln
