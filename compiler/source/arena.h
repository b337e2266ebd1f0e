// Memory for trees that are built once and freed all together.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

namespace kiln {

/// One thread at a time may use an arena. It runs no destructors.
class Arena {
 public:
  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  template <class T>
  T* make(T value) {
    return std::construct_at(allocate<T>(1), std::move(value));
  }
  /// Value-initialised items.
  template <class T>
  std::span<T> make_array(std::size_t count) {
    T* items = allocate<T>(count);
    std::uninitialized_value_construct_n(items, count);
    return {items, count};
  }
  template <class T>
  std::span<T> copy(std::span<const T> items) {
    T* copies = allocate<T>(items.size());
    std::uninitialized_copy(items.begin(), items.end(), copies);
    return {copies, items.size()};
  }
  std::string_view copy_text(std::string_view text) {
    return {copy(std::span(text)).data(), text.size()};
  }

 private:
  static constexpr std::size_t alignment = 8;

  template <class T>
  T* allocate(std::size_t count) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= alignment);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items may be pointers.
    const std::size_t size = (count * sizeof(T) + alignment - 1) / alignment * alignment;
    if (size >= free_.size()) {
      grow(size);
    }
    void* items = free_.data();
    free_ = free_.subspan(size);
    return static_cast<T*>(items);
  }
  /// Makes `free_` a new block of more than `size` bytes.
  void grow(std::size_t size);

  std::span<std::byte> free_;
  std::vector<std::span<std::byte>> blocks_;
};

}  // namespace kiln
