#include <doctest/doctest.h>

#include "math/transform.h"
#include "pack/hash.h"
#include "stage.h"
#include "support/sandbox.h"

namespace kiln::test {
namespace {

/// A hash of every frame's state and instances, while the effect moves and turns.
std::uint64_t play_on(InstructionSet set, BakedContent& content, std::uint64_t seed) {
  particles::Simulator simulator(system_allocator(), content.catalog, seed);
  Effects effects = simulator.effects();
  REQUIRE(effects.set_instruction_set(set));
  const Effect effect = *effects.create("Fx");
  std::uint64_t hash = 0;
  for (int step = 0; step < 40; ++step) {
    const auto moved = static_cast<float>(step);
    REQUIRE(effects.set_transform(effect, {{moved / 16, 0, 0}, from_euler_degrees({0, 0, moved})}));
    simulator.step(step_seconds);
    hash = hash_bytes(std::as_bytes(simulator.write_draw_list().instances),
                      hash ^ effects.state_hash());
  }
  return hash;
}

TEST_CASE("every instruction set equals scalar, at each count around lanes, words and blocks") {
  std::vector<int> counts{47, 48, 49, 63, 64, 65, 255, 256, 257, 513};
  for (int count = 0; count <= 33; ++count) {
    counts.push_back(count);
  }
  for (const int count : counts) {
    CAPTURE(count);
    BakedContent content(effect_with(every_module(count)));
    const std::uint64_t expected = play_on(InstructionSet::scalar, content, count);
    for (const InstructionSet set : instruction_sets) {
      if (set != InstructionSet::scalar && is_available(set)) {
        CAPTURE(std::string(name_of(set)));
        CHECK(play_on(set, content, count) == expected);
      }
    }
  }
}

TEST_CASE("every machine gives the same state") {
  BakedContent content(effect_with(every_module(300)));
  check_golden("particles/every_module.hash",
               std::to_string(play_on(best_instruction_set(), content, 1)) + "\n");
}

TEST_CASE("a set that the machine lacks is refused") {
  Stage stage("a: {}");
  for (const InstructionSet set : instruction_sets) {
    CHECK(instruction_set_named(name_of(set)) == set);
    if (!is_available(set)) {
      MESSAGE("skipped, since this machine lacks it: " << std::string(name_of(set)));
      CHECK(stage.effects.set_instruction_set(set).code() == ErrorCode::unsupported);
    }
  }
  CHECK(stage.effects.instruction_set() == best_instruction_set());
}

}  // namespace
}  // namespace kiln::test
