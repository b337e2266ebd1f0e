// A figure in glTF's terms. Its nodes are its bones, and then one for the mesh.
#include <fmt/core.h>

#include "assets.h"
#include "figure.h"

namespace kiln::sample {
namespace {

std::string json_point(Vector3 point) {
  return fmt::format("[{},{},{}]", point.x, point.y, point.z);
}

/// glTF asks for the bounds of all positions.
std::size_t add_positions(GlbWriter& glb, const std::vector<Vector3>& positions) {
  std::string bytes;
  Bounds bounds{positions[0], positions[0]};
  for (const Vector3 position : positions) {
    append(bytes, position);
    bounds = {min(bounds.min, position), max(bounds.max, position)};
  }
  return glb.add(
      bytes, Component::real, "VEC3", positions.size(),
      fmt::format(R"(,"min":{},"max":{})", json_point(bounds.min), json_point(bounds.max)));
}

}  // namespace

Vector3 Figure::rest_translation(std::size_t bone) const {
  return bones_[bone].position - (bone == 0 ? Vector3() : bones_[bones_[bone].parent].position);
}

std::string Figure::write_bone(std::size_t bone) const {
  std::vector<std::string> children;
  for (std::size_t other = bone + 1; other < bones_.size(); ++other) {
    if (bones_[other].parent == bone) {
      children.push_back(std::to_string(other));
    }
  }
  return fmt::format(R"({{"name":"{}","translation":{}{}}})", bones_[bone].name,
                     json_point(rest_translation(bone)),
                     children.empty() ? "" : R"(,"children":)" + json_array(children));
}

std::string Figure::write_mesh(GlbWriter& glb) const {
  std::vector<Vector3> positions;
  std::string normals, colors, joints, weights, indices;
  for (const Vertex& vertex : vertices_) {
    positions.push_back(vertex.position);
    append(normals, vertex.normal);
    append(colors, vertex.paint);
    append(joints, std::array<std::uint8_t, 4>{vertex.bone});
    append(weights, std::array<std::uint8_t, 4>{255});
  }
  for (const std::uint16_t index : indices_) {
    append(indices, index);
  }
  const std::size_t count = vertices_.size();
  constexpr std::string_view shares = R"(,"normalized":true)";
  std::string attributes = fmt::format(R"("POSITION":{})", add_positions(glb, positions));
  const auto add = [&](std::string_view name, std::size_t accessor) {
    attributes += fmt::format(R"(,"{}":{})", name, accessor);
  };
  add("NORMAL", glb.add(normals, Component::real, "VEC3", count));
  add("COLOR_0", glb.add(colors, Component::uint8, "VEC4", count, shares));
  if (!bones_.empty()) {
    add("JOINTS_0", glb.add(joints, Component::uint8, "VEC4", count));
    add("WEIGHTS_0", glb.add(weights, Component::uint8, "VEC4", count, shares));
  }
  const std::string primitive =
      fmt::format(R"("attributes":{{{}}},"indices":{},"material":0)", attributes,
                  glb.add(indices, Component::uint16, "SCALAR", indices_.size()));
  if (morphs_.empty()) {
    return fmt::format(R"({{"primitives":[{{{}}}]}})", primitive);
  }
  std::vector<std::string> targets;
  std::vector<std::string> names;
  for (const Morph& morph : morphs_) {
    targets.push_back(write_morph(glb, morph));
    names.push_back(fmt::format(R"("{}")", morph.name));
  }
  return fmt::format(R"({{"primitives":[{{{},"targets":{}}}],"extras":{{"targetNames":{}}}}})",
                     primitive, json_array(targets), json_array(names));
}

std::string Figure::write_morph(GlbWriter& glb, const Morph& morph) const {
  const Vector3 inverse_scale{1 / morph.scale.x, 1 / morph.scale.y, 1 / morph.scale.z};
  std::vector<Vector3> positions;
  std::string normals;
  for (const Vertex& vertex : vertices_) {
    positions.push_back(vertex.position * morph.scale - vertex.position);
    append(normals, normalized(vertex.normal * inverse_scale) - vertex.normal);
  }
  const std::size_t position = add_positions(glb, positions);
  return fmt::format(R"({{"POSITION":{},"NORMAL":{}}})", position,
                     glb.add(normals, Component::real, "VEC3", vertices_.size()));
}

std::string Figure::write_skin(GlbWriter& glb) const {
  std::string inverse_binds;
  std::vector<std::string> joints;
  for (const Bone& bone : bones_) {
    const auto [x, y, z] = bone.position;
    append(inverse_binds, std::array<float, 16>{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1});
    joints.push_back(std::to_string(joints.size()));
  }
  return fmt::format(R"({{"joints":{},"inverseBindMatrices":{}}})", json_array(joints),
                     glb.add(inverse_binds, Component::real, "MAT4", joints.size()));
}

std::string Figure::write_sampler(GlbWriter& glb, const Track& track) const {
  std::string times;
  std::string values;
  for (const auto& [seconds, value] : track.keys) {
    append(times, seconds);
    if (track.kind == Track::Kind::turn) {
      append(values, from_euler_degrees(value));
    } else if (track.kind == Track::Kind::weights) {
      values.append(reinterpret_cast<const char*>(&value), morphs_.size() * sizeof(float));
    } else {
      append(values,
             track.kind == Track::Kind::shift ? rest_translation(track.bone) + value : value);
    }
  }
  constexpr std::string_view types[] = {"VEC4", "VEC3", "VEC3", "SCALAR"};
  const std::size_t keys = track.keys.size();
  const std::size_t input =
      glb.add(times, Component::real, "SCALAR", keys,
              fmt::format(R"(,"min":[0],"max":[{}])", track.keys.back().seconds));
  const std::size_t output =
      glb.add(values, Component::real, types[static_cast<int>(track.kind)],
              track.kind == Track::Kind::weights ? keys * morphs_.size() : keys);
  return fmt::format(R"({{"input":{},"output":{}}})", input, output);
}

std::string Figure::write_clip(GlbWriter& glb, const Clip& clip) const {
  constexpr std::string_view paths[] = {"rotation", "translation", "scale", "weights"};
  std::vector<std::string> channels;
  std::vector<std::string> samplers;
  for (const Track& track : clip.tracks) {
    const std::size_t node = track.kind == Track::Kind::weights ? bones_.size() : track.bone;
    channels.push_back(fmt::format(R"({{"sampler":{},"target":{{"node":{},"path":"{}"}}}})",
                                   samplers.size(), node, paths[static_cast<int>(track.kind)]));
    samplers.push_back(write_sampler(glb, track));
  }
  return fmt::format(R"({{"name":"{}","channels":{},"samplers":{}}})", clip.name,
                     json_array(channels), json_array(samplers));
}

std::string Figure::to_glb() const {
  constexpr std::string_view materials =
      R"("materials":[{"pbrMetallicRoughness":{"metallicFactor":0}}])";
  GlbWriter glb;
  const std::string mesh = write_mesh(glb);
  if (bones_.empty()) {
    return glb.finish(fmt::format(
        R"("scene":0,"scenes":[{{"nodes":[0]}}],"nodes":[{{"mesh":0}}],"meshes":[{}],{})", mesh,
        materials));
  }
  std::vector<std::string> nodes;
  for (std::size_t bone = 0; bone < bones_.size(); ++bone) {
    nodes.push_back(write_bone(bone));
  }
  nodes.emplace_back(R"({"name":"body","mesh":0,"skin":0})");
  const std::string skin = write_skin(glb);
  std::vector<std::string> clips;
  clips.reserve(clips_.size());
  for (const Clip& clip : clips_) {
    clips.push_back(write_clip(glb, clip));
  }
  return glb.finish(fmt::format(
      R"("scene":0,"scenes":[{{"nodes":[0,{}]}}],"nodes":{},"meshes":[{}],"skins":[{}],{},)"
      R"("animations":{})",
      bones_.size(), json_array(nodes), mesh, skin, materials, json_array(clips)));
}

}  // namespace kiln::sample
