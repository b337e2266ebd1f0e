// Clips on request: fades, layers, priorities, body parts, speeds and queries.
#include <limits>

#include "model_actors/puppet.h"

namespace kiln::test {
namespace {

struct Layered : PuppetShow {
  Layered()
      : PuppetShow(R"(
Body:
  Extends: Puppet
  BirthStandDeathAnimation: {StandAnimation: X}
  UpperBodyRootBone: chest
  Events:
    - {EventName: step, Animation: X, StartingTime: 0.25, Duration: 0.125}
    - {EventName: wind, Animation: Y}
    - {EventName: blow, Animation: Y, StartingTime: 1}
Hero: {Type: GameDataUnit, Model: Body}
Statue: {Type: GameDataUnit, Model: Puppet}
Ring: {Type: GameDataActorSite, Socket: hand})") {}
};

TEST_CASE_FIXTURE(Layered, "a clip fades in and out in 0.15 s by default") {
  const Playback clip = start("Y");
  play(0.05);
  check_near(hand(), lerp(clip_x(0.05F), clip_y(0.05F), 1.0F / 3));
  play(0.1);
  check_near(hand(), clip_y(0.15F));
  play(0.85 - 1.0 / 60);
  CHECK(animations.is_playing(clip));
  play(1.0 / 60);
  CHECK_FALSE(animations.is_playing(clip));
  play(0.1);
  check_near(hand(), lerp(clip_y(1), clip_x(0.1F), 2.0F / 3));
}

TEST_CASE_FIXTURE(Layered, "a fade that interrupts another makes no jump") {
  start("Y", {.blend_in = 0.4F});
  play(0.1);
  start("Z", {.blend_in = 0.2F});
  play(0.1);
  check_near(hand(), lerp(lerp(clip_x(0.2F), clip_y(0.2F), 0.25F), clip_z(0.1F), 0.5F));
}

TEST_CASE_FIXTURE(Layered, "weights sum to one however many clips fade at once") {
  for (int count = 0; count < 40; ++count) {
    start(count % 2 == 0 ? "Y" : "Z", {.speed = 0, .blend_in = 1});
    play(1.0 / 60);
  }
  const float stand = hand().x / clip_x(40.0F / 60).x;
  CHECK(stand == doctest::Approx(std::pow(59.0 / 60, 40)).epsilon(1e-3));
  CHECK(stand + hand().y + hand().z == doctest::Approx(1).epsilon(1e-3));
}

TEST_CASE_FIXTURE(Layered, "an attached actor follows the blended pose in the same step") {
  const Actor ring = add("Ring");
  start("Y", {.blend_in = 0.5F});
  play(0.25);
  check_near(actors.transform(ring)->origin, lerp(clip_x(0.25F), clip_y(0.25F), 0.5F));
}

TEST_CASE_FIXTURE(Layered, "a layer counts before a priority, and what is hidden keeps its time") {
  AnimationOptions high{.layer = AnimationLayer::unrestricted, .priority = -5, .blend_out = 0.2F};
  AnimationOptions low{.priority = 9};
  SUBCASE("of two layers") {}
  SUBCASE("within one layer") {
    high = {.priority = 10, .blend_out = 0.2F};
  }
  SUBCASE("over the lowest") {
    high = {.blend_out = 0.2F};
    low = {.layer = AnimationLayer::rollback, .priority = 9};
  }
  const Playback above = start("Y", high);
  const Playback below = start("Z", low);
  play(0.5);
  check_near(hand(), clip_y(0.5F));
  CHECK(animations.is_playing(below));
  REQUIRE(animations.stop(above));
  play(0.1);
  check_near(hand(), lerp(clip_y(0.6F), clip_z(0.6F), 0.5F));
}

TEST_CASE_FIXTURE(Layered, "a clip replaces one of the same layer and priority") {
  const Playback first = start("Y", {.looping = true});
  start("Z", {.start_offset = 0.75F});
  CHECK_FALSE(animations.is_playing(first));
  CHECK(animations.stop(first).code() == ErrorCode::stale_handle);
  play(0.5);
  check_near(hand(), clip_x(0.5F));
}

TEST_CASE_FIXTURE(Layered, "stopping a layer leaves the others, and the stand") {
  const Playback lowest = start("Z", {.layer = AnimationLayer::rollback});
  const std::array normal{start("Y"), start("Y", {.priority = 1})};
  REQUIRE(animations.stop_layer(body, AnimationLayer::normal));
  CHECK_FALSE((animations.is_playing(normal[0]) || animations.is_playing(normal[1])));
  play(0.25);
  check_near(hand(), clip_z(0.25F));
  REQUIRE(animations.stop_layer(body, AnimationLayer::rollback));
  CHECK_FALSE(animations.is_playing(lowest));
  play(0.25);
  check_near(hand(), clip_x(0.5F));
}

TEST_CASE_FIXTURE(Layered, "without a stand, a clip's end holds, and a stop goes to rest") {
  body = actors.model(spawn("Statue"));
  play(0.25);
  start("Y");
  play(0.05);
  check_near(hand(), clip_y(0.05F) / 3);
  play(2);
  check_near(hand(), clip_y(1));
  const Playback loop = start("Z", {.looping = true, .blend_out = 0.5F});
  play(0.25);
  REQUIRE(animations.stop(loop));
  play(0.25);
  check_near(hand(), clip_z(0.5F) / 2);
  play(0.5);
  check_near(hand(), {});
}

TEST_CASE_FIXTURE(Layered, "each half of the body has its own clip and its own fade") {
  const Playback upper = start("Y", {.body_part = BodyPart::upper_body, .blend_in = 0.5F});
  play(0.25);
  check_near(hand(), lerp(clip_x(0.25F), clip_y(0.25F), 0.5F));
  check_near(leg(), clip_x(0.25F));
  const Playback lower = start("Z", {.body_part = BodyPart::lower_body, .blend_in = 1});
  play(0.25);
  check_near(hand(), clip_y(0.5F));
  check_near(leg(), lerp(clip_x(0.5F), clip_z(0.25F), 0.25F));
  CHECK(animations.showing(body, BodyPart::upper_body)->playback == upper);
  CHECK(animations.showing(body, BodyPart::lower_body)->playback == lower);
  start("X");
  CHECK_FALSE((animations.is_playing(upper) || animations.is_playing(lower)));
}

TEST_CASE_FIXTURE(Layered, "the game moves the split, or removes it") {
  start("Y", {.body_part = BodyPart::upper_body});
  REQUIRE(animations.set_upper_body_root(body, "leg"));
  play(0.25);
  check_near(leg(), clip_y(0.25F));
  check_near(hand(), clip_x(0.25F));
  CHECK(std::string(animations.set_upper_body_root(body, "tail").message()) ==
        "the model `Body` has no bone `tail`");
  REQUIRE(animations.set_upper_body_root(body, ""));
  play(0.25);
  check_near(hand(), clip_y(0.5F));
  CHECK(animations.play(body, "Y", {.body_part = BodyPart::lower_body}).code() ==
        ErrorCode::invalid_state);
}

TEST_CASE_FIXTURE(Layered, "morph weights blend with the upper body, unless the game holds them") {
  const auto smile = [&] { return doctest::Approx(draw_of(body).morph_weights[0]).epsilon(2e-3); };
  start("Z", {.body_part = BodyPart::lower_body});
  play(0.25);
  CHECK(0.25 == smile());
  start("Y", {.body_part = BodyPart::upper_body, .blend_in = 1});
  REQUIRE(animations.set_morph_weight(body, "frown", 0.75F));
  play(0.25);
  CHECK(0.5 * 0.75 == smile());
  CHECK(draw_of(body).morph_weights[1] == 0.75F);
  REQUIRE(animations.set_morph_weight(body, "frown", std::nullopt));
  play(0.25);
  CHECK(draw_of(body).morph_weights[1] == 0);
  CHECK(animations.set_morph_weight(body, "wink", 1).code() == ErrorCode::not_found);
}

TEST_CASE_FIXTURE(Layered, "a playback pauses, resumes, changes speed, and says how far it is") {
  CHECK(animations.showing(body)->clip == "X");
  CHECK_FALSE(animations.showing(body)->playback);
  const Playback clip = start("Y", {.speed = 2, .blend_in = 0.5F});
  play(0.1);
  REQUIRE(animations.pause(clip));
  play(0.15);
  const PlaybackState state = animations.state(clip).value();
  CHECK(state.clip == "Y");
  CHECK(state.clip_time == doctest::Approx(0.2));
  CHECK(state.weight == doctest::Approx(0.5));
  CHECK(state.paused);
  play(1);
  REQUIRE(animations.resume(clip));
  REQUIRE(animations.set_speed(clip, 0.5F));
  play(0.5);
  check_near(hand(), clip_y(0.45F));
}

TEST_CASE_FIXTURE(Layered, "a model's speed multiplies its clips and its fades") {
  start("Y", {.speed = 0.5F, .blend_in = 1});
  REQUIRE(actors.set_play_speed(body, 2));
  play(0.25);
  const Vector3 expected = lerp(clip_x(0.5F), clip_y(0.25F), 0.5F);
  check_near(hand(), expected);
  REQUIRE(actors.set_play_speed(body, 0));
  play(0.25);
  check_near(hand(), expected);
}

TEST_CASE_FIXTURE(Layered, "only a clip that shows tells its events") {
  play(0.25);
  REQUIRE(world.events().size() == 1);
  CHECK(world.events()[0].actor == body);
  CHECK(world.events()[0].duration == 0.125F);
  play(0.75);
  start("Y");
  play(1);
  start("Y", {.start_offset = 0.5F, .body_part = BodyPart::upper_body});
  play(0.5);
  CHECK(told() ==
        "animation step at 15, animation wind at 61, animation blow at 120, "
        "animation step at 135, animation blow at 150");
}

TEST_CASE_FIXTURE(Layered, "a call with a bad value is refused, and changes nothing") {
  constexpr float nan = std::numeric_limits<float>::quiet_NaN();
  const Playback clip = start("Y");
  for (const AnimationOptions& options :
       std::initializer_list<AnimationOptions>{{.speed = nan},
                                               {.speed = 1001},
                                               {.start_offset = -1},
                                               {.layer = static_cast<AnimationLayer>(3)},
                                               {.body_part = static_cast<BodyPart>(3)},
                                               {.blend_in = nan},
                                               {.blend_out = -1}}) {
    CHECK(animations.play(body, "Z", options).code() == ErrorCode::invalid_argument);
  }
  CHECK(animations.play(body, "").code() == ErrorCode::not_found);
  CHECK(animations.play(add("Ring"), "Z").code() == ErrorCode::wrong_type);
  CHECK(animations.set_speed(clip, -1).code() == ErrorCode::invalid_argument);
  CHECK(animations.set_morph_weight(body, "smile", nan).code() == ErrorCode::invalid_argument);
  for (std::int32_t priority = 1; priority < std::int32_t{Animations::max_playbacks}; ++priority) {
    start("Z", {.priority = -priority});
  }
  CHECK(animations.play(body, "Z", {.priority = 1}).code() == ErrorCode::limit_exceeded);
  play(0.25);
  check_near(hand(), clip_y(0.25F));
}

TEST_CASE_FIXTURE(Layered,
                  "every call refuses a model that is gone, also once its slot is reused") {
  const Playback clip = start("Y");
  const std::array bones{BoneWeight{"chest"}};
  const BoneChain chain = succeeded(animations.create_bone_chain(body, bones));
  REQUIRE(actors.destroy(hero));
  REQUIRE(animations.play(actors.model(spawn("Hero")), "Y"));
  for (const Status& status :
       {animations.play(body, "Y").status(), animations.stop(clip), animations.pause(clip),
        animations.resume(clip), animations.set_speed(clip, 1), animations.stop({}),
        animations.stop_layer(body, AnimationLayer::normal), animations.set_life_clips(body, {}),
        animations.set_alias(body, "a", "X"), animations.set_upper_body_root(body, "leg"),
        animations.set_morph_weight(body, "smile", 1), animations.turn(chain, {}),
        animations.create_bone_chain(body, bones).status(), animations.destroy(chain)}) {
    CHECK(status.code() == ErrorCode::stale_handle);
  }
  CHECK_FALSE((animations.is_playing(clip) || animations.state(clip) || animations.showing(body)));
}

}  // namespace
}  // namespace kiln::test
