// On a server, scopes are shells. What clients make of them is tested with replication.
#include <doctest/doctest.h>

#include "support/scenario.h"

namespace kiln::test {
namespace {

struct Shells : Scenario {
  Shells()
      : Scenario(R"(
Aura: {Type: GameDataActorParticle, Particle: Drip, Fade: true, MiniMapIcon: {}}
Hero: {Type: GameDataUnit, Model: Figure, ActorArray: [Aura], ImpactActors: [Aura],
       MiniMapIcon: {}}
Slow: {Extends: Hero, DeathRemovalDelay: 0.5})",
                 {.server = true}) {}
};

TEST_CASE_FIXTURE(Shells, "a shell keeps what is declared, and makes no actor") {
  const Scope hero = spawn("Hero");
  const Scope buff = spawn("Aura", {.owner = hero});
  REQUIRE(actors.set_slot(hero, "aura", "Aura"));
  CHECK(actors.impact(hero));
  CHECK_FALSE(*actors.create("Aura", hero));
  CHECK_FALSE(*actors.play_transient(hero, "Aura", 1));
  CHECK(actors.play_transient(hero, "Figure").code() == ErrorCode::wrong_type);
  CHECK(actors.create("Nothing", hero).code() == ErrorCode::not_found);
  REQUIRE(entities.set_position(actors.entity(hero), {3, 0, 0}));
  play(0.1);

  CHECK(actors.definition(hero).id == Id("Hero"));
  CHECK(actors.slot(hero, "aura")->version == 1);
  CHECK_FALSE(actors.slot(hero, "aura")->actor);
  check_near(actors.context(buff)->position, {3, 0, 0});
  CHECK_FALSE(actors.first_child(hero));
  CHECK(history().empty());
  CHECK(world.effects().count() == 0);
  CHECK(world.frame().icons.empty());

  REQUIRE(actors.kill(hero));
  CHECK_FALSE(actors.next_scope());
  CHECK(entities.count() == 0);
}

TEST_CASE_FIXTURE(Shells, "a shell lasts for its DeathRemovalDelay, its duration, or one step") {
  const Scope slow = spawn("Slow");
  const Scope timed = spawn("Aura", {.duration = 0.5F});
  const Scope brief = spawn("Aura", {.transient = true});
  REQUIRE(actors.kill(slow));
  CHECK(actors.alive(brief));
  play(1.0 / 60);
  CHECK_FALSE(actors.alive(brief));
  play(28.0 / 60);
  CHECK(actors.alive(slow));
  CHECK(actors.alive(timed));
  play(1.0 / 60);
  CHECK_FALSE(actors.next_scope());
}

}  // namespace
}  // namespace kiln::test
