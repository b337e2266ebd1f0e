#include "bake/model/space.h"

#include <cstring>
#include <map>
#include <utility>

#include "math/transform.h"

namespace kiln::model {
namespace {

constexpr Vector3 mirror_x{-1, 1, 1};

/// Replaces each `T` that lies among a channel's numbers, the tangents of cubic keys included.
template <class T, class Change>
void change_values(RawChannel& channel, Change change) {
  constexpr std::size_t width = sizeof(T) / sizeof(std::uint32_t);
  for (std::size_t at = 0; at + width <= channel.values.size(); at += width) {
    const T value = change(layout::load<T>(reinterpret_cast<std::byte*>(&channel.values[at])));
    std::memcpy(&channel.values[at], &value, sizeof value);
  }
}

void multiply(std::vector<Vector3>& vectors, Vector3 factor) {
  for (Vector3& vector : vectors) {
    vector = vector * factor;
  }
}

void turn_roots(RawModel& model, Quaternion turn) {
  for (RawNode& node : model.nodes) {
    if (node.parent < 0) {
      node.rest.position = rotate(turn, node.rest.position);
      node.rest.rotation = turn * node.rest.rotation;
    }
  }
  for (RawClip& clip : model.clips) {
    for (RawChannel& channel : clip.channels) {
      const bool is_root = model.nodes[channel.node].parent < 0;
      if (is_root && channel.property == Property::position) {
        change_values<Vector3>(channel, [&](Vector3 value) { return rotate(turn, value); });
      } else if (is_root && channel.property == Property::rotation) {
        change_values<Quaternion>(channel, [&](Quaternion value) { return turn * value; });
      }
    }
  }
}

RawMesh mirrored(RawMesh mesh) {
  for (RawPrimitive& primitive : mesh.primitives) {
    multiply(primitive.positions, mirror_x);
    multiply(primitive.normals, mirror_x);
    for (Vector4& tangent : primitive.tangents) {
      tangent = {-tangent.x, tangent.y, tangent.z, -tangent.w};
    }
    for (RawMorphTarget& target : primitive.morph_targets) {
      multiply(target.positions, mirror_x);
      multiply(target.normals, mirror_x);
      multiply(target.tangents, mirror_x);
    }
    for (std::size_t first = 0; first < primitive.indices.size(); first += 3) {
      std::swap(primitive.indices[first + 1], primitive.indices[first + 2]);
    }
  }
  return mesh;
}

/// Whether each node's matrix mirrors at rest.
std::vector<bool> find_mirrors(const RawModel& model) {
  std::vector<bool> mirrors;
  for (const RawNode& node : model.nodes) {
    const Vector3 scale = node.rest.scale;
    const bool own = ((scale.x < 0) != (scale.y < 0)) != (scale.z < 0);
    mirrors.push_back(own != (node.parent >= 0 && mirrors[static_cast<std::size_t>(node.parent)]));
  }
  return mirrors;
}

/// Whether most of a skin's matrices mirror at rest.
bool skin_mirrors(const RawSkin& skin, const std::vector<bool>& mirrors) {
  std::size_t count = 0;
  for (std::size_t joint = 0; joint < skin.joints.size(); ++joint) {
    count += mirrors[skin.joints[joint]] != (determinant(skin.inverse_binds[joint]) < 0) ? 1 : 0;
  }
  return count * 2 > skin.joints.size();
}

void drop_unused_meshes(RawModel& model) {
  std::vector<RawMesh> used;
  std::map<std::uint32_t, std::uint32_t> places;
  for (RawNode& node : model.nodes) {
    if (node.mesh) {
      const auto [place, is_new] = places.try_emplace(*node.mesh, used.size());
      if (is_new) {
        used.push_back(std::move(model.meshes[*node.mesh]));
      }
      node.mesh = place->second;
    }
  }
  model.meshes = std::move(used);
}

/// Mirrors the skins that mirror, and returns which they were.
std::vector<bool> undo_skin_mirrors(RawModel& model, const std::vector<bool>& mirrors) {
  std::vector<bool> changed;
  for (RawSkin& skin : model.skins) {
    changed.push_back(skin_mirrors(skin, mirrors));
    for (Matrix& matrix : skin.inverse_binds) {
      matrix.x = changed.back() ? -matrix.x : matrix.x;
    }
  }
  return changed;
}

}  // namespace

void scale_lengths(RawModel& model, float factor) {
  if (factor == 1) {
    return;
  }
  for (RawNode& node : model.nodes) {
    node.rest.position = node.rest.position * factor;
  }
  for (RawMesh& mesh : model.meshes) {
    for (RawPrimitive& primitive : mesh.primitives) {
      multiply(primitive.positions, {factor, factor, factor});
      for (RawMorphTarget& target : primitive.morph_targets) {
        multiply(target.positions, {factor, factor, factor});
      }
    }
  }
  for (RawSkin& skin : model.skins) {
    for (Matrix& matrix : skin.inverse_binds) {
      matrix.origin = matrix.origin * factor;
    }
  }
  for (RawClip& clip : model.clips) {
    for (RawChannel& channel : clip.channels) {
      if (channel.property == Property::position) {
        change_values<float>(channel, [&](float value) { return value * factor; });
      }
    }
  }
}

void apply_space(RawModel& model, const Space& space) {
  scale_lengths(model, space.scale);
  if (space.up_axis == content::UpAxis::z) {
    turn_roots(model, from_euler_degrees({-90, 0, 0}));
  } else if (space.up_axis == content::UpAxis::x) {
    turn_roots(model, from_euler_degrees({0, 0, 90}));
  }
}

void undo_mirrors(RawModel& model) {
  const std::vector<bool> mirrors = find_mirrors(model);
  const std::vector<bool> mirrored_skins = undo_skin_mirrors(model, mirrors);
  std::map<std::uint32_t, std::uint32_t> copies;
  std::map<std::uint32_t, std::uint32_t> children;
  for (std::uint32_t index = 0; index < mirrors.size(); ++index) {
    RawNode& node = model.nodes[index];
    if (!node.mesh) {
      continue;
    }
    const bool skinned =
        node.skin && std::ranges::any_of(model.meshes[*node.mesh].primitives,
                                         [](const auto& one) { return !one.joints.empty(); });
    if (!(skinned ? mirrored_skins[*node.skin] : mirrors[index])) {
      continue;
    }
    const auto [copy, is_new] = copies.try_emplace(*node.mesh, model.meshes.size());
    if (is_new) {
      model.meshes.push_back(mirrored(model.meshes[*node.mesh]));
    }
    RawNode child{.parent = static_cast<std::int32_t>(index),
                  .rest = {.scale = mirror_x},
                  .mesh = copy->second,
                  .skin = std::exchange(node.skin, {}),
                  .morph_weights = std::exchange(node.morph_weights, {})};
    node.mesh.reset();
    children[index] = static_cast<std::uint32_t>(model.nodes.size());
    model.nodes.push_back(std::move(child));
  }
  for (RawClip& clip : model.clips) {
    for (RawChannel& channel : clip.channels) {
      if (channel.property == Property::morph_weights && children.contains(channel.node)) {
        channel.node = children[channel.node];
      }
    }
  }
  drop_unused_meshes(model);
}

}  // namespace kiln::model
