// What a game does to a pose after the clips: it turns chains of bones, and holds morph weights.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "animation/rig.h"
#include "kiln/animations.h"
#include "memory/array.h"

namespace kiln::animation {

/// Bones and targets are kept by the hashes of their names, so that edits outlast a reload.
class PoseEdits {
 public:
  explicit PoseEdits(Allocator& allocator)
      : links_(allocator), targets_(allocator), weights_(allocator) {}

  void clear();
  /// Finds every bone and target again. False when memory is refused.
  [[nodiscard]] bool rebind(const Rig& rig);

  /// Returns the chain's number, or 0 when memory is refused.
  std::uint64_t add_chain(const Rig& rig, std::span<const BoneWeight> bones);
  /// `rotation` is a unit quaternion. False if there is no such chain.
  bool turn_chain(std::uint64_t chain, Quaternion rotation);
  /// False if there is no such chain.
  bool remove_chain(std::uint64_t chain);
  /// No `weight` lets the target go. False when memory is refused.
  [[nodiscard]] bool hold_morph(const Rig& rig, Id target, std::optional<float> weight);

  /// Whether an edit has changed since the last `take_change`.
  bool has_changed() const { return changed_; }
  bool take_change() { return std::exchange(changed_, false); }
  void apply(const Rig& rig, Pose pose) const;

 private:
  struct Link {
    std::uint64_t chain = 0;
    std::uint64_t bone = 0;
    std::optional<std::uint32_t> node;
    float weight = 0;
    Vector3 axis;      ///< In the model's space.
    float sine = 0;    ///< Of half this bone's angle.
    float cosine = 1;  ///< Likewise.
  };
  struct Target {
    std::uint64_t name = 0;
    float weight = 0;
  };

  void write_weight(const Rig& rig, Id target, std::optional<float> weight);

  Array<Link> links_;
  Array<Target> targets_;
  Array<std::optional<float>> weights_;  ///< One for each of the model's, once any was held.
  std::uint64_t last_chain_ = 0;
  bool changed_ = false;
};

}  // namespace kiln::animation
