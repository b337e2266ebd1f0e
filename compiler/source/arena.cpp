#include "source/arena.h"

#include <cstdlib>
#include <new>

#include "source/system/pages.h"

namespace kiln {
namespace {

constexpr std::size_t first_block_size = std::size_t{64} << 10U;
constexpr std::size_t huge_page_size = std::size_t{2} << 20U;
constexpr std::size_t largest_usual_block = 4 * huge_page_size;

}  // namespace

Arena::~Arena() {
  for (const std::span<std::byte> block : blocks_) {
    std::free(block.data());
  }
}

void Arena::grow(std::size_t size) {
  const std::size_t usual =
      blocks_.empty() ? first_block_size : std::min(4 * blocks_.back().size(), largest_usual_block);
  std::size_t wanted = std::max(usual, size + 1);
  // The first touch of each small page costs more than the work that fills it.
  const bool is_huge = wanted >= huge_page_size / 2;
  const std::size_t unit = is_huge ? huge_page_size : alignof(std::max_align_t);
  wanted = (wanted + unit - 1) / unit * unit;
  blocks_.reserve(blocks_.size() + 1);
  void* block = std::aligned_alloc(unit, wanted);
  if (block == nullptr) {
    throw std::bad_alloc();
  }
  free_ = blocks_.emplace_back(static_cast<std::byte*>(block), wanted);
  if (is_huge) {
    system::prefer_huge_pages(free_);
  }
}

}  // namespace kiln
