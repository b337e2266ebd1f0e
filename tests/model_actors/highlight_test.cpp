#include "model_actors/puppet.h"

namespace kiln::test {
namespace {

struct Highlighted : PuppetShow {
  Highlighted()
      : PuppetShow(R"(
Hero: {Type: GameDataUnit, Model: Arm}
Sleeve: {Type: GameDataActorAdditionModel, Model: Arm}
Redden: {Type: GameDataActorHighlight, To: [1, 0, 0, 1]}
Fierce: {Extends: Redden, Weight: 3}
Red: {Extends: Redden, Duration: 0}
Faint: {Extends: Red, Weight: 0.25}
Blue: {Extends: Red, To: {Value: [0, 0, 1, 1], Weight: 1.5}, Weight: 2}
Ramp: {Type: GameDataActorHighlight, From: [0, 0, 0, 0], To: [4, 0, 0, 1], Duration: 0.5}
Swell: {Extends: Ramp, From: {Weight: 0}}
Twice: {Extends: Ramp, RepeatBehavior: 2}
Partly: {Extends: Ramp, RepeatBehavior: 1.5}
Pulse: {Extends: Twice, AutoReverse: true, IsTransient: true}
Timed: {Extends: Pulse, RepeatBehavior: 1.25s}
Endless: {Extends: Ramp, AutoReverse: true, RepeatBehavior: Forever})") {}

  Vector3 color(Actor actor) {
    const Color drawn = draw_of(actor).color;
    return {drawn.r, drawn.g, drawn.b};
  }
  /// Checks how far a `Ramp` is after each further time.
  void check_ramp(std::initializer_list<std::pair<double, float>> shares) {
    for (const auto& [seconds, share] : shares) {
      play(seconds);
      check_near(color(body), {4 * share, 0, 0});
      CHECK(draw_of(body).color.a == doctest::Approx(share));
    }
  }
};

TEST_CASE_FIXTURE(Highlighted, "a highlight goes from From to To, and holds that until it goes") {
  check_near(color(body), {1, 1, 1});
  const Actor ramp = add("Ramp");
  check_ramp({{0, 0}, {0.1, 0.2F}, {0.4, 1}, {1, 1}});
  REQUIRE(actors.kill(ramp));
  CHECK_FALSE(actors.alive(ramp));
  check_near(color(body), {1, 1, 1});
}

TEST_CASE_FIXTURE(Highlighted, "without From it begins at its host's present colour") {
  SUBCASE("which is white") {
    add("Fierce");
    play(0.5);
    check_near(color(body), {1, 0.5F, 0.5F});
  }
  SUBCASE("which is another highlight's") {
    add("Blue");
    add("Redden");
    check_near(color(body), {0, 0, 1});
    play(0.5);
    check_near(color(body), Vector3{0.5F, 0, 3} / 3.5F);
  }
}

TEST_CASE_FIXTURE(Highlighted, "highlights mix as a weighted average, and the host has the rest") {
  add("Faint");
  check_near(color(body), {1, 0.75F, 0.75F});
  add("Red");
  add("Blue");
  check_near(color(body), Vector3{0.25F + 1, 0, 1.5F * 2} / 4.25F);
}

TEST_CASE_FIXTURE(Highlighted, "a mixer's weight moves along with its colour") {
  add("Swell");
  play(0.25);
  check_near(color(body), lerp({1, 1, 1}, {2, 0, 0}, 0.5F));
}

TEST_CASE_FIXTURE(Highlighted, "a highlight repeats a number of times, for a time, or for ever") {
  SUBCASE("twice") {
    add("Twice");
    check_ramp({{0.6, 0.2F}, {0.4, 1}, {0.3, 1}});
  }
  SUBCASE("once and a half") {
    add("Partly");
    check_ramp({{0.6, 0.2F}, {1, 0.5F}});
  }
  SUBCASE("there and back, twice") {
    add("Pulse");
    check_ramp({{0.5, 1}, {0.1, 0.8F}, {0.5, 0.2F}});
    play(1);
    CHECK(told() == "created Pulse at 0, destroyed Pulse at 120");
  }
  SUBCASE("for a time") {
    add("Timed");
    play(2);
    CHECK(told() == "created Timed at 0, destroyed Timed at 75");
  }
  SUBCASE("for ever, and faster") {
    REQUIRE(actors.set_play_speed(add("Endless"), 50));
    check_ramp({{1.0 / 60, 1.0F / 3}, {2, 1.0F / 3}});
  }
}

TEST_CASE_FIXTURE(Highlighted, "an addition has its host's highlights, and its own besides") {
  const Actor sleeve = add("Sleeve");
  add("Red");
  check_near(color(sleeve), {1, 0, 0});
  REQUIRE(actors.create("Blue", sleeve));
  check_near(color(sleeve), {0.25F, 0, 0.75F});
  check_near(color(body), {1, 0, 0});
}

}  // namespace
}  // namespace kiln::test
