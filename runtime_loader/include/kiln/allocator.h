// Where the runtime's memory comes from.
#pragma once

#include <cstddef>

namespace kiln {

/// A source of memory. It must outlive whatever uses it.
class Allocator {
 public:
  /// Returns null to refuse; the call that needed the memory then fails with `out_of_memory`.
  virtual void* allocate(std::size_t size, std::size_t alignment) = 0;
  /// Takes back a block, with the size and alignment that it was asked for.
  virtual void release(void* block, std::size_t size, std::size_t alignment) = 0;

 protected:
  ~Allocator() = default;
};

/// The C++ heap. It has no state, and any thread may use it.
Allocator& system_allocator();

}  // namespace kiln
