// The calls of `Effects` that concern shapes.
#include "kiln/effects.h"
#include "math/vector.h"
#include "memory/failure.h"
#include "particles/simulator.h"

namespace kiln {
namespace {

/// Within this, the cofactors that turn normals stay finite.
constexpr float farthest_vertex = 1e12F;

bool is_in_range(const Matrix& matrix) {
  return std::ranges::all_of(std::array{matrix.x, matrix.y, matrix.z, matrix.origin},
                             [](Vector3 column) { return length(column) <= farthest_vertex; });
}

}  // namespace

bool Effects::has_skinned_shape(Effect effect, Id model) const {
  const particles::Instance* instance = simulator_->instances_.find(effect);
  return instance != nullptr &&
         std::ranges::any_of(instance->systems(), [&](const particles::LiveSystem& live) {
           return live.setting.shape_pose != nullptr && live.setting.shape_mesh->model() == model;
         });
}

Status Effects::set_shape_pose(Effect effect, Id model, std::span<const Matrix> joints,
                               std::span<const Matrix> nodes) {
  const particles::Instance* instance = simulator_->instances_.find(effect);
  if (instance == nullptr) {
    return particles::Simulator::stale();
  }
  if (!has_skinned_shape(effect, model)) {
    return failure(ErrorCode::not_found, "%s has no SkinnedMesh shape of the model %s",
                   Quoted(instance->recipe().id.name).text, Quoted(model.name).text);
  }
  if (!std::ranges::all_of(joints, is_in_range) || !std::ranges::all_of(nodes, is_in_range)) {
    return failure(ErrorCode::invalid_argument,
                   "a pose's matrices must be finite, and at most 1e12");
  }
  for (const particles::LiveSystem& live : instance->systems()) {
    const particles::ShapeMesh* mesh = live.setting.shape_mesh;
    if (live.setting.shape_pose == nullptr || mesh->model() != model) {
      continue;
    }
    const std::size_t node_count = mesh->rest_pose().size() - mesh->joint_count();
    if (joints.size() != mesh->joint_count() || (!nodes.empty() && nodes.size() != node_count)) {
      return failure(ErrorCode::invalid_argument,
                     "the model %s has %zu joints and %zu nodes, but the pose has %zu and %zu",
                     Quoted(mesh->model().name).text, mesh->joint_count(), node_count,
                     joints.size(), nodes.size());
    }
    std::ranges::copy(nodes, std::ranges::copy(joints, live.setting.shape_pose).out);
  }
  return {};
}

}  // namespace kiln
