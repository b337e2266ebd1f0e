// What models and their modifiers allocate, and what a refusal does.
#include "model_actors/puppet.h"
#include "support/rationed_allocator.h"

namespace kiln::test {
namespace {

constexpr std::string_view busy_content = R"(
Body:
  Extends: Puppet
  BirthStandDeathAnimation: {BirthAnimation: Z, StandAnimation: X, DeathAnimation: Y}
  UpperBodyRootBone: chest
  Events: [{EventName: step, Animation: X}]
Hero: {Type: GameDataUnit, Model: Body}
Frill: {Type: GameDataActorAdditionModel, Model: Cuff}
Flash: {Type: GameDataActorHighlight, To: Red}
Freeze: {Type: GameDataActorMaterial, PropertyAnimations: [{PropertyName: Frost}]}
Spell:
  Type: GameDataAnimationSequence
  Playbacks: [Y, Z]
  SequenceActors: [Frill, Flash, Freeze]
  SequenceEvents: [begun])";

struct Counted {
  RationedAllocator allocator;
};

struct Busy : Counted, PuppetShow {
  Busy() : PuppetShow(busy_content, {.allocator = &allocator}) {}
};

TEST_CASE_FIXTURE(Busy, "a model that does the same again allocates nothing") {
  const auto live = [&] {
    REQUIRE(animations.play_sequence(body, "Spell"));
    for (int frame = 0; frame < 12; ++frame) {
      start("X", {.priority = frame % 3 + 1, .body_part = BodyPart::upper_body});
      REQUIRE(animations.set_morph_weight(body, "smile", 0.5F));
      world.step(0.25);
      world.frame();
    }
  };
  live();
  live();
  const std::size_t before = allocator.allocations;
  live();
  REQUIRE(actors.kill(hero));
  play(1);
  CHECK_FALSE(actors.alive(hero));
  CHECK(allocator.allocations == before);
}

TEST_CASE_FIXTURE(Busy, "a call whose memory is refused changes nothing") {
  const std::array bones{BoneWeight{"chest"}};
  const Playback clip = start("Z");
  const auto ration = [&](auto call) {
    const std::uint64_t before = world.state_hash();
    for (std::size_t more = 0;; ++more) {
      allocator.allowed = allocator.allocations + more;
      const ErrorCode code = call().code();
      if (code == ErrorCode::none) {
        CHECK(more > 0);
        return;
      }
      REQUIRE(code == ErrorCode::out_of_memory);
      CHECK(world.state_hash() == before);
      CHECK(animations.is_playing(clip));
    }
  };
  ration([&] { return animations.set_alias(body, "walk", "Y"); });
  ration([&] { return animations.set_morph_weight(body, "smile", 1); });
  ration([&] { return animations.create_bone_chain(body, bones); });
  ration([&] { return animations.play(body, "Y", {.priority = 1}); });
  ration([&] { return animations.play_sequence(body, "Spell"); });
}

TEST_CASE_FIXTURE(Busy, "a sequence's actor that cannot be created is reported") {
  REQUIRE(animations.play_sequence(body, "Spell"));
  allocator.allowed = allocator.allocations;
  play(0.25);
  CHECK(told().find("warning") != std::string::npos);
  CHECK_FALSE(actors.find(hero, "Frill"));
  check_near(hand(), clip_y(0.25F));
}

}  // namespace
}  // namespace kiln::test
