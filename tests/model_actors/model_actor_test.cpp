#include <doctest/doctest.h>

#include "kiln/animations.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

struct Mortal : Scenario {
  Mortal()
      : Scenario(R"(
Body:
  Extends: Figure
  BirthStandDeathAnimation: {BirthAnimation: Rise, StandAnimation: Wave, DeathAnimation: die}
  AnimationMappings: [{AnimationAlias: die, AnimationRaw: Fall}]
Noisy:
  Extends: Body
  Events:
    - {EventName: swish, Animation: Wave, StartingTime: 0.26}
    - {EventName: thud, Animation: die, StartingTime: 0.5}
Hero: {Type: GameDataUnit, Model: Body}
Corpse: {Extends: Hero, DeathRemovalDelay: 2}
Drummer: {Extends: Hero, Model: Noisy}
Ghost: {Type: GameDataActorModel, Model: Body, IsTransient: true}
Nothing: {Type: GameDataActorModel})") {}

  Vector3 hand() { return world.frame().meshes[0].transform.origin; }
};

TEST_CASE_FIXTURE(Mortal, "a model is born, stands in a loop, and dies") {
  const Scope hero = spawn("Hero");
  play(0.25);
  check_near(hand(), {1, 0, 0.5F});
  play(1.5);
  check_near(hand(), {1, 0.5F, 0});
  REQUIRE(actors.kill(hero));
  play(0.25);
  check_near(hand(), {1, -0.5F, 0});
  CHECK(world.animations().play(actors.model(hero), "Wave").code() == ErrorCode::invalid_state);
  play(1);
  CHECK(history() == "created Body at 0, destroyed Body at 135");
  CHECK(entities.count() == 0);
}

TEST_CASE_FIXTURE(Mortal, "a body holds its last pose until DeathRemovalDelay has passed") {
  REQUIRE(actors.kill(spawn("Corpse")));
  play(1.5);
  check_near(hand(), {1, -1, 0});
  play(1);
  CHECK(history() == "created Body at 0, destroyed Body at 120");
}

TEST_CASE_FIXTURE(Mortal, "a transient model plays each of its three clips once") {
  spawn("Ghost");
  play(3);
  CHECK(history() == "created Ghost at 0, destroyed Ghost at 120");
}

TEST_CASE_FIXTURE(Mortal, "a requested clip plays as asked, and then the model stands") {
  const Actor body = actors.model(spawn("Hero"));
  REQUIRE(world.animations().play(body, "die", {.speed = 0.5F, .start_offset = 0.25F}));
  play(0.25);
  check_near(hand(), {1, -0.75F, 0});
  play(0.5);
  check_near(hand(), {1, 0.5F, 0});
  REQUIRE(world.animations().play(body, "Rise", {.looping = true}));
  play(1.25);
  check_near(hand(), {1, 0, 0.5F});
  CHECK(world.animations().play(body, "Dance").code() == ErrorCode::not_found);
  CHECK(world.animations().play(body, "Wave", {.speed = -1}).code() == ErrorCode::invalid_argument);
  CHECK(actors.play(body).code() == ErrorCode::wrong_type);
}

TEST_CASE_FIXTURE(Mortal, "a clip's events come once in each cycle") {
  const Scope drummer = spawn("Drummer");
  play(2);
  REQUIRE(actors.kill(drummer));
  play(1);
  CHECK(history() ==
        "created Noisy at 0, animation swish at 46, animation swish at 106, "
        "animation thud at 150, destroyed Noisy at 150");
}

TEST_CASE_FIXTURE(Mortal, "a model actor without a model draws nothing") {
  REQUIRE(actors.destroy(spawn("Hero")));
  const Scope scope = spawn("Nothing");
  play(0.1);
  CHECK(world.frame().meshes.empty());
  CHECK(world.animations().play(actors.find(scope, "Nothing"), "Wave").code() ==
        ErrorCode::not_found);
}

TEST_CASE_FIXTURE(Mortal, "a model plays on after another pack is mounted") {
  const Scope hero = spawn("Hero");
  const Sandbox other("Mark: {Type: GameDataActorSite}");
  REQUIRE(world.content().mount(other.build().c_str()));
  play(0.75);
  check_near(hand(), {1, 0.5F, 0});
  REQUIRE(world.animations().play(actors.model(hero), "Fall"));
  play(0.25);
  check_near(hand(), {1, -0.5F, 0});
}

}  // namespace
}  // namespace kiln::test
