// The memory of runs, and of what they keep. A block that comes back serves the next of its size.
#pragma once

#include <cstddef>

#include "kiln/detail/sequence_erasure.h"
#include "memory/array.h"
#include "memory/hash_map.h"

namespace kiln::sequencing {

/// It aligns every block to `alignment`.
class BlockPool final : public Allocator {
 public:
  static constexpr std::size_t alignment = detail::StateType::max_alignment;

  explicit BlockPool(Allocator& allocator) : chunks_(allocator), free_(allocator) {}

  /// `size` is not zero. Null when memory is refused.
  [[nodiscard]] void* take(std::size_t size);
  /// Takes back a block, with the size that it was asked for.
  void give(void* block, std::size_t size);

  void* allocate(std::size_t size, std::size_t /*alignment*/) override { return take(size); }
  void release(void* block, std::size_t size, std::size_t /*alignment*/) override {
    give(block, size);
  }

 private:
  /// It leaves its bytes uninitialised.
  struct alignas(alignment) Line {
    Line() {}
    std::byte bytes[alignment];
  };
  struct FreeBlock {
    FreeBlock* next;
  };

  static std::size_t lines_in(std::size_t size) { return (size + alignment - 1) / alignment; }

  Array<Array<Line>> chunks_;
  HashMap<FreeBlock*> free_;  ///< By their count of lines.
};

}  // namespace kiln::sequencing
