// A table of what work costs at one size, and at ten times that size.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <string_view>

namespace kiln::bench {

class ScalingTable {
 public:
  /// The program's argument, if it has one, chooses the rows whose names hold that text.
  ScalingTable(int argument_count, char** arguments)
      : wanted_(argument_count > 1 ? arguments[1] : "") {
    std::printf("%-52s %7s %9s %10s %6s\n", "", "count", "ns each", "with 10x", "ratio");
  }

  /// `measure(count)` gives the seconds for all of `count`, so a ratio of 10 is linear. The sizes
  /// take turns, so that a busy moment does not fall on one of them alone.
  template <class Measure>
  void row(const char* name, std::size_t count, Measure measure) const {
    if (std::string_view(name).find(wanted_) == std::string_view::npos) {
      return;
    }
    constexpr int rounds = 3;
    double few = 1e9;
    double many = 1e9;
    for (int round = 0; round < rounds; ++round) {
      few = std::min(few, measure(count));
      many = std::min(many, measure(10 * count));
    }
    const double each = 1e9 / static_cast<double>(count);
    std::printf("%-52s %7zu %9.1f %10.1f %6.1f\n", name, count, few * each, many * each / 10,
                many / few);
    std::fflush(stdout);
  }

 private:
  std::string_view wanted_;
};

}  // namespace kiln::bench
