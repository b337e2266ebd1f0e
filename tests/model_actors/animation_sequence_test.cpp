#include "model_actors/puppet.h"

namespace kiln::test {
namespace {

struct Choreographed : PuppetShow {
  Choreographed()
      : PuppetShow(R"(
Body:
  Extends: Puppet
  BirthStandDeathAnimation: {StandAnimation: X}
  UpperBodyRootBone: chest
Hero: {Type: GameDataUnit, Model: Body}
Loud:
  Extends: Puppet
  Events:
    - {EventName: early, Animation: Y, StartingTime: 0.1}
    - {EventName: within, Animation: Y, StartingTime: 0.6}
    - {EventName: late, Animation: Y, StartingTime: 0.9}
Crier: {Extends: Hero, Model: Loud}
Ring: {Type: GameDataActorSite, Socket: hand}
Halo: {Type: GameDataActorSite}
Flash: {Type: GameDataActorHighlight, To: Red, Duration: 0.5, IsTransient: true}
Combo:
  Type: GameDataAnimationSequence
  Playbacks:
    - {AnimationRaw: Y, StartOffset: 0.25, SliceDuration: 0.5, Scale: 2, BlendIn: 0}
    - {AnimationRaw: Z, PlaybackDuration: 1.5, BlendIn: 0.5, BlendOut: 0.4}
Shuffle:
  Type: GameDataAnimationSequence
  Playbacks:
    - {AnimationRaw: Y, StartOffset: 0.5, SliceDuration: 0.25, IsLooping: true, PlaybackDuration: 0.7}
    - {AnimationRaw: Z, IsLooping: true}
Charge:
  Type: GameDataAnimationSequence
  Playbacks: [{AnimationRaw: Y, SliceDuration: 0.5}, Z]
  SequenceActors: [{Actor: Halo, SpawnOffset: 0.25, Duration: 0.5}]
  SequenceEvents:
    - {EventKey: after, Offset: 2}
    - {EventKey: drawn, Offset: 0.5, PauseSequence: true}
    - {EventKey: too, Offset: 0.5}
    - begun
Spell:
  Type: GameDataAnimationSequence
  Playbacks: [Y]
  SequenceActors:
    - {Actor: Ring, SpawnOffset: 0.25}
    - {Actor: Halo, SpawnOffset: 0.5, Duration: 1}
    - {Actor: Flash, SpawnOffset: 0.75}
Joined:
  Type: GameDataAnimationSequence
  Playbacks: [{AnimationRaw: Y, StartOffset: 0.2, SliceDuration: 0.4}, {AnimationRaw: Y, StartOffset: 0.6}]
Rounded:
  Extends: Joined
  Playbacks:
    - {AnimationRaw: Y, StartOffset: 0.2, SliceDuration: 0.4, IsLooping: true, PlaybackDuration: 0.4}
    - {AnimationRaw: Y, StartOffset: 0.6}
Leaping:
  Extends: Joined
  Playbacks: [{AnimationRaw: Y, SliceDuration: 0.05, PlaybackDuration: 0.4}, {AnimationRaw: Y, StartOffset: 0.6}]
Swim: {Type: GameDataAnimationSequence, Playbacks: [Y, Dive]})") {}

