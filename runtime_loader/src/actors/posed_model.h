// One copy of a baked model in a pose: the memory that posing needs, and the draws that result.
#pragma once

#include <span>

#include "actors/output.h"
#include "animation/rig.h"
#include "animation/skeleton_match.h"
#include "memory/prefetch.h"

namespace kiln {

class PosedModel {
 public:
  explicit PosedModel(Allocator& allocator)
      : nodes_(allocator), joints_(allocator), skin_starts_(allocator), morph_weights_(allocator) {}

  /// Becomes `model` at rest. When memory is refused it returns false, and is a model of nothing.
  [[nodiscard]] bool load(content::BakedModel model);
  void show(animation::ConstPose pose);
  /// Takes the pose of `host`, which `match` has matched it to.
  void follow(const PosedModel& host, const animation::SkeletonMatch& match);

  const animation::Rig& rig() const { return rig_; }
  /// Each node in the model's space.
  std::span<const Matrix> nodes() const { return nodes_; }
  /// Those of all parts, end to end.
  std::span<const float> morph_weights() const { return morph_weights_; }
  /// The skinning matrices of each skin, end to end.
  std::span<const Matrix> joints();
  /// Adds a copy of `whole` for each part, with the part's mesh, place and pose filled in.
  void draw(const MeshDraw& whole, Array<MeshDraw>& meshes);
  /// Asks for the memory that `show` writes.
  [[gnu::always_inline]] void prefetch_nodes() const { prefetch_items(nodes_); }
  /// Asks for the memory that `joints` works on.
  [[gnu::always_inline]] void prefetch_joints() const {
    prefetch_items(skin_starts_);
    if (joints_outdated_) {
      prefetch_items(nodes_);
      prefetch_items(joints_);
    }
  }

 private:
  bool make_room();
  std::span<Matrix> joints_of(std::uint32_t skin);

  animation::Rig rig_;
  Array<Matrix> nodes_;
  Array<Matrix> joints_;            ///< Those of each skin, end to end.
  Array<std::size_t> skin_starts_;  ///< Within `joints_`.
  Array<float> morph_weights_;
  bool joints_outdated_ = true;  ///< They are worked out only for a game that draws.
};

}  // namespace kiln
