// Matches the nodes of a clip file to a model's by name, and says how they differ if they do.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "bake/model/gather_clips.h"
#include "bake/model/resample.h"
#include "math/transform.h"

namespace kiln::model {
namespace {

/// For each node, the node of `to` with its name, or -1. Those that share a name pair up in order.
std::vector<std::int32_t> pair_by_name(const RawModel& from, const RawModel& to) {
  std::map<std::string_view, std::vector<std::int32_t>> unpaired;
  for (auto node = static_cast<std::int32_t>(to.nodes.size()); node-- > 0;) {
    unpaired[to.nodes[node].name].push_back(node);
  }
  std::vector<std::int32_t> pairs(from.nodes.size(), -1);
  for (std::size_t node = 0; node < pairs.size(); ++node) {
    const std::string& name = from.nodes[node].name;
    if (std::vector<std::int32_t>& alike = unpaired[name]; !name.empty() && !alike.empty()) {
      pairs[node] = alike.back();
      alike.pop_back();
    }
  }
  return pairs;
}

/// What a node hangs from, once the nodes that only its own file has are passed over.
struct Anchor {
  std::int32_t node = -1;
  Matrix between;  ///< What those nodes do.
};

std::vector<Anchor> find_anchors(const RawModel& model, const std::vector<std::int32_t>& pairs) {
  std::vector<Anchor> anchors;
  anchors.reserve(model.nodes.size());
  for (const RawNode& node : model.nodes) {
    if (node.parent < 0 || pairs[node.parent] >= 0) {
      anchors.push_back({node.parent});
    } else {
      const Anchor above = anchors[node.parent];
      anchors.push_back({above.node, above.between * to_matrix(model.nodes[node.parent].rest)});
    }
  }
  return anchors;
}

bool is_alike(const Matrix& a, const Matrix& b) {
  const float slack = 0.001F * length(a.x);
  return length(a.x - b.x) <= slack && length(a.y - b.y) <= slack && length(a.z - b.z) <= slack &&
         length(a.origin - b.origin) <= 0.001F;
}

std::string describe_parent(const RawModel& model, std::int32_t node) {
  return node < 0 ? "the top" : fmt::format("`{}`", model.nodes[node].name);
}

class Matcher {
 public:
  Matcher(const RawModel& other, const Source& other_source, const RawModel& model,
          const Source& source)
      : other_(other),
        other_source_(other_source),
        model_(model),
        path_(source.path),
        pairs_(pair_by_name(other, model)),
        other_anchors_(find_anchors(other, pairs_)),
        anchors_(find_anchors(model, pair_by_name(model, other))) {}

  /// The model's node for a channel, or -1. A mirrored node's mesh is on a child with no name.
  std::int32_t target(const RawChannel& channel) const {
    const std::int32_t node = pairs_[channel.node];
    if (node < 0 || channel.property != Property::morph_weights || model_.nodes[node].mesh) {
      return node;
    }
    const auto child = std::ranges::find_if(model_.nodes, [&](const RawNode& one) {
      return one.parent == node && one.mesh && one.name.empty();
    });
    return child == model_.nodes.end() ? node
                                       : static_cast<std::int32_t>(child - model_.nodes.begin());
  }

  void check() const {
    std::vector<bool> moves(pairs_.size());
    for (const RawClip& clip : other_.clips) {
      for (const RawChannel& channel : clip.channels) {
        moves[channel.node] = moves[channel.node] || !is_constant(channel);
      }
    }
    check_names(moves);
    for (const RawClip& clip : other_.clips) {
      bool sets_any = false;
      for (const RawChannel& channel : clip.channels) {
        if (pairs_[channel.node] >= 0) {
          check_channel(channel);
          sets_any = true;
        }
      }
      if (!sets_any && !clip.channels.empty()) {
        fail(fmt::format("clip `{}` sets none of the model's nodes", clip.name));
      }
    }
    check_lengths();
  }

 private:
  /// The model's node for one of the other file's, or -1.
  std::int32_t pair(std::int32_t node) const { return node < 0 ? -1 : pairs_[node]; }

