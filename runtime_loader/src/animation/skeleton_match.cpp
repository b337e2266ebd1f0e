#include "animation/skeleton_match.h"

#include <algorithm>

#include "animation/wide_matrix.h"
#include "math/transform.h"

namespace kiln::animation {

bool SkeletonMatch::match(const Rig& follower, const Rig& host) {
  nodes_.clear();
  carried_.clear();
  weights_.clear();
  return match_nodes(follower, host) && match_morph_targets(follower, host);
}

void SkeletonMatch::copy_nodes(std::span<const Matrix> host, std::span<Matrix> follower) const {
  for (const Pair pair : nodes_) {
    follower[pair.follower] = host[pair.host];
  }
  for (const Carried& carried : carried_) {
    multiply(follower[carried.parent], carried.local, follower[carried.node]);
  }
}

void SkeletonMatch::copy_morph_weights(std::span<const float> host,
                                       std::span<float> follower) const {
  for (const Pair pair : weights_) {
    follower[pair.follower] = host[pair.host];
  }
}

bool SkeletonMatch::match_nodes(const Rig& follower, const Rig& host) {
  const List<std::string_view> host_names = host.model().node_names();
  if (!names_.resize(host_names.size())) {
    return false;
  }
  for (std::uint32_t node = 0; node < host_names.size(); ++node) {
    names_[node] = {Id(host_names[node]).hash, node};
  }
  std::ranges::sort(names_);

  const std::span<const Matrix> rest = follower.rest_matrices();
  for (std::uint32_t node = 0; node < rest.size(); ++node) {
    const std::int32_t parent = follower.parents()[node];
    if (const std::optional<std::uint32_t> twin = find(follower.model().node_names()[node])) {
      if (!nodes_.push({node, *twin})) {
        return false;
      }
    } else if (parent >= 0) {
      const auto above = static_cast<std::uint32_t>(parent);
      if (!carried_.push({node, above, inverse(rest[above]).value_or(Matrix{}) * rest[node]})) {
        return false;
      }
    }
  }
  return true;
}

bool SkeletonMatch::match_morph_targets(const Rig& follower, const Rig& host) {
  // Parts that share a node share their weights, so each weight is taken once.
  names_.clear();
  if (!names_.resize(host.shape().morph_weight_count) ||
      !weights_.resize(follower.shape().morph_weight_count)) {
    return false;
  }
  host.each_morph_target([&](std::string_view name, std::uint32_t index) {
    names_[index] = {Id(name).hash, index};
  });
  std::ranges::sort(names_);
  constexpr std::uint32_t none = UINT32_MAX;
  std::ranges::fill(weights_, Pair{none, none});
  follower.each_morph_target([&](std::string_view name, std::uint32_t index) {
    weights_[index] = {index, find(name).value_or(none)};
  });
  weights_.truncate(weights_.size() - std::ranges::remove(weights_, none, &Pair::host).size());
  return true;
}

std::optional<std::uint32_t> SkeletonMatch::find(std::string_view name) const {
  const std::uint64_t hash = Id(name).hash;
  const auto* found = std::ranges::lower_bound(names_, std::pair{hash, std::uint32_t{0}});
  if (name.empty() || found == names_.end() || found->first != hash) {
    return std::nullopt;
  }
  return found->second;
}

}  // namespace kiln::animation
