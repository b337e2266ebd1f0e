// Assimp's animations, as clips in seconds.
#include <algorithm>
#include <set>

#include "bake/model/helper/scene.h"

namespace kiln::model::helper {
namespace {

/// Assimp's own figure for a file that gives none.
constexpr double default_ticks_per_second = 25;

void append(std::vector<float>& values, const aiVector3D& value) {
  values.insert(values.end(), {value.x, value.y, value.z});
}
void append(std::vector<float>& values, const aiQuaternion& value) {
  values.insert(values.end(), {value.x, value.y, value.z, value.w});
}

/// One morph target's weight, by tick.
using Curve = std::map<double, double>;

double weight_at(const Curve& curve, double tick) {
  const auto after = curve.lower_bound(tick);
  if (after == curve.begin()) {
    return after->second;
  }
  const auto& [start, from] = *std::prev(after);
  if (after == curve.end()) {
    return from;
  }
  return from + (after->second - from) * (tick - start) / (after->first - start);
}

class ClipReader {
 public:
  ClipReader(Conversion& conversion, const aiAnimation& animation)
      : conversion_(conversion),
        ticks_per_second_(animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond
                                                        : default_ticks_per_second),
        clip_{.name = animation.mName.C_Str()} {
    for (const aiNodeAnim* keys : std::span(animation.mChannels, animation.mNumChannels)) {
      if (const std::optional<std::uint32_t> node = find_node(keys->mNodeName.C_Str())) {
        add(*node, Property::position, std::span(keys->mPositionKeys, keys->mNumPositionKeys));
        add(*node, Property::rotation, std::span(keys->mRotationKeys, keys->mNumRotationKeys));
        add(*node, Property::scale, std::span(keys->mScalingKeys, keys->mNumScalingKeys));
      }
    }
    for (const aiMeshMorphAnim* keys :
         std::span(animation.mMorphMeshChannels, animation.mNumMorphMeshChannels)) {
      add_morph(*keys);
    }
  }

  /// The clip, moved later if need be so that no key comes before time zero.
  RawClip take() {
    for (RawChannel& channel : clip_.channels) {
      for (float& time : channel.times) {
        time -= earliest_;
      }
    }
    return std::move(clip_);
  }

 private:
  std::optional<std::uint32_t> find_node(std::string_view name) const {
    const auto node = conversion_.nodes_by_name.find(name);
    if (node == conversion_.nodes_by_name.end()) {
      conversion_.warnings.push_back("a clip moves `" + std::string(name) +
                                     "`, which is not in the scene");
      return std::nullopt;
    }
    return node->second;
  }

  void add_time(RawChannel& channel, double tick) {
    channel.times.push_back(static_cast<float>(tick / ticks_per_second_));
    earliest_ = std::min(earliest_, channel.times.back());
  }

  template <class Key>
  void add(std::uint32_t node, Property property, std::span<Key> keys) {
    if (keys.empty()) {
      return;
    }
    RawChannel& channel = clip_.channels.emplace_back(RawChannel{node, property});
    for (const Key& key : keys) {
      add_time(channel, key.mTime);
      append(channel.values, key.mValue);
    }
  }

  /// A key lists only the targets that are keyed at its time, and a raw channel lists all.
  void add_morph(const aiMeshMorphAnim& keys) {
    std::string_view name = keys.mName.C_Str();
    if (conversion_.extension == ".fbx") {
      name = name.substr(0, name.rfind('*'));  // The number of the node's mesh follows.
    }
    const std::optional<std::uint32_t> node = find_node(name);
    if (!node || keys.mNumKeys == 0 || conversion_.model.nodes[*node].morph_weights.empty()) {
      return;
    }
    const std::vector<float>& rest = conversion_.model.nodes[*node].morph_weights;
    std::vector<Curve> curves(rest.size());
    std::set<double> ticks;
    for (const aiMeshMorphKey& key : std::span(keys.mKeys, keys.mNumKeys)) {
      ticks.insert(key.mTime);
      for (std::size_t at = 0; at < key.mNumValuesAndWeights; ++at) {
        require(key.mValues[at] < curves.size(), "a clip names a morph target that is not there");
        curves[key.mValues[at]][key.mTime] = key.mWeights[at];
      }
    }
    RawChannel& channel = clip_.channels.emplace_back(RawChannel{*node, Property::morph_weights});
    for (const double tick : ticks) {
      add_time(channel, tick);
      for (std::size_t target = 0; target < rest.size(); ++target) {
        const Curve& curve = curves[target];
        channel.values.push_back(curve.empty() ? rest[target]
                                               : static_cast<float>(weight_at(curve, tick)));
      }
    }
  }

  Conversion& conversion_;
  double ticks_per_second_;
  RawClip clip_;
  float earliest_ = 0;
};

}  // namespace

void convert_clips(Conversion& conversion) {
  const aiScene& scene = conversion.scene;
  for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
    conversion.model.clips.push_back(ClipReader(conversion, *animation).take());
  }
}

}  // namespace kiln::model::helper