  [[noreturn]] void fail(std::string_view how) const {
    other_source_.fail(fmt::format("its skeleton does not fit `{}`: {}", path_, how),
                       Code::skeleton_mismatch,
                       "export both files from one skeleton, with the same settings");
  }

  /// Exporters key every node, so one that the model lacks matters only if it moves.
  void check_names(const std::vector<bool>& moves) const {
    constexpr std::size_t most_named = 5;
    std::string missing;
    std::size_t count = 0;
    for (std::size_t node = 0; node < moves.size(); ++node) {
      if (moves[node] && pairs_[node] < 0 && ++count <= most_named) {
        missing += (count > 1 ? ", " : "") + describe("node", other_.nodes[node].name, node);
      }
    }
    if (count > most_named) {
      missing += fmt::format(" and {} more", count - most_named);
    }
    if (count > 0) {
      fail(fmt::format("it moves {}, which the model lacks", missing));
    }
  }

  void check_channel(const RawChannel& channel) const {
    const RawNode& theirs = other_.nodes[channel.node];
    const std::int32_t node = target(channel);
    if (channel.property == Property::morph_weights) {
      check_morph_targets(theirs, model_.nodes[node]);
      return;
    }
    const Anchor& anchor = other_anchors_[channel.node];
    if (pair(anchor.node) != anchors_[node].node) {
      fail(fmt::format("`{}` hangs from {} here, and from {} in the model", theirs.name,
                       describe_parent(other_, anchor.node),
                       describe_parent(model_, anchors_[node].node)));
    }
    if (!is_alike(anchor.between, anchors_[node].between)) {
      fail(fmt::format("the nodes above `{}` that only one file has move, turn or scale it",
                       theirs.name));
    }
  }

  void check_morph_targets(const RawNode& theirs, const RawNode& ours) const {
    if (theirs.morph_weights.size() != ours.morph_weights.size() || !theirs.mesh || !ours.mesh) {
      fail(fmt::format("`{}` has {} morph targets here, and {} in the model", theirs.name,
                       theirs.morph_weights.size(), ours.morph_weights.size()));
    }
    for (std::size_t target = 0; target < ours.morph_weights.size(); ++target) {
      const std::string& here = other_.meshes[*theirs.mesh].morph_target_names[target];
      const std::string& there = model_.meshes[*ours.mesh].morph_target_names[target];
      if (here != there && !here.empty() && !there.empty()) {
        fail(fmt::format("morph target {} of `{}` is `{}` here, and `{}` in the model", target,
                         theirs.name, here, there));
      }
    }
  }

  /// Finds a file in other units, by the median bone, since a file may rest in any pose.
  void check_lengths() const {
    std::vector<float> ratios;
    for (std::size_t node = 0; node < pairs_.size(); ++node) {
      if (pairs_[node] >= 0 && other_anchors_[node].node >= 0) {
        const float theirs = length(other_.nodes[node].rest.position);
        const float ours = length(model_.nodes[pairs_[node]].rest.position);
        if (theirs > 1e-5F && ours > 1e-5F) {
          ratios.push_back(theirs / ours);
        }
      }
    }
    std::ranges::sort(ratios);
    if (const float ratio = ratios.empty() ? 1 : ratios[ratios.size() / 2];
        ratio < 0.5F || ratio > 2) {
      fail(fmt::format("its bones are {:.3g} times as long as the model's", ratio));
    }
  }

  const RawModel& other_;
  const Source& other_source_;
  const RawModel& model_;
  std::string_view path_;
  std::vector<std::int32_t> pairs_;
  std::vector<Anchor> other_anchors_;
  std::vector<Anchor> anchors_;
};

}  // namespace

std::vector<RawClip> match_skeleton(RawModel other, const Source& other_source,
                                    const RawModel& model, const Source& source) {
  const Matcher matcher(other, other_source, model, source);
  matcher.check();
  for (RawClip& clip : other.clips) {
    std::vector<RawChannel> matched;
    for (RawChannel& channel : clip.channels) {
      if (const std::int32_t node = matcher.target(channel); node >= 0) {
        channel.node = static_cast<std::uint32_t>(node);
        matched.push_back(std::move(channel));
      }
    }
    clip.channels = std::move(matched);
  }
  return std::move(other.clips);
}

}  // namespace kiln::model
