// The tour, for hours of the game's time.
#include <doctest/doctest.h>

#include <algorithm>

#include "support/rationed_allocator.h"
#include "tour.h"

namespace kiln::test {
namespace {

TEST_CASE("a million frames of spawning, reloading and level changes hold their memory flat") {
  constexpr int frames = KILN_IS_SANITIZED ? 20'000 : 1'000'000;
  constexpr int frames_an_act = 8;
  const TourPacks packs;
  RationedAllocator memory;
  Tour tour(packs, memory);
  for (const Tour::Act& act : tour.opening()) {
    REQUIRE(act.call());
  }
  const std::vector<Tour::Act> acts = tour.round();
  std::size_t warm_peak = 0;
  std::size_t later_peak = 0;
  for (int frame = 0; frame < frames; ++frame) {
    if (frame % frames_an_act == 0) {
      const Tour::Act& act = acts[frame / frames_an_act % acts.size()];
      const Status status = act.call();
      REQUIRE_MESSAGE(status, act.name, ": ", std::string(status.message()));
    }
    tour.play_frame(1.0 / 60);
    std::size_t& peak = frame < 10'000 ? warm_peak : later_peak;
    peak = std::max(peak, memory.bytes_held);
  }
  CHECK(later_peak <= warm_peak);
  CHECK(tour.warnings == 0);
}

}  // namespace
}  // namespace kiln::test
