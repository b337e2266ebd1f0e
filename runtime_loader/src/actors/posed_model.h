// One copy of a baked model in a pose: the memory that posing needs, and the draws that result.
#pragma once

#include <span>

#include "actors/output.h"
#include "animation/rig.h"
#include "memory/array.h"

namespace kiln {

class PosedModel {
 public:
  explicit PosedModel(Allocator& allocator)
      : pose_(allocator),
        nodes_(allocator),
        joints_(allocator),
        skin_starts_(allocator),
        morph_weights_(allocator) {}

  /// Becomes `model` at rest. False when memory is refused.
  [[nodiscard]] bool load(content::BakedModel model);
  void sample(const animation::Clip& clip, float time);

  const animation::Rig& rig() const { return rig_; }
  /// Each node in the model's space.
  std::span<const Matrix> nodes() const { return nodes_; }
  /// The skinning matrices of each skin, end to end.
  std::span<const Matrix> joints();
  /// Adds a copy of `whole` for each part, with the part's mesh, place and pose filled in.
  void draw(const MeshDraw& whole, Array<MeshDraw>& meshes);

 private:
  void rest();
  std::span<Matrix> joints_of(std::uint32_t skin);

  animation::Rig rig_;
  Array<animation::Row> pose_;
  Array<Matrix> nodes_;
  Array<Matrix> joints_;            ///< Those of each skin, end to end.
  Array<std::size_t> skin_starts_;  ///< Within `joints_`.
  Array<float> morph_weights_;
  bool joints_outdated_ = true;  ///< They are worked out only for a game that draws.
};

}  // namespace kiln
