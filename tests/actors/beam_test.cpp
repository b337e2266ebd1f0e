// Beams, and the action actors that give them their sockets.
#include <doctest/doctest.h>

#include <cmath>

#include "kiln/segments.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

struct Zap : Scenario {
  Zap()
      : Scenario(R"(
Waver:
  Extends: Figure
  BirthStandDeathAnimation: {StandAnimation: Wave}
  Sockets: {tip: {Bone: hand, Offset: [0, 0, 1]}}
Hero: {Type: GameDataUnit, Model: Waver, ImpactActors: [Ping]}
Ping: {Type: GameDataActorSound, Sound: [Beep], LoopCount: 1}
Ray:
  Type: GameDataParticle
  Systems:
    ray: {Duration: 0.25, Loop: true, StartLifetime: 0.5, Emission: {RateOverTime: 60}, Beam: {}}
Plain: {Type: GameDataActorBeam, Beam: Ray, Duration: 0}
Bolt: {Extends: Plain, LaunchSocket: hand, ImpactSocket: tip}
Default: {Type: GameDataActorBeam, Beam: Ray, KillOnFinish: true}
Fading: {Extends: Default, Fade: true}
Once: {Extends: Plain, ForceOneShot: true, KillOnFinish: true}
Waiting: {Extends: Default, AutoPlay: false}
Frozen: {Extends: Bolt, AttachForwardOnce: true}
Lost: {Extends: Plain, LaunchSocket: tail}
Mark: {Type: GameDataActorSite, Offset: [0, 7, 0]}
Cast: {Type: GameDataActorAction, LaunchSocket: tip, ImpactSocket: hand}
Punch: {Type: GameDataActorAction, LaunchSocket: hand}
Shot: {Type: GameDataActorScope, ActorArray: [Default, Cast]})") {}

  Actor create(Id id) { return *actors.create(id, spell); }
  bool is_drawn() { return !world.frame().particles.strips.vertices.empty(); }
  void check_drawn(Vector3 from, Vector3 to) {
    const std::span<const StripVertex> vertices = world.frame().particles.strips.vertices;
    REQUIRE_FALSE(vertices.empty());
    check_near(vertices.front().position, from);
    check_near(vertices.back().position, to);
  }
  /// How many steps pass until the actor is gone.
  int lifetime(Actor actor) {
    int steps = 0;
    for (; actors.alive(actor) && steps < 600; ++steps) {
      play(1.0 / 60);
    }
    return steps;
  }

  Segments segments = world.segments();
  Scope hero = spawn("Hero");
  Scope spell = spawn(Id(), {.source = hero, .position = Vector3{0, 0, 5}});
  Scope foe = spawn("Hero", {.transform = {{10, 0, 0}}});
};

TEST_CASE_FIXTURE(Zap, "both ends of a beam follow their sockets within the step") {
  REQUIRE(actors.set_target(spell, foe));
  const Actor bolt = create("Bolt");
  play(0.25);
  REQUIRE(entities.set_position(actors.entity(hero), {0, 0, -3}));
  REQUIRE(entities.set_position(actors.entity(foe), {20, 0, 0}));
  world.step(0.25);
  check_drawn({1, 1, -3}, {21, 1, 1});
  check_near(*segments.ends(bolt)->impact, {21, 1, 1});
  check_near(actors.transform(bolt)->origin, {1, 1, -3});
}

TEST_CASE_FIXTURE(Zap, "a beam is hidden while an end is invalid, and back when it is valid") {
  REQUIRE(actors.set_target(spell, foe));
  const Actor beam = create("Plain");
  play(0.1);
  check_drawn({0, 0, 0}, {10, 0, 0});
  REQUIRE(actors.destroy(foe));
  play(2);
  CHECK_FALSE(is_drawn());
  CHECK_FALSE(segments.ends(beam)->impact);
  REQUIRE(actors.set_target(spell, spawn("Hero", {.position = Vector3{0, 0, 9}})));
  play(0.1);
  check_drawn({0, 0, 0}, {0, 0, 9});
  REQUIRE(actors.set_source(spell, {}));
  play(0);
  CHECK_FALSE(is_drawn());
}

TEST_CASE_FIXTURE(Zap, "a beam plays for its Duration, and then ends as Fade says") {
  CHECK(lifetime(create("Default")) == 60);
  CHECK(std::abs(lifetime(create("Fading")) - 89) <= 1);
  CHECK(std::abs(lifetime(create("Once")) - 45) <= 1);
  CHECK(lifetime(create("Plain")) == 600);
}

