#include <doctest/doctest.h>

#include "support/scenario.h"

namespace kiln::test {
namespace {

struct Doomed : Scenario {
  Doomed()
      : Scenario(R"(
Body: {Extends: Figure, BirthStandDeathAnimation: {DeathAnimation: Wave}}
Mark: {Type: GameDataActorSite}
Trail: {Type: GameDataActorParticle, Particle: Drip, Socket: hand, Fade: true}
Echo: {Type: GameDataActorSound, Sound: [Beep], LoopCount: 4, Socket: hand,
       ParentRemovalProcedure: Detach}
Ping: {Type: GameDataActorSound, Sound: [Beep], LoopCount: 1}
Hero: {Type: GameDataUnit, Model: Body, ActorArray: [Mark], ImpactActors: [Ping]}
Bard: {Extends: Hero, ActorArray: [Echo]}
Coat: {Type: GameDataActorMaterial, ParentRemovalProcedure: Detach}
Blink: {Type: GameDataActorHighlight, RepeatBehavior: Forever, ParentRemovalProcedure: Detach}
Gem: {Type: GameDataUnit, ActorArray: [Mark], DeathRemovalDelay: 0.5}
Hit: {Type: GameDataActorScope, ActorArray: [Ping]})") {}
};

TEST_CASE_FIXTURE(Doomed, "Destroy clears at once what Kill lets play out") {
  const Scope hero = spawn("Hero");
  REQUIRE(actors.create("Trail", hero));
  play(0.5);
  REQUIRE(actors.destroy(hero));
  CHECK_FALSE(actors.alive(hero));
  CHECK(entities.count() == 0);
  CHECK(world.effects().count() == 0);
  CHECK(world.frame().meshes.empty());
}

TEST_CASE_FIXTURE(Doomed, "when its entity goes, a unit's body stays to play its death") {
  const Entity camp = *entities.create("Camp", {{10, 0, 0}});
  const Scope hero = spawn("Hero", {.parent = camp});
  CHECK(entities.find("Camp/Hero") == actors.entity(hero));
  REQUIRE(entities.destroy(camp));
  play(0.5);
  check_near(world.frame().meshes[0].transform.origin, {11, 1, 0});
  CHECK(actors.create("Mark", hero).code() == ErrorCode::invalid_state);
  play(1);
  CHECK(history() ==
        "created Body at 0, created Mark at 0, destroyed Mark at 0, destroyed Body at 60");
  CHECK_FALSE(actors.alive(hero));
}

TEST_CASE_FIXTURE(Doomed,
                  "an actor that detaches outlives its scope, and goes once it has played") {
  const Scope bard = spawn("Bard");
  const Actor echo = actors.find(bard, "Echo");
  SUBCASE("killed") {
    REQUIRE(actors.kill(bard));
    play(1.5);
    check_near(actors.transform(echo)->origin, {1, 2, 0});
  }
  SUBCASE("destroyed") {
    REQUIRE(actors.destroy(bard));
    play(1.5);
    check_near(actors.transform(echo)->origin, {1, 0, 0});
  }
  CHECK_FALSE(actors.alive(bard));
  play(0.5);
  CHECK_FALSE(actors.alive(echo));
}

TEST_CASE_FIXTURE(Doomed, "an actor whose host is removed fades where it was") {
  const Scope scope = spawn("Mark");
  const Actor mark = actors.find(scope, "Mark");
  const Actor trail = *actors.create("Trail", mark);
  play(1);
  REQUIRE(actors.kill(mark));
  CHECK_FALSE(actors.alive(mark));
  REQUIRE(entities.set_position(actors.entity(scope), {9, 0, 0}));
  play(0.25);
  check_near(actors.transform(trail)->origin, {0, 0, 0});
  play(0.5);
  CHECK_FALSE(actors.alive(trail));
  CHECK(actors.alive(scope));
}

TEST_CASE_FIXTURE(Doomed, "a transient scope ends with its last actor, and another does not") {
  const Scope transient = spawn("Hit", {.transient = true});
  const Scope lasting = spawn("Hit");
  play(0.5);
  CHECK_FALSE(actors.alive(transient));
  CHECK(actors.find(lasting, "Ping"));
  CHECK(entities.count() == 1);
}

TEST_CASE_FIXTURE(Doomed, "an impact plays the impact actors once") {
  REQUIRE(actors.impact(spawn("Hero")));
  play(1);
  CHECK(history() ==
        "created Body at 0, created Mark at 0, created Ping at 0, destroyed Ping at 30");
}

TEST_CASE_FIXTURE(Doomed, "a unit with no model stays for its DeathRemovalDelay too") {
  const Scope gem = spawn("Gem");
  REQUIRE(actors.kill(gem));
  play(0.45);
  CHECK(actors.alive(gem));
  play(0.05);
  CHECK_FALSE(actors.alive(gem));
}

TEST_CASE_FIXTURE(Doomed, "a chain of 100,000 actors is moved and killed without recursion") {
  const Scope scope = spawn("Mark");
  const Actor first = actors.find(scope, "Mark");
  Actor last = first;
  for (int depth = 0; depth < 100'000; ++depth) {
    last = actors.create("Mark", last).value_or({});
  }
  REQUIRE(entities.set_position(actors.entity(scope), {3, 0, 0}));
  world.step(1.0 / 60);
  check_near(actors.transform(last)->origin, {3, 0, 0});
  REQUIRE(actors.kill(first));
  CHECK_FALSE(actors.alive(last));
}

TEST_CASE_FIXTURE(Doomed, "every call refuses a stale handle, also once its slot is reused") {
  const Scope scope = spawn("Hero");
  const Actor actor = actors.model(scope);
  REQUIRE(actors.destroy(scope));
  spawn("Hero");
  for (const Status& status :
       {actors.kill(scope), actors.destroy(scope), actors.impact(scope),
        actors.create("Mark", scope).status(), actors.kill(actor), actors.destroy(actor),
        actors.create("Mark", actor).status(), actors.play(actor), actors.stop(actor, true),
        actors.set_play_speed(actor, 1), actors.transform(actor).status(),
        actors.socket_transform(actor, "hand").status(), actors.kill(Actor{}),
        actors.kill(Scope{})}) {
    CHECK(status.code() == ErrorCode::stale_handle);
  }
  CHECK_FALSE(actors.entity(scope));
  CHECK_FALSE(actors.model(scope));
  CHECK_FALSE(actors.find(scope, "Mark"));
}

TEST_CASE_FIXTURE(Doomed, "a modifier goes with its host, even if it is set to detach") {
  const Scope hero = spawn("Hero");
  const Actor coat = *actors.create("Coat", hero);
  const Actor blink = *actors.create("Blink", hero);
  SUBCASE("killed") {
    REQUIRE(actors.kill(hero));
    play(1.1);
  }
  SUBCASE("destroyed") {
    REQUIRE(actors.destroy(hero));
  }
  CHECK_FALSE(actors.alive(coat));
  CHECK_FALSE(actors.alive(blink));
}

}  // namespace
}  // namespace kiln::test
