#include <doctest/doctest.h>

#include "support/scenario.h"

namespace kiln::test {
namespace {

struct Blows : Scenario {
  Blows()
      : Scenario(R"(
Ping: {Type: GameDataActorSound, Sound: [Beep], LoopCount: 1, Socket: hand}
Hum: {Type: GameDataActorSound, Sound: [Beep]}
Brief: {Extends: Ping, IsTransient: true}
Hit: {Type: GameDataActorScope, ActorArray: [Ping], ImpactActors: [Ping]}
Hero: {Type: GameDataUnit, Model: Figure, ImpactActors: [Ping]})") {}

  Scope hero = spawn("Hero", {.transform = {{10, 0, 0}}});
};

TEST_CASE_FIXTURE(Blows, "a transient actor or scope plays once on the scope's model") {
  for (const Id id : {Id("Ping"), Id("Hit")}) {
    const Scope played = *actors.play_transient(hero, id);
    CHECK(actors.context(played)->owner == hero);
    CHECK(actors.context(played)->transient);
    check_near(transform(played, "Ping").origin, {11, 0, 0});
    play(0.45);
    CHECK(actors.alive(played));
    play(0.05);
    CHECK_FALSE(actors.alive(played));
  }
  CHECK(entities.count() == 1);
}

TEST_CASE_FIXTURE(Blows, "a sound needs no actor to be played once") {
  REQUIRE(actors.play_transient(hero, "Beep"));
  spawn("Boop", {.transient = true, .position = Vector3{0, 3, 0}});
  REQUIRE(world.frame().voices.size() == 2);
  check_near(world.frame().voices[0].position, {10, 0, 0});
  check_near(world.frame().voices[1].position, {0, 3, 0});
  play(0.5);
  CHECK_FALSE(actors.next_scope(hero));
}

TEST_CASE_FIXTURE(Blows, "a duration decides how long a transient plays") {
  REQUIRE(actors.play_transient(hero, "Hum", 2));
  REQUIRE(actors.play_transient(hero, "Ping", 0.25F));
  const Scope alone = spawn("Hum", {.duration = 1});
  play(3);
  CHECK(history() ==
        "created Figure at 0, created Hum at 0, created Ping at 0, created Hum at 0, "
        "destroyed Ping at 15, destroyed Hum at 60, destroyed Hum at 120");
  CHECK_FALSE(actors.alive(alone));
}

TEST_CASE_FIXTURE(Blows, "an actor that is transient itself leaves its lasting scope") {
  const Actor brief = *actors.create("Brief", hero);
  play(0.5);
  CHECK_FALSE(actors.alive(brief));
  CHECK(actors.alive(hero));
}

TEST_CASE_FIXTURE(Blows, "the killing blow plays out, but not for ever") {
  REQUIRE(actors.impact(hero));
  REQUIRE(actors.play_transient(hero, "Hit"));
  REQUIRE(actors.play_transient(hero, "Hum", 60));
  REQUIRE(actors.play_transient(hero, "Hum"));
  REQUIRE(actors.kill(hero));
  CHECK(world.frame().voices.size() == 3);
  play(0.5);
  CHECK(world.frame().voices.size() == 1);
  play(4.45);
  CHECK(actors.alive(hero));
  play(0.05);
  CHECK_FALSE(actors.alive(hero));
}

TEST_CASE_FIXTURE(Blows, "a transient ends at once if it is killed, or its owner destroyed") {
  const Scope played = *actors.play_transient(hero, "Hit");
  SUBCASE("killed") {
    REQUIRE(actors.kill(played));
  }
  SUBCASE("destroyed") {
    REQUIRE(actors.destroy(hero));
  }
  CHECK_FALSE(actors.alive(played));
  CHECK(world.frame().voices.empty());
}

TEST_CASE_FIXTURE(Blows, "a scope definition's impact lands on its target") {
  const Scope spell = spawn("Hit", {.target = hero});
  REQUIRE(actors.impact(spell));
  REQUIRE(world.frame().voices.size() == 2);
  check_near(world.frame().voices[1].position, {11, 0, 0});
  CHECK(actors.impact(spawn(Id())));
}

TEST_CASE_FIXTURE(Blows, "only an actor or a scope can be played, for a time that is one") {
  CHECK(std::string(actors.play_transient(hero, "Hero").message()) ==
        "`Hero` is a GameDataUnit, not a scope or an actor");
  CHECK(actors.play_transient(hero, "Nothing").code() == ErrorCode::not_found);
  CHECK(actors.play_transient(hero, "Ping", -1).code() == ErrorCode::invalid_argument);
  CHECK(actors.play_transient({}, "Ping").code() == ErrorCode::stale_handle);
}

}  // namespace
}  // namespace kiln::test
