// Seeded random numbers that are the same everywhere, for property tests.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>

namespace kiln::test {

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  /// From 0 to `count - 1`.
  std::size_t below(std::size_t count) {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return (state_ >> 33U) % count;
  }
  bool chance(std::size_t one_in = 2) { return below(one_in) == 0; }
  double between(double low, double high) {
    return low + (high - low) * static_cast<double>(below(1U << 30U)) / (1U << 30U);
  }
  template <class Items>
  const auto& pick(const Items& items) {
    return items[below(std::size(items))];
  }

 private:
  std::uint64_t state_;
};

}  // namespace kiln::test
