#include <new>

#include "kiln/allocator.h"

namespace kiln {
namespace {

class SystemAllocator final : public Allocator {
 public:
  void* allocate(std::size_t size, std::size_t alignment) override {
    return ::operator new(size, std::align_val_t{alignment}, std::nothrow);
  }
  void release(void* block, std::size_t /*size*/, std::size_t alignment) override {
    ::operator delete(block, std::align_val_t{alignment});
  }
};

}  // namespace

Allocator& system_allocator() {
  static SystemAllocator stateless;
  return stateless;
}

}  // namespace kiln