  Playback run(Id sequence, const AnimationSequenceOptions& options = {}) {
    return succeeded(animations.play_sequence(body, sequence, options));
  }
};

TEST_CASE_FIXTURE(Choreographed, "a sequence plays its slices in turn, with their own fades") {
  const Playback combo = run("Combo");
  play(0.1);
  check_near(hand(), clip_y(0.25F + 2 * 0.1F));
  play(0.4);
  check_near(hand(), lerp(clip_y(0.75F), clip_z(0.25F), 0.5F));
  play(1);
  check_near(hand(), clip_z(1));
  play(0.25);
  CHECK_FALSE(animations.is_playing(combo));
  play(0.1);
  check_near(hand(), lerp(clip_z(1), clip_x(0.85F), 0.25F));
}

TEST_CASE_FIXTURE(Choreographed, "a slice loops for its duration, or else for ever") {
  const Playback shuffle = run("Shuffle");
  play(0.6);
  check_near(hand(), clip_y(0.5F + 0.1F));
  play(3.35);
  check_near(hand(), clip_z(0.25F));
  REQUIRE(animations.stop(shuffle));
  CHECK(animations.showing(body)->clip == "X");
}

TEST_CASE_FIXTURE(Choreographed, "a slice tells only the model's events that lie within it") {
  body = actors.model(spawn("Crier"));
  run("Shuffle");
  play(1);
  CHECK(told() ==
        "created Loud at 0, animation within at 6, animation within at 21, animation within at 36");
}

TEST_CASE_FIXTURE(Choreographed, "a sequence has a speed, a layer, a priority and a body part") {
  run("Combo", {.speed = 7,
                .layer = AnimationLayer::rollback,
                .priority = 1,
                .body_part = BodyPart::lower_body});
  start("Y", {.layer = AnimationLayer::rollback, .body_part = BodyPart::lower_body});
  play(0.1);
  // What the first slice leaves of a step is carried into the second.
  CHECK(animations.showing(body, BodyPart::lower_body)->clip == "Z");
  CHECK(animations.showing(body, BodyPart::lower_body)->clip_time == doctest::Approx(0.7 - 0.25));
  check_near(hand(), clip_x(0.1F));
}

TEST_CASE_FIXTURE(Choreographed, "a sequence waits at an event until it is resumed") {
  const Playback charge = run("Charge");
  play(1);
  check_near(hand(), clip_y(0.5F));
  CHECK(animations.state(charge)->paused);
  REQUIRE(animations.resume(charge));
  play(0.5);
  check_near(hand(), clip_z(0.5F));
  play(0.75);
  check_near(hand(), clip_x(0.25F));
  CHECK(animations.is_playing(charge));
  play(0.25);
  CHECK_FALSE(animations.is_playing(charge));
  CHECK(told() ==
        "sequence_event begun at 1, created Halo at 15, sequence_event drawn at 30, "
        "sequence_event too at 30, destroyed Halo at 75, sequence_event after at 150");
}

TEST_CASE_FIXTURE(Choreographed, "a fast sequence stops exactly at its pause") {
  const Playback charge = run("Charge", {.speed = 1000});
  play(0.25);
  CHECK(animations.state(charge)->clip == "Y");
  check_near(hand(), clip_y(0.5F));
  CHECK(told().find("after") == std::string::npos);
}

TEST_CASE_FIXTURE(Choreographed, "an actor stays for its duration, or until the sequence ends") {
  run("Spell", {.speed = 0.5F});
  play(0.5);
  check_near(transform(hero, "Ring").origin, clip_y(0.25F));
  play(3);
  CHECK(told() ==
        "created Ring at 30, created Halo at 60, created Flash at 90, destroyed Ring at 120, "
        "destroyed Flash at 120, destroyed Halo at 180");
}

TEST_CASE_FIXTURE(Choreographed, "an actor that ends by itself outlasts the sequence") {
  run("Spell");
  play(1.2);
  CHECK(actors.find(hero, "Flash"));
  play(0.05);
  CHECK_FALSE(actors.find(hero, "Flash"));
}

TEST_CASE_FIXTURE(Choreographed,
                  "a sequence that is cut short ends its actors, and makes no more") {
  const Playback spell = run("Spell");
  play(0.5);
  SUBCASE("stopped") {
    REQUIRE(animations.stop(spell));
  }
  SUBCASE("replaced") {
    start("Z");
  }
  SUBCASE("killed") {
    REQUIRE(animations.set_life_clips(body, {.death = "Z"}));
    REQUIRE(actors.kill(body));
  }
  play(0.5);
  CHECK(told() ==
        "created Ring at 15, created Halo at 30, destroyed Ring at 31, destroyed Halo at 31");
}

TEST_CASE_FIXTURE(Choreographed, "a sequence is refused if the model lacks one of its clips") {
  CHECK(std::string(animations.play_sequence(body, "Swim").message()) ==
        "the model `Body` has no clip `Dive`");
  CHECK(animations.play_sequence(body, "Ring").code() == ErrorCode::wrong_type);
}

TEST_CASE_FIXTURE(Choreographed, "an event between two slices is told once") {
  Id sequence;
  SUBCASE("the second goes on from the first") {
    sequence = "Joined";
  }
  SUBCASE("the first loops") {
    sequence = "Rounded";
  }
  SUBCASE("the first ends elsewhere") {
    sequence = "Leaping";
  }
  REQUIRE(animations.play_sequence(actors.model(spawn("Crier")), sequence));
  play(1);
  CHECK(told() == "created Loud at 0, animation within at 24, animation late at 42");
}

}  // namespace
}  // namespace kiln::test
