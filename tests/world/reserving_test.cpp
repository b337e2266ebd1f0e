// Effects whose memory is taken ahead.
#include <doctest/doctest.h>

#include <array>

#include "support/rationed_allocator.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

constexpr std::string_view drips_and_streaks = R"(
Ink: {Type: GameDataMaterial}
Streak:
  Extends: Drip
  Systems:
    drops: {StartSpeed: 9, Trails: {Lifetime: 1}, Lights: {}, Renderer: {TrailMaterial: Ink}})";

constexpr std::array<EffectQuota, 2> quotas{{{"Drip", 40}, {"Streak", 7}}};

void create_all(World& world) {
  for (const EffectQuota& quota : quotas) {
    for (std::uint32_t count = 0; count < quota.count; ++count) {
      REQUIRE(world.effects().create(quota.particle));
    }
  }
}

TEST_CASE("reserved effects are created with no allocation, and play as they would have") {
  RationedAllocator memory;
  Scenario reserving(drips_and_streaks, {.allocator = &memory});
  REQUIRE(reserving.world.effects().reserve(quotas));
  CHECK(reserving.world.effects().count() == 0);
  Scenario plain(drips_and_streaks);
  const auto play = [](World& world) {
    for (int frame = 0; frame < 10; ++frame) {
      world.step(1.0 / 60);
      world.frame();
    }
  };
  play(reserving.world);
  play(plain.world);
  const std::size_t before = memory.allocations;
  create_all(reserving.world);
  CHECK(memory.allocations == before);
  create_all(plain.world);
  play(reserving.world);
  play(plain.world);
  CHECK(reserving.world.state_hash() == plain.world.state_hash());
}

TEST_CASE("a reservation that fails leaves no effect") {
  RationedAllocator memory;
  Scenario game(drips_and_streaks, {.allocator = &memory});
  Effects effects = game.world.effects();
  CHECK(effects.reserve(std::array<EffectQuota, 2>{{{"Drip"}, {"Nothing"}}}).code() ==
        ErrorCode::not_found);
  memory.allowed = memory.allocations + 20;
  CHECK(effects.reserve(quotas).code() == ErrorCode::out_of_memory);
  CHECK(effects.count() == 0);
}

}  // namespace
}  // namespace kiln::test
