// What moves in a baked model: its nodes, clips, sockets and skins. Nothing here allocates.
//
//   rig.sample(walk, time, pose);
//   rig.sample(run, time, other);
//   blend(rig.shape(), pose, other, 0.25F);
//   model_matrices(rig.parents(), pose, nodes);
//   rig.skinning_matrices(0, nodes, joints);
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "animation/pose.h"
#include "kiln/content/models.h"
#include "pack/catalog.h"

namespace kiln::animation {

/// A baked model stores a matrix as this many `Vector3`s.
inline constexpr std::size_t columns_per_matrix = 4;

/// Where the keys of one row lie in a frame. Lanes 0 and 1 are bits of one unaligned 32-bit word,
/// and lanes 2 and 3 of another. A key is masked but never shifted: its step allows for that.
struct RowPacking {
  /// The numbers that it takes in a clip's `Packing`.
  static constexpr std::size_t size = 5;
  /// A word is converted as a signed number, so its top bit is not used.
  static constexpr std::uint32_t word_bits = 31;

  std::array<std::uint32_t, lane_count> masks{};
  /// The first word's byte times eight, plus the bytes from there to the second.
  std::uint32_t words = 0;

  /// The byte of the frame at which each word begins.
  std::size_t first_word() const { return words >> 3U; }
  std::size_t second_word() const { return first_word() + (words & 7U); }
};

/// A clip, found and ready to sample. It is valid while its pack is mounted.
struct Clip {
  std::string_view name;
  float duration = 0;
  std::span<const float> times;
  std::span<const std::uint32_t> fixed_rows;
  std::span<const Vector4> fixed_values;
  std::span<const std::uint32_t> moving_rows;
  std::span<const Vector4> ranges;
  std::span<const RowPacking> packing;
  std::size_t frame_size = 0;
  std::span<const std::byte> keys;
  std::span<const std::uint32_t> exact_rows;
  std::span<const Vector4> exact_values;
};

/// A clip's `Packing`, row by row.
std::span<const RowPacking> as_packings(List<std::uint32_t> numbers);

/// A socket, found and ready to follow. The default is the model's origin.
struct Socket {
  std::int32_t node = -1;  ///< -1 for the model's origin.
  Matrix local;            ///< In the node's space.
};

/// The socket in the model's space, given the matrices of the nodes.
Matrix socket_matrix(const Socket& socket, std::span<const Matrix> nodes);

/// Whether `id` is that of `name`. An id that has lost its name is compared by its hash.
inline bool is_named(Id id, std::string_view name) {
  return id.name.empty() ? !name.empty() && id == Id(name) : id.name == name;
}
/// No id for a name that is unset or empty.
inline Id name_or_none(std::optional<std::string_view> name) {
  return name && !name->empty() ? Id(*name) : Id();
}

/// A view of a model that has passed `check_model`. It is cheap to make and to copy.
class Rig {
 public:
  /// A rig with no nodes.
  Rig() = default;
  explicit Rig(content::BakedModel model);

  content::BakedModel model() const { return model_; }
  PoseShape shape() const { return shape_; }
  /// The parent of each node, which comes before it, or -1.
  std::span<const std::int32_t> parents() const { return parents_; }
  /// Each node at rest in the model's space, so a model that plays nothing needs no pose.
  std::span<const Matrix> rest_matrices() const;

  /// The first node of that name.
  std::optional<std::uint32_t> find_node(Id name) const;
  std::optional<Socket> find_socket(std::string_view name) const;
  /// An index into the model's `Animations`, by the name in the file; see `resolve_alias`.
  std::optional<std::uint32_t> find_clip(Id name) const;
  /// `index` must be below the number of `Animations`.
  Clip clip(std::uint32_t index, const Catalog& catalog) const;
  /// Calls `visit(name, index)` on each morph target of each part, with the index of its weight.
  template <class Visit>
  void each_morph_target(Visit visit) const {
    for (const content::ModelPart part : model_.parts()) {
      std::uint32_t index = part.first_morph_weight();
      for (const content::MorphTarget target : model_.meshes()[part.mesh()].morph_targets()) {
        visit(target.name(), index++);
      }
    }
  }

  /// Fills `pose`, which has `shape().row_count()` rows, with the rest pose.
  void rest(Pose pose) const;
  /// Fills `pose` with the clip at `time` seconds. Beyond either end it holds still.
  void sample(const Clip& clip, float time, Pose pose) const;
  /// Fills a mask for `blend`, of `shape().block_count()` rows: `inside` for `root` and all below
  /// it, and `outside` for the other nodes.
  void subtree_mask(std::uint32_t root, float inside, float outside, Pose mask) const;

  /// The number of joints of a skin, whose index must be below the number of `Skins`.
  std::size_t joint_count(std::uint32_t skin) const;
  /// For each joint of a skin, the matrix from the mesh's space to the model's.
  void skinning_matrices(std::uint32_t skin, std::span<const Matrix> nodes,
                         std::span<Matrix> joints) const;

 private:
  content::BakedModel model_;
  PoseShape shape_;
  std::span<const std::int32_t> parents_;
  std::span<const Vector4> rest_pose_;
};

/// The clip that the definition's `AnimationMappings` give for `name`, if they do.
std::optional<Id> find_alias(content::GameDataModel definition, Id name);
/// The name of that clip, or else `name` itself.
std::string_view resolve_alias(content::GameDataModel definition, std::string_view name);

}  // namespace kiln::animation
