#include <doctest/doctest.h>

#include "kiln/sounds.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

using doctest::Approx;

struct Sounding : Scenario {
  Sounding()
      : Scenario(R"(
Hum: {Type: GameDataActorSound, Sound: [Beep], RolloffFactor: 2, CutoffDistance: 10}
Flat: {Extends: Hum, Is2D: true}
Twice: {Extends: Hum, LoopCount: 2, IsTransient: true}
Once: {Extends: Hum, ForceOneShot: true, KillOnFinish: true}
Swell: {Extends: Beep, FadeTime: 1, VolumeFactor: 0.5}
Music: {Extends: Hum, Sound: [Swell]}
Dice: {Extends: Hum, AutoPlay: false, Sound: [{Link: Beep, Weight: 3}, Boop]}
Round: {Extends: Hum, PlayMode: Sequential, Sound: [Beep, Boop]}
Theme: {Extends: Beep, LoopStart: 0.1s, LoopEnd: 0.3s}
Endless: {Extends: Hum, Sound: [Theme]}
Thrice: {Extends: Endless, LoopCount: 3, IsTransient: true}
Mute: {Type: GameDataActorSound, IsTransient: true})") {}

  Voice voice() {
    const Frame frame = world.frame();
    REQUIRE_FALSE(frame.voices.empty());
    return frame.voices.back();
  }
};

TEST_CASE_FIXTURE(Sounding, "a sound plays LoopCount times, or for ever") {
  spawn("Twice");
  play(0.25);
  CHECK(voice().repeats);
  play(0.5);
  CHECK(voice().time == Approx(0.25));
  CHECK_FALSE(voice().repeats);
  spawn("Once");
  spawn("Hum");
  play(5);
  CHECK(history() ==
        "created Twice at 0, created Once at 45, created Hum at 45, destroyed Twice at 60, "
        "destroyed Once at 75");
  CHECK(voice().repeats);
}

TEST_CASE_FIXTURE(Sounding, "a sound with loop points plays its intro, its loop and then its end") {
  spawn("Thrice");
  for (const double time : {0.05, 0.25, 0.25, 0.25, 0.45}) {
    play(time == 0.05 ? 0.05 : 0.2);
    CHECK(voice().time == Approx(time));
  }
  CHECK_FALSE(voice().repeats);
  play(0.15);
  CHECK(history() == "created Thrice at 0, destroyed Thrice at 54");
  spawn("Endless");
  play(10.15);
  CHECK(voice().time == Approx(0.15));
  CHECK(voice().repeats);
}

TEST_CASE_FIXTURE(Sounding, "gain falls with distance from the listener, unless the sound is 2D") {
  spawn("Hum", {.transform = {{5, 0, 0}}});
  CHECK(voice().gain == Approx(0.25));
  REQUIRE(scenario.world.sounds().set_listener({20, 0, 0}));
  CHECK(voice().gain == 0);
  spawn("Flat");
  CHECK(voice().gain == 1);
  CHECK(voice().is_2d);
}

TEST_CASE_FIXTURE(Sounding, "a sound fades in, and out when it is killed") {
  const Scope music = spawn("Music");
  play(0.5);
  CHECK(voice().gain == Approx(0.25));
  play(1.5);
  CHECK(voice().gain == Approx(0.5));
  REQUIRE(actors.kill(music));
  play(0.75);
  CHECK(voice().gain == Approx(0.125));
  play(1);
  CHECK(history() == "created Music at 0, destroyed Music at 180");
}

TEST_CASE_FIXTURE(Sounding, "sounds are picked by weight, and each play is a new voice") {
  const Actor dice = actors.find(spawn("Dice"), "Dice");
  CHECK(world.frame().voices.empty());
  int beeps = 0;
  for (int play = 0; play < 2000; ++play) {
    REQUIRE(actors.play(dice));
    beeps += voice().sound == Id("Beep") ? 1 : 0;
  }
  CHECK(beeps == Approx(1500).epsilon(0.05));
  CHECK(voice().serial == 2000);
  REQUIRE(actors.stop(dice, false));
  CHECK(world.frame().voices.empty());
}

TEST_CASE_FIXTURE(Sounding, "sequential sounds take turns across actors") {
  for (const char* expected : {"Beep", "Boop", "Beep"}) {
    spawn("Round");
    CHECK(voice().sound.name == expected);
  }
}

TEST_CASE_FIXTURE(Sounding, "an actor with no sound finishes at once") {
  spawn("Mute");
  play(0.1);
  CHECK(history() == "created Mute at 0, destroyed Mute at 1");
}

}  // namespace
}  // namespace kiln::test
