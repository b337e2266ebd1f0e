#include "check/loop.h"

#include <algorithm>

namespace kiln {

void report_loop(std::vector<LoopStep> steps, std::string_view verb, Diagnostics& diagnostics) {
  const auto by_id = [](const LoopStep& a, const LoopStep& b) { return a.id < b.id; };
  std::rotate(steps.begin(), std::min_element(steps.begin(), steps.end(), by_id), steps.end());
  const std::string first = quote(steps.front().id);
  constexpr std::size_t most_shown = 20;
  const std::size_t shown = std::min(steps.size(), most_shown);
  std::string route;
  for (std::size_t index = 0; index < shown; ++index) {
    route += quote(steps[index].id) + " -> ";
  }
  route += shown < steps.size() ? fmt::format("{} more -> ", steps.size() - shown) : "";
  Diagnostic& error = diagnostics.report(Code::cycle, steps.front().span, "{} {} itself: {}{}",
                                         first, verb, route, first);
  for (std::size_t index = 1; index < shown; ++index) {
    error.related.push_back(
        {steps[index].span, fmt::format("{} {} {}", quote(steps[index].id), verb,
                                        quote(steps[(index + 1) % steps.size()].id))});
  }
  error.help = "remove one step of the loop";
}

}  // namespace kiln
