#include <sys/mman.h>

#include "source/system/pages.h"

namespace kiln::system {

void prefer_huge_pages([[maybe_unused]] std::span<std::byte> memory) {
#ifdef MADV_HUGEPAGE
  madvise(memory.data(), memory.size(), MADV_HUGEPAGE);
#endif
}

void forget_pages(std::span<const std::byte> mapped) {
  madvise(const_cast<std::byte*>(mapped.data()), mapped.size(), MADV_DONTNEED);
}

}  // namespace kiln::system
