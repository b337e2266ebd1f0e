#include "particles/radix_sort.h"

namespace kiln::particles {

template <unsigned Bits>
void Sorter::sort_by_digits() {
  constexpr unsigned digits = (32 + Bits - 1) / Bits;
  const auto digit_of = [](SortEntry entry, unsigned digit) {
    return sorted_key(entry) >> digit * Bits & ((1U << Bits) - 1);
  };
  // Counts do not depend on the order, so one reading serves every pass.
  std::array<std::array<std::uint32_t, 1U << Bits>, digits> counts{};
  for (const SortEntry entry : entries_) {
#pragma GCC unroll 4
    for (unsigned digit = 0; digit < digits; ++digit) {
      ++counts[digit][digit_of(entry, digit)];
    }
  }
#pragma GCC unroll 4
  for (unsigned digit = 0; digit < digits; ++digit) {
    deal(counts[digit], [=](SortEntry entry) { return digit_of(entry, digit); });
  }
}

void Sorter::sort_by_key() {
  // A wider digit saves a pass, but has more counts to clear and to add up.
  if (entries_.size() < 48) {
    std::ranges::sort(entries_);
  } else if (entries_.size() < 2048) {
    sort_by_digits<8>();
  } else {
    sort_by_digits<11>();
  }
}

}  // namespace kiln::particles
