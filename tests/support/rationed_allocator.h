// An allocator that counts, and refuses when told to.
#pragma once

#include <cstddef>
#include <cstdint>

#include "kiln/allocator.h"

namespace kiln::test {

class RationedAllocator final : public Allocator {
 public:
  void* allocate(std::size_t size, std::size_t alignment) override {
    if (allocations >= allowed) {
      return nullptr;
    }
    ++allocations;
    bytes_held += size;
    return system_allocator().allocate(size, alignment);
  }
  void release(void* block, std::size_t size, std::size_t alignment) override {
    bytes_held -= size;
    system_allocator().release(block, size, alignment);
  }

  std::size_t allocations = 0;
  std::size_t bytes_held = 0;
  std::size_t allowed = SIZE_MAX;  ///< Refuses once there have been this many allocations.
};

}  // namespace kiln::test
