// Lets an array grow while a game may still be reading it.
#pragma once

#include "memory/array.h"

namespace kiln {

/// Keeps the memory that arrays have outgrown, so that spans of it stay valid until `clear`.
template <class T>
class Outgrown {
 public:
  explicit Outgrown(Allocator& allocator) : kept_(allocator) {}

  /// As `array.reserve(count)`.
  [[nodiscard]] bool reserve(Array<T>& array, std::size_t count) {
    if (count <= array.capacity() || array.empty()) {
      return array.reserve(count);
    }
    Array<T> larger(array.allocator());
    if (!kept_.reserve(kept_.size() + 1) ||
        !larger.reserve(std::max(count, 2 * array.capacity()))) {
      return false;
    }
    for (const T& item : array) {
      larger.push_reserved(item);
    }
    array.swap(larger);
    kept_.push_reserved(std::move(larger));
    return true;
  }
  void clear() { kept_.clear(); }

 private:
  Array<Array<T>> kept_;
};

}  // namespace kiln
