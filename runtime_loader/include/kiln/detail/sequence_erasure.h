// How sequences and their bus hold a game's types and callables without RTTI or `std::function`.
#pragma once

#include <cstddef>
#include <new>
#include <utility>

#include "kiln/allocator.h"

namespace kiln::detail {

/// Differs for each type. It points to itself, so that no linker can fold two into one.
template <class T>
inline const void* const type_key = &type_key<T>;

/// The first base of an object on the host's allocator whose type its owner does not know.
class Erased {
 public:
  Erased() = default;
  Erased(const Erased&) = delete;
  Erased& operator=(const Erased&) = delete;

  /// Null when memory is refused.
  template <class T, class... Arguments>
  static T* create(Allocator& allocator, Arguments&&... arguments) {
    void* block = allocator.allocate(sizeof(T), alignof(T));
    if (block == nullptr) {
      return nullptr;
    }
    T* object = ::new (block) T(std::forward<Arguments>(arguments)...);
    static_cast<Erased*>(object)->size_ = sizeof(T);
    static_cast<Erased*>(object)->alignment_ = alignof(T);
    return object;
  }
  /// Undoes `create`.
  void destroy(Allocator& allocator) {
    const std::size_t size = size_;
    const std::size_t alignment = alignment_;
    this->~Erased();
    allocator.release(this, size, alignment);
  }

 protected:
  virtual ~Erased() = default;

 private:
  std::size_t size_ = 0;
  std::size_t alignment_ = 0;
};

/// How to keep a value in a run's memory.
struct StateType {
  static constexpr std::size_t max_alignment = 64;

  const void* key = nullptr;
  std::size_t size = 0;
  std::size_t alignment = 1;
  void (*construct)(void* at) = nullptr;
  void (*destroy)(void* at) = nullptr;

  template <class T>
  static StateType of() {
    static_assert(alignof(T) <= max_alignment, "a run's state is aligned to 64 bytes at most");
    return {type_key<T>, sizeof(T), alignof(T), [](void* at) { ::new (at) T(); },
            [](void* at) { static_cast<T*>(at)->~T(); }};
  }
};

}  // namespace kiln::detail
