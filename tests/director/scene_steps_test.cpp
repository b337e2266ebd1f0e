#include "director/show.h"
#include "kiln/animations.h"
#include "math/vector.h"

namespace kiln::test {
namespace {

std::string with_props(const std::string& sequence) {
  return sequence + R"(
Hero: {Type: GameDataUnit, Model: Figure}
Drops: {Type: GameDataActorParticle, Particle: Drip, Socket: hand}
Hum: {Type: GameDataActorSound, Sound: [Beep]}
Once: {Extends: Hum, LoopCount: 1}
Combo: {Type: GameDataAnimationSequence, Playbacks: [Rise]}
Crate: {Type: GameDataPrefab, Root: {Children: {Lid: {Position: [0, 1, 0]}}}}
)";
}

/// Its source is a unit.
struct UnitShow : Show {
  explicit UnitShow(const std::string& sequence) : Show(with_props(sequence)) {
    source = actors.entity(hero);
    pass(1);
  }
  Scope hero = spawn("Hero", {.transform = {.position = {0, 5, 0}}});
};

TEST_CASE("a transient plays on the source's unit, for its duration") {
  UnitShow show(sequence_of("{PlayTransient: {Link: Drops, Duration: 0.25s, Wait: true}}"));
  show.start();
  CHECK(show.pass(2) == "created Drops at 2");
  const Actor drops = show.actors.first_child(show.actors.model(show.hero));
  check_near(granted(show.actors.transform(drops)).origin, {1, 5, 0});
  CHECK(show.pass(60) == "destroyed Drops at 16, completed S at 17");
}

TEST_CASE("a sound or a sound actor is heard at the source, or at the origin without one") {
  for (const char* sound : {"Beep", "Once"}) {
    Show show(with_props(sequence_of(fmt::format("{{PlaySound: {}}}", sound))));
    show.start();
    REQUIRE(show.sequences.play("S"));
    show.pass(2);
    const Frame frame = show.world.frame();
    REQUIRE(frame.voices.size() == 2);
    check_near(frame.voices[0].position + frame.voices[1].position, {1, 2, 3});
    show.pass(30);
    CHECK(show.world.frame().voices.empty());
  }
}

TEST_CASE("cancelling stops what a step waits for, and nothing else") {
  Show show(with_props(sequence_of("{PlaySound: Boop}, {PlaySound: {Link: Once, Wait: true}}")));
  const SequenceRun run = show.start();
  show.pass(5);
  show.runner.stop(run);
  show.pass(2);
  CHECK(show.world.frame().voices.size() == 1);
}

TEST_CASE("a slot is set, kept, restarted and cleared") {
  Show show(with_props(sequence_of(
      "{SetSlot: {Slot: mood, Actor: Hum}}, {Wait: 1}, {SetSlot: {Slot: mood, Actor: Hum}}, {Wait: "
      "1}, "
      "{SetSlot: {Slot: mood, Actor: Hum, Restart: true}}, {Wait: 1}, {ClearSlot: mood}")));
  show.start();
  CHECK(show.pass(119) == "created Hum at 1");
  CHECK(show.actors.slot(show.actors.scope_of(show.source), "mood")->id == Id("Hum"));
  CHECK(show.pass(1) == "created Hum at 120, destroyed Hum at 120");
  CHECK(show.pass(60) == "destroyed Hum at 180, completed S at 180");
}

TEST_CASE("an animation plays on the source's model, and may be waited for") {
  for (const char* animation : {"Clip: Wave, Speed: 2", "Link: Combo"}) {
    UnitShow show(sequence_of(fmt::format("{{PlayAnimation: {{{}, Wait: true}}}}", animation)));
    show.start();
    CHECK(show.pass(60) == "completed S at 32");
  }
}

TEST_CASE("a looping clip plays in its part and layer until that is stopped") {
  UnitShow show(sequence_of(
      "{PlayAnimation: {Clip: Rise, IsLooping: true, LogicLayer: Unrestricted, BodyPart: "
      "UpperBody, Priority: 2}}, "
      "{PlayAnimation: {Clip: Wave, IsLooping: true, LogicLayer: Unrestricted, Priority: 1}}, "
      "{StopAnimation: Normal}, {Wait: 2}, {StopAnimation: Unrestricted}"));
  const auto showing = [&](BodyPart part) {
    return show.world.animations()
        .showing(show.actors.model(show.hero), part)
        .value_or(PlaybackState{})
        .clip;
  };
  REQUIRE(show.world.animations().set_upper_body_root(show.actors.model(show.hero), "hand"));
  show.start();
  CHECK(show.pass(100).empty());
  CHECK(showing(BodyPart::upper_body) == "Rise");
  CHECK(showing(BodyPart::lower_body) == "Wave");
  show.pass(60);
  CHECK(showing(BodyPart::upper_body).empty());
}

TEST_CASE("a missing model is a warning, and a missing clip or entity fails the step") {
  Show bare(sequence_of(
      "{PlayAnimation: {Clip: Wave, Wait: true}}, {Tween: {Entity: ./Lid, Scale: [2, 2, 2], "
      "Duration: 1}}",
      "{Tween: {Entity: ./Lid, Scale: [1, 1, 1], Duration: 0}}, {ClearSlot: mood}, {Free: ./Lid}"));
  bare.start();
  CHECK(bare.pass(1) ==
        "warning sequence `S`, step `PlayAnimation`: the entity has no model to animate at 1, "
        "warning sequence `S`, step `Tween`: there is no entity `./Lid` at 1, cancelled S at 1");
  UnitShow unit(sequence_of("{PlayAnimation: Dance}"));
  unit.start();
  CHECK(unit.pass(1).ends_with("cancelled S at 2"));
}

TEST_CASE("a prefab is spawned as seen from the source, or attached to it") {
  Show show(with_props(sequence_of(
      "{Spawn: {Prefab: Crate, Position: [1, 0, 0], Rotation: [0, 90, 0], Scale: [1, 3, 1]}}, "
      "{Spawn: {Prefab: Crate, Name: top, Entity: Crate/Lid, Attach: true}}")));
  REQUIRE(show.entities.set_local_transform(
      show.source, {{1, 2, 3}, {0, 0.70710678F, 0, 0.70710678F}, {2, 2, 2}}));
  show.start();
  CHECK(show.pass(1) == "completed S at 1");
  check_near(show.place("Crate").origin, {1, 2, 1});
  check_near(show.place("Crate").x, {-1, 0, 0});
  check_near(show.place("Crate/Lid/Crate").origin, {1, 5, 1});
}

TEST_CASE("each run frees all that it spawned under a name, and nothing of another's") {
  Show show(
      with_props(sequence_of("{Repeat: {Count: 9, Steps: [{Spawn: Crate}]}}, {Spawn: {Prefab: "
                             "Crate, Name: kept}}, {Wait: 1}",
                             "{Free: Crate}")));
  const SequenceRun first = show.start();
  show.start();
  show.pass(1);
  CHECK(show.entities.count() == 1 + 2 * 20);
  show.runner.stop(first);
  show.pass(1);
  CHECK(show.entities.count() == 1 + 2 * 11);
}

TEST_CASE("a sequence may free its own source, and still completes") {
  Show show(sequence_of("{Free: .}, {Publish: Gone}"));
  show.start();
  CHECK(show.pass(2) == "publish Gone at 1, completed S at 1");
  CHECK_FALSE(show.entities.alive(show.source));
}

TEST_CASE("a tween follows its easing, and ends exactly") {
  const std::pair<const char*, float> quarters[] = {
      {"Linear", 0.25F}, {"In", 0.0625F}, {"Out", 0.4375F}, {"InOut", 0.15625F}};
  for (const auto& [easing, part] : quarters) {
    Show show(sequence_of(
        fmt::format("{{Tween: {{Position: [9, 2, 0.1], Duration: 1s, Easing: {}}}}}", easing)));
    show.start();
    show.pass(15);
    CHECK(show.place("Source").origin.x == doctest::Approx(1 + 8 * part));
    CHECK(show.pass(45) == "completed S at 60");
    CHECK(show.place("Source").origin.z == 0.1F);
  }
}

TEST_CASE("tweens of one entity run side by side, and a turn takes the short way at an even pace") {
  Show show(sequence_of(
      "{Parallel: [{Tween: {Entity: /Source, Rotation: [0, 0, 240], Duration: 1}}, "
      "{Tween: {Position: [4, 0, 0], Scale: [5, 1, 1], Relative: true, Duration: 1}}]}"));
  show.start();
  show.pass(15);
  check_near(show.place("Source").origin, {2, 2, 3});
  check_near(show.place("Source").x, {std::sqrt(3.0F), -1, 0});
}

TEST_CASE("a tween fails when its entity is freed, and names it") {
  Show show(
      with_props(sequence_of("{Spawn: Crate}, {Parallel: [{Tween: {Entity: Crate/Lid, Scale: [2, "
                             "2, 2], Duration: 1}}, {Free: Crate}]}")));
  show.start();
  CHECK(
      show.pass(2) ==
      "warning sequence `S`, step `Tween`: the entity `Crate/Lid` is gone at 2, cancelled S at 2");
}

}  // namespace
}  // namespace kiln::test
