// A table of what work costs at one size, and at ten times that size.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::bench {

class ScalingTable {
 public:
  /// The program's first argument chooses the rows whose names hold that text. Its second takes the
  /// place of each row's count.
  ScalingTable(int argument_count, char** arguments)
      : wanted_(argument_count > 1 ? arguments[1] : ""),
        count_(argument_count > 2 ? std::strtoul(arguments[2], nullptr, 10) : 0) {
    std::printf("%-52s %7s %9s %10s %6s\n", "", "count", "ns each", "with 10x", "ratio");
  }

  /// `measure(count)` gives the seconds for all of `count`, so a ratio of 10 is linear.
  template <class Measure>
  void row(const std::string& name, std::size_t count, Measure measure) const {
    rows({&name, 1}, count, [&](std::size_t size) { return std::vector{measure(size)}; });
  }

  /// Likewise where one measurement gives the seconds for each of `names`.
  template <class Measure>
  void rows(std::span<const std::string> names, std::size_t count, Measure measure) const {
    if (std::ranges::none_of(names, [&](const std::string& name) { return is_wanted(name); })) {
      return;
    }
    count = count_ != 0 ? count_ : count;
    std::vector<double> few(names.size(), 1e9);
    std::vector<double> many = few;
    // The sizes take turns, so that a busy moment does not fall on one of them alone.
    for (int round = 0; round < rounds; ++round) {
      std::ranges::transform(few, measure(count), few.begin(), std::ranges::min);
      std::ranges::transform(many, measure(10 * count), many.begin(), std::ranges::min);
    }
    const double each = 1e9 / static_cast<double>(count);
    for (std::size_t at = 0; at < names.size(); ++at) {
      if (is_wanted(names[at])) {
        std::printf("%-52s %7zu %9.1f %10.1f %6.1f\n", names[at].c_str(), count, few[at] * each,
                    many[at] * each / 10, many[at] / few[at]);
      }
    }
    std::fflush(stdout);
  }

 private:
  static constexpr int rounds = 3;

  bool is_wanted(std::string_view name) const { return name.find(wanted_) != std::string::npos; }

  std::string_view wanted_;
  std::size_t count_;
};

}  // namespace kiln::bench
