// How one model takes its pose from another: nodes and morph targets go by name.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "animation/rig.h"
#include "memory/array.h"

namespace kiln::animation {

class SkeletonMatch {
 public:
  explicit SkeletonMatch(Allocator& allocator)
      : nodes_(allocator), carried_(allocator), weights_(allocator), names_(allocator) {}

  /// False when memory is refused.
  [[nodiscard]] bool match(const Rig& follower, const Rig& host);
  /// Writes the follower's nodes. One that the host lacks is carried along by the nearest above it
  /// that the host has; with none, it is left as it is.
  void copy_nodes(std::span<const Matrix> host, std::span<Matrix> follower) const;
  /// Writes the weights of the morph targets that both have.
  void copy_morph_weights(std::span<const float> host, std::span<float> follower) const;

 private:
  struct Pair {
    std::uint32_t follower;
    std::uint32_t host;
  };
  struct Carried {
    std::uint32_t node;
    std::uint32_t parent;
    Matrix local;  ///< At rest.
  };

  bool match_nodes(const Rig& follower, const Rig& host);
  bool match_morph_targets(const Rig& follower, const Rig& host);
  std::optional<std::uint32_t> find(std::string_view name) const;

  Array<Pair> nodes_;
  Array<Carried> carried_;  ///< Parents first.
  Array<Pair> weights_;
  Array<std::pair<std::uint64_t, std::uint32_t>> names_;  ///< The host's, sorted, while matching.
};

}  // namespace kiln::animation
