// What plays goes on after the packs have changed.
#include "math/transform.h"
#include "model_actors/puppet.h"

namespace kiln::test {
namespace {

constexpr std::string_view before_reload = R"(
Body: {Extends: Puppet, BirthStandDeathAnimation: {StandAnimation: X}}
Hero: {Type: GameDataUnit, Model: Body}
Waver: {Type: GameDataUnit, Model: Arm, ActorArray: [Wear]}
Wear: {Type: GameDataActorAdditionModel, Model: Arm}
Guest: {Type: GameDataActorModel, Model: Body}
Spell: {Type: GameDataAnimationSequence, Playbacks: [Y], SequenceEvents: [begun]}
Cast: {Type: GameDataAnimationBracket, BirthStandDeathAnimation: {StandAnimation: Y}}
Glow: {Type: GameDataActorHighlight, To: [1, 0, 0, 1]}
Freeze: {Type: GameDataActorMaterial, IntroDuration: 1})";

/// The body's clips are in another order, and `Z` has gone.
constexpr std::string_view after_reload = R"(
Body:
  Extends: Puppet
  Clips: {A: {Take: Z}, Y: {Take: Y}, X: {Take: X}}
  BirthStandDeathAnimation: {StandAnimation: X}
  AssetLayerScale: 2
Hero: {Type: GameDataUnit, Model: Body}
Limb: {Extends: Arm, AssetLayerScale: 2}
Waver: {Type: GameDataUnit, Model: Limb, ActorArray: [Wear]}
Wear: {Type: GameDataActorAdditionModel, Model: Cuff}
Guest: {Type: GameDataActorModel, Model: Body, IsTransient: true}
Spell:
  Type: GameDataAnimationSequence
  Playbacks: [Y, A]
  SequenceEvents: [begun, {EventKey: added, Offset: 0.5}]
Glow: {Type: GameDataActorHighlight, To: [0, 0, 1, 1]}
Ice: {Type: GameDataMaterial}
Freeze:
  Type: GameDataActorMaterial
  Material: Ice
  IntroDuration: 1
  PropertyAnimations: [{PropertyName: Frost, EndValue: 8}])";

struct Reloaded : PuppetShow {
  Reloaded() : PuppetShow(before_reload) {}

  /// Lets a quarter of a second pass on each side of the reload.
  void pass_reload() {
    play(0.25);
    reload(after_reload);
    play(0.25);
  }
};

TEST_CASE_FIXTURE(Reloaded, "clips and their fade go on by name in the new model") {
  const Playback clip = start("Y", {.blend_in = 1});
  play(0.25);
  reload(after_reload);
  check_near(hand() / 2, lerp(clip_x(0.25F), clip_y(0.25F), 0.25F));
  play(0.25);
  check_near(hand() / 2, lerp(clip_x(0.5F), clip_y(0.5F), 0.5F));
  CHECK(animations.state(clip)->clip == "Y");
}

TEST_CASE_FIXTURE(Reloaded, "a playback whose clip or definition has gone ends") {
  const Playback cast = succeeded(animations.play_bracket(body, "Cast"));
  const Playback hidden = start("Z", {.looping = true, .priority = -1});
  pass_reload();
  for (const Playback playback : {cast, hidden}) {
    CHECK_FALSE(animations.is_playing(playback));
  }
  check_near(hand() / 2, clip_x(0.5F));
}

TEST_CASE_FIXTURE(Reloaded, "a sequence goes on as it is now written, and repeats no event") {
  REQUIRE(animations.play_sequence(body, "Spell"));
  pass_reload();
  play(0.75);
  check_near(hand() / 2, clip_z(0.25F));
  CHECK(told() == "sequence_event begun at 1, sequence_event added at 30");
}

TEST_CASE_FIXTURE(Reloaded, "a model that has become transient stands for one cycle") {
  add("Guest");
  pass_reload();
  play(1);
  CHECK(told() == "created Guest at 0, destroyed Guest at 60");
}

TEST_CASE_FIXTURE(Reloaded, "all that the game has set on a model is kept") {
  const std::array bones{BoneWeight{"chest"}};
  REQUIRE(animations.set_alias(body, "idle", "Y"));
  REQUIRE(animations.set_life_clips(body, {.stand = "idle"}));
  REQUIRE(animations.set_upper_body_root(body, "chest"));
  REQUIRE(animations.set_morph_weight(body, "frown", 0.5F));
  REQUIRE(animations.turn(succeeded(animations.create_bone_chain(body, bones)),
                          from_euler_degrees({90, 0, 0})));
  REQUIRE(actors.set_play_speed(body, 0.5F));
  start("X", {.body_part = BodyPart::lower_body});
  pass_reload();
  check_near(leg() / 2, clip_x(0.25F));
  check_near(hand() / 2, {0, 0, clip_y(0.25F).y});
  CHECK(draw_of(body).morph_weights[1] == 0.5F);
}

TEST_CASE_FIXTURE(Reloaded,
                  "an addition is matched to its host again, though both are other models") {
  const Scope waver = spawn("Waver");
  REQUIRE(animations.play(actors.model(waver), "Bend"));
  pass_reload();
  check_near(draw_of(actors.find(waver, "Wear")).transform.origin / 2, {0.5F, 1, 0});
}

TEST_CASE_FIXTURE(Reloaded, "modifiers go on from where they were, with their new fields") {
  add("Glow");
  add("Freeze");
  pass_reload();
  const MeshDraw draw = draw_of(body);
  check_near({draw.color.r, draw.color.g, draw.color.b}, {0.5F, 0.5F, 1});
  CHECK(draw.material.name == "Ice");
  REQUIRE(draw.properties.size() == 1);
  CHECK(draw.properties[0].value == doctest::Approx(4));
}

}  // namespace
}  // namespace kiln::test
