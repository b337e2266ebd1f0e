#include <bit>
#include <set>

#include "animation/pose.h"
#include "bake/model/builder.h"
#include "math/transform.h"

namespace kiln::model {
namespace {

using animation::lane_count;

void append_columns(std::vector<Vector3>& columns, const Matrix& matrix) {
  columns.insert(columns.end(), {matrix.x, matrix.y, matrix.z, matrix.origin});
}

std::vector<animation::Row> rest_pose(const RawModel& model, const std::vector<float>& weights) {
  const animation::PoseShape shape{model.nodes.size(), weights.size()};
  std::vector<animation::Row> pose(shape.row_count());
  for (std::size_t node = 0; node < shape.block_count() * lane_count; ++node) {
    animation::set_local_transform(pose, node,
                                   node < shape.node_count ? model.nodes[node].rest : Transform{});
  }
  for (std::size_t index = 0; index < weights.size(); ++index) {
    pose[shape.first_morph_row() + index / lane_count][index % lane_count] = weights[index];
  }
  animation::normalize_rotations(shape, pose);
  return pose;
}

void build_skins(const RawModel& model, draft::BakedModel& out) {
  std::set<std::uint32_t> distinct;
  for (const RawSkin& skin : model.skins) {
    draft::ModelSkin& baked = out.skins.emplace_back();
    baked.joints = skin.joints;
    for (const Matrix& matrix : skin.inverse_binds) {
      append_columns(baked.inverse_binds, matrix);
    }
    distinct.insert(skin.joints.begin(), skin.joints.end());
  }
  out.joints = static_cast<std::uint32_t>(distinct.size());
}

}  // namespace

RestState build_skeleton(const RawModel& model, const Source& source, draft::BakedModel& out) {
  RestState rest;
  for (const RawNode& node : model.nodes) {
    out.node_names.push_back(node.name);
    out.node_parents.push_back(node.parent);
    rest.first_morph_weights.push_back(static_cast<std::uint32_t>(out.rest_morph_weights.size()));
    out.rest_morph_weights.insert(out.rest_morph_weights.end(), node.morph_weights.begin(),
                                  node.morph_weights.end());
  }
  const std::vector<animation::Row> pose = rest_pose(model, out.rest_morph_weights);
  for (const animation::Row row : pose) {
    out.motion.rest_pose.push_back(std::bit_cast<Vector4>(row));
  }
  rest.matrices.resize(model.nodes.size());
  animation::model_matrices(out.node_parents, pose, rest.matrices);
  for (std::size_t node = 0; node < model.nodes.size(); ++node) {
    const Matrix& matrix = rest.matrices[node];
    if (!is_finite(matrix.x + matrix.y + matrix.z + matrix.origin)) {
      source.fail(describe("node", model.nodes[node].name, node) + " has a scale that overflows");
    }
    append_columns(out.rest_matrices, matrix);
  }
  build_skins(model, out);
  return rest;
}

}  // namespace kiln::model
