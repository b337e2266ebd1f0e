// Room on the stack for a block's records. An array would give each its default values, which can
// cost as much as the work that then fills it.
#pragma once

#include <cstddef>
#include <span>
#include <type_traits>

namespace kiln::particles {

template <class T, std::size_t Count>
class Unset {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Unset() {}  // NOLINT(modernize-use-equals-default): that would clear it in `Unset{}`.

  T* data() { return reinterpret_cast<T*>(bytes_); }
  T& operator[](std::size_t index) { return data()[index]; }
  std::span<T> first(std::size_t count) { return {data(), count}; }

 private:
  alignas(64) std::byte bytes_[Count * sizeof(T)];  // NOLINT(*-avoid-c-arrays): it is storage.
};

}  // namespace kiln::particles