TEST_CASE_FIXTURE(Zap, "a beam that is hidden still runs out") {
  REQUIRE(actors.set_source(spell, {}));
  CHECK(lifetime(create("Fading")) == 60);
}

TEST_CASE_FIXTURE(Zap, "a beam can be played, stopped and sped up") {
  const Actor beam = create("Waiting");
  play(2);
  CHECK_FALSE(is_drawn());
  REQUIRE(actors.play(beam));
  play(0.5);
  check_drawn({0, 0, 0}, {0, 0, 5});
  SUBCASE("again") {
    REQUIRE(actors.play(beam));
    CHECK(lifetime(beam) == 60);
  }
  SUBCASE("faster") {
    CHECK(actors.set_play_speed(beam, NAN).code() == ErrorCode::invalid_argument);
    REQUIRE(actors.set_play_speed(beam, 2));
    CHECK(lifetime(beam) == 15);
  }
  SUBCASE("stopped") {
    REQUIRE(actors.stop(beam, true));
    CHECK(is_drawn());
    REQUIRE(actors.stop(beam, false));
    CHECK_FALSE(is_drawn());
  }
}

TEST_CASE_FIXTURE(Zap, "the game can bind a beam's ends to scopes and points") {
  const Actor bolt = create("Bolt");
  REQUIRE(segments.set_ends(bolt, {.scope = foe}, {.point = Vector3{1, 2, 3}}));
  play(0.5);
  check_drawn({11, 1, 0}, {1, 2, 3});
  REQUIRE(segments.set_ends(bolt, {}, {}));
  check_drawn({1, 1, 0}, {0, 0, 5});
  CHECK(segments.set_ends(bolt, {foe, Vector3{}}, {}).code() == ErrorCode::invalid_argument);
  CHECK(segments.set_ends(bolt, {}, {.point = Vector3{NAN}}).code() == ErrorCode::invalid_argument);
  CHECK(segments.set_ends(create("Mark"), {}, {}).code() == ErrorCode::wrong_type);
}

TEST_CASE_FIXTURE(Zap, "a beam that is given a host begins there") {
  REQUIRE(actors.create("Plain", create("Mark")));
  play(0.1);
  check_drawn({0, 7, 5}, {0, 0, 5});
}

TEST_CASE_FIXTURE(Zap, "a beam with AttachForwardOnce keeps its first ends") {
  create("Frozen");
  REQUIRE(actors.destroy(hero));
  play(0.5);
  check_drawn({1, 0, 0}, {0, 0, 5});
}

TEST_CASE_FIXTURE(Zap, "a socket that an end lacks is reported once") {
  create("Lost");
  play(0.1);
  CHECK(history() ==
        "created Waver at 0, created Waver at 0, created Lost at 0, missing_socket tail at 0");
  check_drawn({0, 0, 0}, {0, 0, 5});
}

TEST_CASE_FIXTURE(Zap, "the latest action on a model gives beams and impacts their sockets") {
  REQUIRE(actors.set_target(spell, foe));
  const Actor cast = *actors.create("Cast", hero);
  REQUIRE(actors.create("Cast", foe));
  check_near(*segments.ends(cast)->launch, {1, 0, 1});
  check_near(*segments.ends(cast)->impact, {1, 0, 0});
  const Actor beam = create("Plain");
  check_near(*segments.ends(beam)->launch, {1, 0, 1});
  check_near(*segments.ends(beam)->impact, {11, 0, 0});
  REQUIRE(actors.impact(foe));
  check_near(transform(foe, "Ping").origin, {11, 0, 0});

  const Actor punch = *actors.create("Punch", hero);
  play(0);
  check_near(*segments.ends(beam)->launch, {1, 0, 0});
  REQUIRE(actors.kill(punch));
  play(0);
  check_near(*segments.ends(beam)->launch, {1, 0, 1});
}

TEST_CASE_FIXTURE(Zap, "a transient action lasts as long as the rest of its scope") {
  const Scope shot = *actors.play_transient(hero, "Shot");
  CHECK(std::abs(lifetime(actors.find(shot, "Cast")) - 60) <= 1);
  CHECK_FALSE(actors.alive(shot));
}

}  // namespace
}  // namespace kiln::test
