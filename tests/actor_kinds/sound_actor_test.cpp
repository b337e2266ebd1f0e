#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <vector>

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
Default: {Type: GameDataActorSound, Sound: [Beep]}
Song: {Extends: Beep, Category: Music}
Radio: {Extends: Flat, Sound: [Song]}
Pair: {Extends: Round, MaxInstanceCount: 2, KillOnFinish: true}
Crowd: {Extends: Hum, RolloffFactor: 1, MaxAudibleCount: 2}
Solo: {Extends: Crowd, MaxAudibleCount: 1}
Rest: {Extends: Round, Sound: [{Link: null}, Beep]}
Place: {Type: GameDataActorSite}
Mute: {Type: GameDataActorSound, IsTransient: true})") {}

  Voice voice() {
    const Frame frame = world.frame();
    REQUIRE_FALSE(frame.voices.empty());
    return frame.voices.back();
  }
  Actor sound(Id id, float distance = 0) {
    return actors.find(spawn(id, {.transform = {{distance, 0, 0}}}), id);
  }
  /// In hundredths, of each actor in turn; -1 for one with no voice.
  std::vector<long> gains(const std::vector<Actor>& wanted) {
    const std::span<const Voice> voices = world.frame().voices;
    std::vector<long> found;
    for (const Actor actor : wanted) {
      const auto own = std::ranges::find(voices, actor, &Voice::actor);
      found.push_back(own != voices.end() ? std::lround(own->gain * 100) : -1);
    }
    return found;
  }

  Sounds sounds = world.sounds();
};

TEST_CASE_FIXTURE(Sounding, "a sound plays LoopCount times, or for ever") {
  spawn("Twice");
  play(0.25);
  CHECK(voice().repeats);
  CHECK(voice().laps == 0);
  CHECK(voice().total_laps == 1);
  play(0.5);
  CHECK(voice().time == Approx(0.25));
  CHECK(voice().laps == 1);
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
  CHECK(voice().laps == 50);
  CHECK(voice().total_laps == UINT64_MAX);
  CHECK(voice().repeats);
}

