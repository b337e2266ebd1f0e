// A game walks the events of a frame, and answers them with calls that add more.
#include <doctest/doctest.h>

#include <cstring>
#include <vector>

#include "support/scenario.h"

namespace kiln::test {
namespace {

/// Spoils what is released and never reuses it, so that reading it shows without a sanitizer.
class SpoilingAllocator final : public Allocator {
 public:
  ~SpoilingAllocator() {
    for (const auto& [block, size, alignment] : released_) {
      system_allocator().release(block, size, alignment);
    }
  }
  void* allocate(std::size_t size, std::size_t alignment) override {
    return system_allocator().allocate(size, alignment);
  }
  void release(void* block, std::size_t size, std::size_t alignment) override {
    released_.emplace_back(std::memset(block, 0, size), size, alignment);
  }

 private:
  std::vector<std::tuple<void*, std::size_t, std::size_t>> released_;
};

TEST_CASE("a world's events and their names outlast the calls that answer them") {
  SpoilingAllocator allocator;
  Scenario game("Mark: {Type: GameDataActorSite}",
                {.allocator = &allocator, .entity_events = true});
  REQUIRE(game.entities.create("First"));
  game.world.step(1.0 / 60);
  const std::span<const Event> events = game.world.events();
  REQUIRE(events.size() == 2);
  const std::string_view name = events[0].name;

  for (int count = 0; count < 300; ++count) {
    REQUIRE(game.actors.spawn("Mark"));
  }
  CHECK(name == "First");
  CHECK(events[1].kind == Event::Kind::ready);
  CHECK(events[1].name == "First");
  CHECK(game.world.events().size() == 2);
  game.world.step(1.0 / 60);
  CHECK(game.world.events().size() == 3 * 300);
}

TEST_CASE("an actor's events name the entity that it is on") {
  Scenario game(R"(
Body:
  Extends: Figure
  BirthStandDeathAnimation: {StandAnimation: Wave}
  Events: [{EventName: swish, Animation: Wave, StartingTime: 0.05s}]
Hero: {Type: GameDataUnit, Model: Body}
Ping: {Type: GameDataActorSound, Sound: [Beep], LoopCount: 1})");
  const Scope hero = game.spawn("Hero");
  REQUIRE(game.actors.play_transient(hero, "Ping"));
  std::string heard;
  for (int step = 0; step < 45; ++step) {
    game.world.step(1.0 / 60);
    for (const Event& event : game.world.events()) {
      heard += std::string(name_of(event.kind)) + ' ' + std::string(event.name) + ", ";
      CHECK(event.entity == game.actors.entity(hero));
    }
  }
  CHECK(heard == "created Body, created Ping, animation swish, destroyed Ping, ");
}

TEST_CASE("the events of effects outlast the effects that answer them") {
  SpoilingAllocator allocator;
  Scenario game(R"(
Pop:
  Type: GameDataParticle
  Systems: {core: {Duration: 0.01, Loop: false, MaxParticles: 1, StartLifetime: 0.01, StopAction: Callback,
                   Emission: {Bursts: [{Count: 1}]}}})",
                {.allocator = &allocator});
  Effects effects = game.world.effects();
  REQUIRE(effects.create("Pop"));
  game.world.step(0.1);
  const std::span<const EffectEvent> events = effects.events();
  REQUIRE(events.size() == 1);

  for (int count = 0; count < 300; ++count) {
    REQUIRE(effects.create("Pop"));
  }
  CHECK(events[0].name == "core");
}

}  // namespace
}  // namespace kiln::test
