#include <cmath>
#include <numbers>

#include "math/transform.h"
#include "model_actors/puppet.h"

namespace kiln::test {
namespace {

struct Aiming : PuppetShow {
  Aiming()
      : PuppetShow(
            "Hero: {Type: GameDataUnit, Model: Arm}\nTwin: {Extends: Hero, Model: Mirrored}") {}

  BoneChain chain(std::initializer_list<BoneWeight> bones) {
    return succeeded(animations.create_bone_chain(body, {bones.begin(), bones.size()}));
  }
  /// The unit vector that lies `degrees` from X towards Y.
  static Vector3 along(float degrees) {
    const float radians = degrees * std::numbers::pi_v<float> / 180;
    return {std::cos(radians), std::sin(radians), 0};
  }

  static constexpr Vector3 shoulder{0, 1, 0};
};

TEST_CASE_FIXTURE(Aiming, "each bone of a chain turns by its share of the angle") {
  const BoneChain aim = chain({{"elbow", 0.75F}, {"shoulder", 0.25F}});
  play(0.1);
  Quaternion turn = from_euler_degrees({0, 0, 120});
  SUBCASE("as it is") {}
  SUBCASE("negated and not of unit length") {
    turn = {0, 0, -2 * turn.z, -2 * turn.w};
  }
  REQUIRE(animations.turn(aim, turn));
  play(0.1);
  check_near(hand(), shoulder + along(30) + along(120));
  REQUIRE(animations.destroy(aim));
  CHECK(animations.turn(aim, turn).code() == ErrorCode::stale_handle);
  play(0.1);
  check_near(hand(), {2, 1, 0});
}

TEST_CASE_FIXTURE(Aiming, "a chain turns the animated pose about an axis of the model") {
  REQUIRE(animations.turn(chain({{"elbow", 0.5F}}), from_euler_degrees({90, 0, 0})));
  start("Raise");
  play(0.5);
  const Vector3 forearm = along(45);
  const float tilted = forearm.y * std::numbers::sqrt2_v<float> / 2;
  CHECK(length(hand() - (shoulder + along(45) + Vector3{forearm.x, tilted, tilted})) < 3e-3F);
}

TEST_CASE_FIXTURE(Aiming, "a chain below a mirror turns the same way, in a model with no clips") {
  body = actors.model(spawn("Twin"));
  REQUIRE(animations.turn(chain({{"elbow"}}), from_euler_degrees({0, 0, 30})));
  play(0.1);
  check_near(hand(), along(180 + 30));
}

TEST_CASE_FIXTURE(Aiming, "chains add up, and a negative weight turns back") {
  REQUIRE(animations.turn(chain({{"shoulder"}, {"elbow", -1}}), from_euler_degrees({0, 0, 40})));
  REQUIRE(animations.turn(chain({{"shoulder"}}), from_euler_degrees({0, 0, 10})));
  play(0.1);
  check_near(hand(), shoulder + along(50) + along(10));
}

TEST_CASE_FIXTURE(Aiming, "a chain needs bones that exist, weights in range and a rotation") {
  const auto create = [&](BoneWeight bone) {
    return animations.create_bone_chain(body, {&bone, 1}).code();
  };
  CHECK(create({"tail"}) == ErrorCode::not_found);
  CHECK(create({""}) == ErrorCode::not_found);
  CHECK(create({"hand", 2}) == ErrorCode::invalid_argument);
  CHECK(create({"hand", NAN}) == ErrorCode::invalid_argument);
  CHECK(animations.create_bone_chain(body, {}).code() == ErrorCode::invalid_argument);
  CHECK(animations.turn(chain({{"hand"}}), {0, 0, 0, 0}).code() == ErrorCode::invalid_argument);
  CHECK(animations.turn(chain({{"hand"}}), {NAN, 0, 0, 1}).code() == ErrorCode::invalid_argument);
}

}  // namespace
}  // namespace kiln::test
