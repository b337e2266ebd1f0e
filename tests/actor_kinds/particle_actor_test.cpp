#include <doctest/doctest.h>

#include "support/scenario.h"

namespace kiln::test {
namespace {

struct Dripping : Scenario {
  Dripping()
      : Scenario(R"(
Leak: {Type: GameDataActorParticle, Particle: Drip, Offset: [0, 3, 0]}
Fading: {Extends: Leak, Fade: true}
Fast: {Extends: Leak, PlaySpeed: 2}
Manual: {Extends: Leak, AutoPlay: false, KillOnFinish: true}
Splash: {Extends: Leak, ForceOneShot: true, KillOnFinish: true}
Spent: {Extends: Leak, ForceOneShot: true}
Telling: {Extends: Drip, Systems: {drops: {StopAction: Callback}}}
Teller: {Extends: Splash, Particle: Telling}
Fit: {Extends: Leak, CreationFilterLevel: 2}
Empty: {Type: GameDataActorParticle, KillOnFinish: true}
Fancy: {Extends: Leak, CreationFilterLevel: 3})",
                 {.quality_level = 2}) {}

  std::size_t drawn() { return world.frame().particles.instances.size(); }
  double emitted() {
    return static_cast<double>(world.effects().system(world.effects().next(), 0).emitted);
  }
};

TEST_CASE_FIXTURE(Dripping, "particles are born where their actor is") {
  spawn("Leak", {.transform = {{5, 0, 0}}});
  play(0.25);
  REQUIRE(drawn() > 0);
  check_near(world.frame().particles.instances[0].position, {5, 3, 0});
}

TEST_CASE_FIXTURE(Dripping, "killing clears the particles, unless the actor fades") {
  const Scope leak = spawn("Leak");
  const Scope fading = spawn("Fading");
  play(1);
  const std::size_t both = drawn();
  REQUIRE(actors.kill(leak));
  REQUIRE(actors.kill(fading));
  CHECK_FALSE(actors.alive(leak));
  CHECK(drawn() == both / 2);
  play(0.4);
  CHECK(actors.alive(fading));
  play(0.15);
  CHECK_FALSE(actors.alive(fading));
  CHECK(world.effects().count() == 0);
}

TEST_CASE_FIXTURE(Dripping, "PlaySpeed multiplies the effect's time") {
  spawn("Fast");
  play(1);
  CHECK(emitted() == doctest::Approx(120).epsilon(0.02));
}

TEST_CASE_FIXTURE(Dripping, "an actor without AutoPlay waits to be played") {
  const Actor actor = actors.find(spawn("Manual"), "Manual");
  play(1);
  CHECK(emitted() == 0);
  REQUIRE(actors.play(actor));
  play(0.25);
  CHECK(drawn() > 0);
  REQUIRE(actors.stop(actor, false));
  play(0.05);
  CHECK_FALSE(actors.alive(actor));
}

TEST_CASE_FIXTURE(Dripping, "ForceOneShot ends a loop, and KillOnFinish then removes the actor") {
  const Actor splash = actors.find(spawn("Splash"), "Splash");
  const Actor spent = actors.find(spawn("Spent"), "Spent");
  play(1.4);
  CHECK(actors.alive(splash));
  play(0.2);
  CHECK_FALSE(actors.alive(splash));
  CHECK(actors.alive(spent));
  CHECK(drawn() == 0);
}

TEST_CASE_FIXTURE(Dripping, "an actor above the world's quality level is not created") {
  const Result<Actor> actor = actors.create("Fancy", spawn("Leak"));
  REQUIRE(actor);
  CHECK_FALSE(*actor);
  CHECK(world.effects().count() == 1);
  CHECK(actors.find(spawn("Fit"), "Fit"));
}

TEST_CASE_FIXTURE(Dripping, "the game's speed takes the place of PlaySpeed") {
  const Actor actor = actors.find(spawn("Fast"), "Fast");
  REQUIRE(actors.set_play_speed(actor, 0.5F));
  play(1);
  CHECK(emitted() == 30);
  CHECK(actors.set_play_speed(actor, 101).code() == ErrorCode::invalid_argument);
  REQUIRE(actors.set_play_speed(actor, 0));
  play(1);
  CHECK(emitted() == 30);
  REQUIRE(actors.destroy(actor));
  spawn("Fast");
  play(1);
  CHECK(emitted() == 120);
}

TEST_CASE_FIXTURE(Dripping, "a paused actor is cleared when killed, since it would never drain") {
  const Actor actor = actors.find(spawn("Fading"), "Fading");
  play(0.25);
  REQUIRE(actors.set_play_speed(actor, 0));
  REQUIRE(actors.kill(actor));
  CHECK_FALSE(actors.alive(actor));
}

TEST_CASE_FIXTURE(Dripping, "stop drains or clears as it is told, and the actor can play again") {
  const Actor actor = actors.find(spawn("Leak"), "Leak");
  play(1);
  REQUIRE(actors.stop(actor, true));
  play(0.25);
  CHECK(drawn() == doctest::Approx(15).epsilon(0.1));
  REQUIRE(actors.stop(actor, false));
  CHECK(drawn() == 0);
  play(1);
  REQUIRE(actors.play(actor));
  play(0.25);
  CHECK(drawn() == 15);
}

TEST_CASE_FIXTURE(Dripping, "destroying clears the particles of an actor that fades") {
  const Scope fading = spawn("Fading");
  play(0.25);
  REQUIRE(actors.destroy(fading));
  CHECK(drawn() == 0);
}

TEST_CASE_FIXTURE(Dripping,
                  "a stop names the entity of the actor's scope, or of the one it stands on") {
  const Scope own = spawn("Teller");
  const Entity entity = actors.entity(own);
  spawn("Teller", {.target = own});
  while (world.effects().events().empty() && world.time() < 2) {
    world.step(1.0 / 60);
  }
  REQUIRE(world.effects().events().size() == 2);
  for (const EffectEvent& event : world.effects().events()) {
    CHECK(event.entity == entity);
  }
}

TEST_CASE_FIXTURE(Dripping, "an actor with no particle finishes at once") {
  spawn("Empty");
  play(0.1);
  CHECK(history() == "created Empty at 0, destroyed Empty at 1");
}

}  // namespace
}  // namespace kiln::test
