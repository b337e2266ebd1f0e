// The tour, with each of its allocations refused in turn.
#include <doctest/doctest.h>

#include <algorithm>

#include "support/rationed_allocator.h"
#include "tour.h"

namespace kiln::test {
namespace {

/// Refuses one allocation, and if it is `stubborn`, all others until it relents.
class Miser final : public Allocator {
 public:
  void* allocate(std::size_t size, std::size_t alignment) override {
    void* block = memory.allocate(size, alignment);
    has_refused |= block == nullptr;
    if (block == nullptr && !stubborn) {
      relent();
    }
    return block;
  }
  void release(void* block, std::size_t size, std::size_t alignment) override {
    memory.release(block, size, alignment);
  }
  void relent() { memory.allowed = has_refused ? SIZE_MAX : memory.allowed; }

  RationedAllocator memory;
  bool stubborn = false;
  bool has_refused = false;
};

struct Starved {
  std::string refused_in;  ///< The act.
  bool has_failed = false;
  bool has_warned = false;
  std::vector<std::string> censuses;  ///< One after each act.
  std::string ending;                 ///< Once what was killed has faded.
};

void perform(const Tour::Act& act, Miser& miser, Starved& seen) {
  Status status = act.call();
  miser.relent();
  if (status.code() == ErrorCode::out_of_memory && !seen.has_failed) {
    seen.has_failed = true;
    status = act.call();
  }
  REQUIRE_MESSAGE(status, act.name, ": ", std::string(status.message()), "; refused in ",
                  seen.refused_in);
}

Starved starve(const TourPacks& packs, Miser& miser) {
  Starved seen;
  Tour tour(packs, miser);
  const auto note = [&](const std::string& act) {
    seen.refused_in = miser.has_refused && seen.refused_in.empty() ? act : seen.refused_in;
    miser.relent();
  };
  for (const Tour::Act& act : tour.opening()) {
    perform(act, miser, seen);
    note(act.name);
  }
  for (const Tour::Act& act : tour.round()) {
    perform(act, miser, seen);
    note(act.name);
    tour.play_frame(1.0 / 60);
    note("the frame after " + act.name);
    seen.censuses.push_back(act.name + ": " + tour.census());
  }
  miser.memory.allowed = SIZE_MAX;
  for (int frame = 0; frame < 8; ++frame) {
    tour.play_frame(0.25);
  }
  seen.ending = tour.census();
  seen.has_warned = tour.warnings > 0;
  return seen;
}

TEST_CASE("whichever allocation is refused, the game is told, loses nothing and plays on") {
  const TourPacks packs;
  Miser generous;
  const Starved fed = starve(packs, generous);
  REQUIRE_FALSE(fed.has_warned);
  // The last level, and the guard that waits in the pool.
  REQUIRE(fed.ending == "5 entities, 1 behaviours, 1 scopes, 0 effects, 1 meshes, 1 icons");

  std::size_t failures = 0;
  for (std::size_t allowed = 0;; allowed += KILN_IS_SANITIZED ? 7 : 1) {
    for (const bool stubborn : {false, true}) {
      Miser miser;
      miser.memory.allowed = allowed;
      miser.stubborn = stubborn;
      CAPTURE(allowed);
      CAPTURE(stubborn);
      const Starved seen = starve(packs, miser);
      CAPTURE(seen.refused_in);
      if (!miser.has_refused) {
        CHECK(failures > allowed / 10);
        return;
      }
      failures += seen.has_failed ? 1 : 0;
      CHECK(miser.memory.bytes_held == 0);
      // The instance ends all the same, but no new one waits in its place.
      if (seen.refused_in == "give back") {
        CHECK(seen.ending == "3 entities, 0 behaviours, 1 scopes, 0 effects, 1 meshes, 1 icons");
        continue;
      }
      // A frame has no result to fail with, so it may leave something out, and warns.
      if (const auto [ours, usual] = std::ranges::mismatch(seen.censuses, fed.censuses);
          ours != seen.censuses.end() && !seen.has_warned) {
        FAIL_CHECK(*ours, ", and not ", *usual);
      }
      CHECK(seen.ending == fed.ending);
    }
  }
}

}  // namespace
}  // namespace kiln::test
