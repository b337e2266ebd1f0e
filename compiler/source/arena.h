// Memory for trees that are built once and freed all together.
#pragma once

#include <algorithm>
#include <memory>
#include <memory_resource>
#include <span>
#include <string_view>
#include <type_traits>

namespace kiln {

/// One thread at a time may use an arena. It runs no destructors.
class Arena {
 public:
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
  template <class T>
  T* allocate(std::size_t count) {
    static_assert(std::is_trivially_destructible_v<T>);
    return std::pmr::polymorphic_allocator<T>(&memory_).allocate(count);
  }

  std::pmr::monotonic_buffer_resource memory_{std::size_t{64} * 1024};
};

}  // namespace kiln
