// Birth, stand and death as the game sets them; aliases; and brackets, which have the same three.
#include "model_actors/puppet.h"

namespace kiln::test {
namespace {

struct Lifelike : PuppetShow {
  Lifelike()
      : PuppetShow(R"(
Body:
  Extends: Puppet
  BirthStandDeathAnimation: {StandAnimation: idle}
  AnimationMappings: [{AnimationAlias: idle, AnimationRaw: X}]
  UpperBodyRootBone: chest
Hero: {Type: GameDataUnit, Model: Body}
Puff: {Type: GameDataActorModel, Model: Puppet, IsTransient: true}
Cast:
  Type: GameDataAnimationBracket
  BirthStandDeathAnimation: {BirthAnimation: Y, StandAnimation: Z, DeathAnimation: Y}
Quick: {Extends: Cast, SkipBirthAnimation: true}
Down: {Extends: Quick, ForceOneShot: true}
Flinch: {Extends: Down, KillOnFinish: true}
Stun: {Extends: Quick, LogicLayer: Unrestricted, Priority: 2}
Kneel: {Type: GameDataAnimationBracket, BirthStandDeathAnimation: {BirthAnimation: Y}}
Fly: {Type: GameDataAnimationBracket, BirthStandDeathAnimation: {DeathAnimation: Land}})") {}

  Playback open(Id bracket) { return succeeded(animations.play_bracket(body, bracket)); }
};

TEST_CASE_FIXTURE(Lifelike, "clips that are set before the first step make the whole life") {
  REQUIRE(animations.set_life_clips(body, {std::string("Y"), std::string("Z"), "idle"}));
  play(0.05);
  check_near(hand(), clip_y(0.05F));
  play(1);
  check_near(hand(), lerp(clip_y(1), clip_z(0.05F), 1.0F / 3));
  play(1.2);
  REQUIRE(actors.kill(hero));
  play(0.1);
  check_near(hand(), lerp(clip_z(0.35F), clip_x(0.1F), 2.0F / 3));
  play(1);
  CHECK(told() == "destroyed Body at 195");
}

TEST_CASE_FIXTURE(Lifelike, "a new stand fades in, and the same one goes on") {
  play(0.25);
  REQUIRE(animations.set_life_clips(body, {.birth = "Y", .stand = "X"}));
  play(0.25);
  check_near(hand(), clip_x(0.5F));
  CHECK(animations.set_life_clips(body, {.stand = "Y", .death = "W"}).code() ==
        ErrorCode::not_found);
  REQUIRE(animations.set_life_clips(body, {.stand = "Z"}));
  play(0.05);
  check_near(hand(), lerp(clip_x(0.55F), clip_z(0.05F), 1.0F / 3));
  REQUIRE(animations.set_life_clips(body, {}));
  play(0.25);
  check_near(hand(), {});
  REQUIRE(animations.set_life_clips(body, {.stand = "Y"}));
  play(0.25);
  check_near(hand(), clip_y(0.25F));
}

TEST_CASE_FIXTURE(Lifelike, "death ends all else, even on a model that stands still") {
  REQUIRE(animations.set_life_clips(body, {.death = "Z"}));
  const Playback stun = open("Stun");
  REQUIRE(actors.set_play_speed(body, 0));
  REQUIRE(actors.kill(body));
  CHECK_FALSE(animations.is_playing(stun));
  play(1);
  CHECK(told() == "destroyed Body at 60");
}

TEST_CASE_FIXTURE(Lifelike, "a transient model stays for the clip that the game plays on it") {
  REQUIRE(animations.play(add("Puff"), "Y", {.speed = 2}));
  play(1);
  CHECK(told() == "created Puff at 0, destroyed Puff at 30");
}

TEST_CASE_FIXTURE(Lifelike, "an alias of the game's changes what plays, until it is taken back") {
  REQUIRE(animations.set_alias(body, std::string("idle"), std::string("Y")));
  play(0.25);
  check_near(hand(), clip_y(0.25F));
  REQUIRE(animations.set_alias(body, "idle", ""));
  play(0.25);
  check_near(hand(), clip_x(0.25F));

  REQUIRE(animations.set_alias(body, "walk", "Y"));
  const Playback walk = start(std::string("walk"), {.looping = true});
  REQUIRE(animations.set_alias(body, "walk", "Z"));
  CHECK(animations.state(walk)->clip == "Z");
  CHECK(animations.set_alias(body, "walk", "idle").code() == ErrorCode::not_found);
  CHECK(animations.set_alias(body, "", "X").code() == ErrorCode::invalid_argument);
  CHECK(animations.play(actors.model(spawn("Hero")), "walk").code() == ErrorCode::not_found);
}

TEST_CASE_FIXTURE(Lifelike, "a bracket opens, loops until it is stopped, and closes") {
  const Playback cast = open("Cast");
  play(0.5);
  check_near(hand(), clip_y(0.5F));
  play(1.75);
  check_near(hand(), clip_z(0.25F));
  REQUIRE(animations.stop(cast));
  play(0.25);
  REQUIRE(animations.stop(cast));
  play(0.25);
  check_near(hand(), clip_y(0.5F));
  play(0.5);
  CHECK_FALSE(animations.is_playing(cast));
  play(0.25);
  check_near(hand(), clip_x(0.5F));
}

TEST_CASE_FIXTURE(Lifelike, "a bracket may skip its birth, and play on half of the body") {
  REQUIRE(animations.play_bracket(body, "Quick", BodyPart::upper_body));
  play(0.25);
  check_near(hand(), clip_z(0.25F));
  check_near(leg(), clip_x(0.25F));
}

TEST_CASE_FIXTURE(Lifelike, "a bracket that has played out holds, unless it is KillOnFinish") {
  const Playback down = open("Down");
  play(1.5);
  check_near(hand(), clip_z(1));
  CHECK(animations.is_playing(down));
  open("Kneel");
  play(1.5);
  check_near(hand(), clip_y(1));
  const Playback flinch = open("Flinch");
  play(1.5);
  check_near(hand(), clip_y(0.5F));
  play(0.5);
  CHECK_FALSE(animations.is_playing(flinch));
}

TEST_CASE_FIXTURE(Lifelike, "a bracket has its own layer and priority") {
  const Playback stun = open("Stun");
  start("Y", {.layer = AnimationLayer::unrestricted, .priority = 1});
  CHECK(animations.showing(body)->playback == stun);
  REQUIRE(animations.stop_layer(body, AnimationLayer::unrestricted));
  CHECK(animations.state(stun)->clip == "Y");
  start("X", {.layer = AnimationLayer::unrestricted, .priority = 2});
  CHECK_FALSE(animations.is_playing(stun));
}

TEST_CASE_FIXTURE(Lifelike, "a bracket is refused if the model lacks one of its clips") {
  CHECK(std::string(animations.play_bracket(body, "Fly").message()) ==
        "the model `Body` has no clip `Land`");
  CHECK(std::string(animations.play_bracket(body, "Hero").message()) ==
        "`Hero` is a GameDataUnit, not a GameDataAnimationBracket");
  CHECK(animations.play_bracket(body, "Nothing").code() == ErrorCode::not_found);
}

}  // namespace
}  // namespace kiln::test