TEST_CASE_FIXTURE(Sounding, "gain falls with distance from the listener, unless the sound is 2D") {
  spawn("Hum", {.transform = {{5, 0, 0}}});
  CHECK(voice().gain == Approx(0.25));
  REQUIRE(world.sounds().set_listener({20, 0, 0}));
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

TEST_CASE_FIXTURE(Sounding, "by default a sound loops, and falls off by a power of 4 over 500 m") {
  sound("Default", 250);
  play(2);
  CHECK(voice().gain == Approx(1.0 / 16));
  CHECK(voice().repeats);
  CHECK_FALSE(voice().is_2d);
  check_near(voice().position, {250, 0, 0});
}

TEST_CASE_FIXTURE(Sounding, "an entry without a link is a turn of silence") {
  CHECK(gains({sound("Rest"), sound("Rest")}) == std::vector<long>{-1, 100});
}

TEST_CASE_FIXTURE(Sounding, "stop fades a sound or cuts it, as it is told") {
  const Actor faded = sound("Music");
  const Actor cut = sound("Music");
  play(1);
  REQUIRE(actors.stop(faded, true));
  REQUIRE(actors.stop(cut, false));
  play(0.5);
  CHECK(gains({faded, cut}) == std::vector<long>{25, -1});
  play(0.5);
  CHECK(world.frame().voices.empty());
  REQUIRE(actors.play(faded));
  play(0.5);
  CHECK(gains({faded}) == std::vector<long>{25});
}

TEST_CASE_FIXTURE(Sounding, "speed multiplies a sound's time, and reaches the mixer") {
  const Actor twice = sound("Twice");
  REQUIRE(actors.set_play_speed(twice, 2));
  play(0.1);
  CHECK(voice().time == Approx(0.2));
  CHECK(voice().speed == 2);
  play(1);
  CHECK(history() == "created Twice at 0, destroyed Twice at 30");
  sound("Twice");
  CHECK(voice().speed == 1);
}

TEST_CASE_FIXTURE(Sounding, "a paused sound still fades out") {
  const Actor music = sound("Music");
  play(1);
  REQUIRE(actors.set_play_speed(music, 0));
  REQUIRE(actors.kill(music));
  play(1);
  CHECK_FALSE(actors.alive(music));
}

TEST_CASE_FIXTURE(Sounding, "the actor's volume and its category's multiply the gain") {
  const Actor radio = sound("Radio");
  const Actor flat = sound("Flat");
  REQUIRE(sounds.set_volume(radio, 0.5F));
  REQUIRE(sounds.set_category_volume(content::SoundCategory::music, 0.4F));
  CHECK(gains({radio, flat, sound("Radio")}) == std::vector<long>{20, 100, 40});
  CHECK(*sounds.volume(radio) == 0.5F);
  CHECK(*sounds.category_volume(content::SoundCategory::music) == 0.4F);
  CHECK(*sounds.category_volume(content::SoundCategory::voice) == 1);
}

TEST_CASE_FIXTURE(Sounding, "a muted sound plays on in silence, and keeps its volume") {
  const Actor flat = sound("Flat");
  REQUIRE(sounds.set_volume(flat, 0.5F));
  REQUIRE(sounds.set_muted(flat, true));
  play(0.25);
  CHECK(sounds.is_muted(flat));
  CHECK(voice().gain == 0);
  REQUIRE(sounds.set_muted(flat, false));
  CHECK(voice().gain == 0.5F);
  CHECK(voice().time == Approx(0.25));

  REQUIRE(sounds.set_muted(flat, true));
  REQUIRE(actors.destroy(flat));
  CHECK(gains({sound("Flat")}) == std::vector<long>{100});
}

TEST_CASE_FIXTURE(Sounding, "sounds beyond MaxInstanceCount do not play, and take no turn") {
  const Actor first = sound("Pair");
  const Actor second = sound("Pair");
  const Actor third = sound("Pair");
  CHECK(gains({first, second, third, sound("Hum")}) == std::vector<long>{100, 100, -1, 100});
  play(0.05);
  CHECK_FALSE(actors.alive(third));
  REQUIRE(actors.destroy(second));
  sound("Pair");
  CHECK(voice().sound.name == "Beep");
  // One that plays again takes its own place.
  REQUIRE(actors.play(first));
  CHECK(gains({first, sound("Pair")}) == std::vector<long>{100, -1});
  REQUIRE(actors.stop(first, false));
  CHECK(gains({sound("Pair")}) == std::vector<long>{100});
}

TEST_CASE_FIXTURE(Sounding, "beyond MaxAudibleCount only the loudest, then the oldest, are heard") {
  const std::vector all{sound("Crowd", 8), sound("Solo"), sound("Crowd", 2), sound("Solo"),
                        sound("Crowd", 5)};
  CHECK(gains(all) == std::vector<long>{0, 100, 80, 0, 50});
  REQUIRE(sounds.set_listener({9, 0, 0}));
  CHECK(gains(all) == std::vector<long>{90, 10, 0, 0, 60});
  REQUIRE(sounds.set_muted(all[0], true));
  REQUIRE(actors.stop(all[1], false));
  CHECK(gains(all) == std::vector<long>{0, -1, 30, 10, 60});
}

TEST_CASE_FIXTURE(Sounding, "a wrong volume, category or actor is refused") {
  const Actor flat = sound("Flat");
  for (const float volume : {-1.0F, 1001.0F, std::nanf("")}) {
    CHECK(sounds.set_volume(flat, volume).code() == ErrorCode::invalid_argument);
    CHECK(sounds.set_category_volume(content::SoundCategory::foley, volume).code() ==
          ErrorCode::invalid_argument);
  }
  CHECK(voice().gain == 1);
  CHECK(sounds.set_category_volume(content::SoundCategory{99}, 1).code() ==
        ErrorCode::invalid_argument);
  CHECK(std::string(sounds.set_muted(sound("Place"), true).message()) ==
        "`Place` is a GameDataActorSite, not a GameDataActorSound");
  CHECK(sounds.volume({}).code() == ErrorCode::stale_handle);
  CHECK_FALSE(sounds.is_muted({}));
}

}  // namespace
}  // namespace kiln::test
