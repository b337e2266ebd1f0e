#include "sequence/block_pool.h"

#include <algorithm>
#include <new>
#include <utility>

namespace kiln::sequencing {

void* BlockPool::take(std::size_t size) {
  constexpr std::size_t lines_per_chunk = 256;
  const std::size_t lines = lines_in(size);
  FreeBlock** first = free_.insert(lines);
  if (first == nullptr) {
    return nullptr;
  }
  if (*first == nullptr) {
    const std::size_t count = std::max<std::size_t>(1, lines_per_chunk / lines);
    Array<Line> chunk(chunks_.allocator());
    if (!chunk.resize(count * lines) || !chunks_.push(std::move(chunk))) {
      return nullptr;
    }
    // Backwards, so that runs that are played in turn lie in turn.
    for (std::size_t index = count; index-- > 0;) {
      *first = new (&chunks_.back()[index * lines]) FreeBlock{*first};
    }
  }
  return std::exchange(*first, (*first)->next);
}

void BlockPool::give(void* block, std::size_t size) {
  FreeBlock*& first = *free_.find(lines_in(size));
  first = new (block) FreeBlock{first};
}

}  // namespace kiln::sequencing
