// Blending, masks, matrices and sockets.
#include <doctest/doctest.h>

#include <bit>

#include "animation/wide_matrix.h"
#include "math/transform.h"
#include "support/gltf.h"
#include "support/model_project.h"

namespace kiln::test {
namespace {

using animation::Row;

TEST_CASE("an even blend of two turns lies half way, whatever their signs") {
  const animation::PoseShape shape{1, 1};
  std::vector<Row> pose(shape.row_count());
  std::vector<Row> other(shape.row_count());
  const Quaternion turn = from_euler_degrees({0, 0, 80});
  animation::set_local_transform(pose, 0, {});
  animation::set_local_transform(other, 0,
                                 {{2, 0, 0}, {-turn.x, -turn.y, -turn.z, -turn.w}, {3, 3, 3}});
  other.back()[0] = 1;
  animation::blend(shape, pose, other, 0.5F);

  const Transform got = animation::local_transform(pose, 0);
  CHECK(got.position == Vector3{1, 0, 0});
  CHECK(got.scale == Vector3{2, 2, 2});
  CHECK(dot(got.rotation, from_euler_degrees({0, 0, 40})) == doctest::Approx(1));
  CHECK(float{pose.back()[0]} == 0.5F);
}

TEST_CASE("a mask blends one bone and those below it") {
  ModelProject arm("arm.glb", skinned_arm().glb());
  std::vector<Row> mask(arm.rig().shape().block_count());
  arm.rig().subtree_mask(1, 1, 0, mask);
  CHECK(std::bit_cast<std::array<float, 4>>(mask[0]) == std::array<float, 4>{0, 1, 1, 0});

  std::vector<Row> pose = arm.pose("Raise", 1);
  animation::blend(arm.rig().shape(), pose, arm.pose("Bend", 0.5F), 1, mask);
  CHECK(is_near(arm.socket_position("hand", pose), {-1, 2, 0}));
}

TEST_CASE("model matrices equal the plain product, bit for bit, at every count of nodes") {
  using Numbers = std::array<float, 12>;
  // In the largest, parents lie from 1 to 150 nodes before their children.
  for (const std::size_t count : {1U, 2U, 3U, 4U, 5U, 6U, 7U, 8U, 9U, 300U}) {
    std::vector<Row> pose(animation::PoseShape{count}.row_count());
    std::vector<std::int32_t> parents;
    std::vector<Matrix> wanted;
    for (std::size_t node = 0; node < count; ++node) {
      const auto n = static_cast<float>(node + 1);
      const Transform local{
          {n, -1, 0.5F}, from_euler_degrees({n * 17, 40, n * -9}), {1, 1 + 1 / n, -0.5F}};
      animation::set_local_transform(pose, node, local);
      parents.push_back(node == 0 ? -1 : static_cast<std::int32_t>(node / 2));
      wanted.push_back((node == 0 ? Matrix{} : wanted[node / 2]) * to_matrix(local));
    }
    std::vector<Matrix> got(count);
    animation::model_matrices(parents, pose, got);
    for (std::size_t node = 0; node < count; ++node) {
      CHECK(std::bit_cast<Numbers>(got[node]) == std::bit_cast<Numbers>(wanted[node]));
      Matrix product;
      animation::multiply(got[node / 2], got[node], product);
      CHECK(std::bit_cast<Numbers>(product) == std::bit_cast<Numbers>(got[node / 2] * got[node]));
    }
  }
}

TEST_CASE("a written socket follows its bone, with its offset and rotation") {
  ModelProject arm("arm.glb", skinned_arm().glb(),
                   "  Sockets:\n"
                   "    grip: {Bone: hand, Offset: [0.5, 0, 0], Rotation: [0, 90, 0]}\n"
                   "    above: {Offset: [0, 4, 0]}\n"
                   "    elbow: hand\n");
  const std::vector<Row> raised = arm.pose("Raise", 1);
  const animation::Socket grip = arm.rig().find_socket("grip").value_or(animation::Socket());
  const Matrix matrix = animation::socket_matrix(grip, arm.matrices(raised));
  CHECK(is_near(matrix.origin, {0, 3.5F, 0}));
  CHECK(is_near(matrix.z, {0, 1, 0}));
  CHECK(is_near(arm.socket_position("above", raised), {0, 4, 0}));
  CHECK(is_near(arm.socket_position("elbow", raised), {0, 3, 0}));
  CHECK_FALSE(arm.rig().find_socket("foot").has_value());
  CHECK_FALSE(arm.rig().find_socket("zzz").has_value());
}

TEST_CASE("nodes, clips and aliases are found by name") {
  ModelProject arm("arm.glb", skinned_arm().glb(),
                   "  AnimationMappings: [{AnimationAlias: wave, AnimationRaw: Bend}]\n");
  CHECK(arm.rig().find_node("hand") == 2U);
  CHECK_FALSE(arm.rig().find_node("foot").has_value());
  const content::GameDataModel definition(arm.definition().bytes);
  CHECK(arm.rig().find_clip(animation::resolve_alias(definition, "wave")) == 2U);
  CHECK(arm.rig().find_clip(animation::resolve_alias(definition, "Raise")) == 1U);
  CHECK(arm.rig().clip(2, arm.catalog()).duration == 0.5F);
  CHECK(arm.rig().rest_matrices()[2].origin == Vector3{2, 1, 0});
}

}  // namespace
}  // namespace kiln::test
