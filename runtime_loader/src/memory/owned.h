// Sole ownership of one object on the host's allocator.
#pragma once

#include <memory>
#include <new>
#include <utility>

#include "kiln/allocator.h"

namespace kiln {

template <class T>
struct ReturnToAllocator {
  Allocator* allocator = nullptr;
  void operator()(T* object) const {
    object->~T();
    allocator->release(object, sizeof(T), alignof(T));
  }
};

template <class T>
using Owned = std::unique_ptr<T, ReturnToAllocator<T>>;

/// Null when memory is refused.
template <class T, class... Arguments>
Owned<T> make_owned(Allocator& allocator, Arguments&&... arguments) {
  void* block = allocator.allocate(sizeof(T), alignof(T));
  if (block == nullptr) {
    return nullptr;
  }
  return Owned<T>(new (block) T(std::forward<Arguments>(arguments)...), {&allocator});
}

}  // namespace kiln
