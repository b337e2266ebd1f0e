// glTF's meshes: attributes, skin influences, morph targets, and strips and fans as triangles.
#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "bake/model/gltf_file.h"

namespace kiln::model {
namespace {

using Attributes = std::map<std::string, int>;

template <class T>
std::vector<T> read_attribute(GltfFile& file, const Attributes& attributes,
                              const std::string& name) {
  const auto found = attributes.find(name);
  return found == attributes.end() ? std::vector<T>() : file.read<T>(found->second);
}

std::vector<Vector4> read_colors(GltfFile& file, const Attributes& attributes) {
  const auto found = attributes.find("COLOR_0");
  if (found == attributes.end() ||
      file.at(file.json().accessors, found->second, "accessor").type != TINYGLTF_TYPE_VEC3) {
    return read_attribute<Vector4>(file, attributes, "COLOR_0");
  }
  std::vector<Vector4> colors;
  for (const Vector3 color : file.read<Vector3>(found->second)) {
    colors.push_back({color.x, color.y, color.z, 1});
  }
  return colors;
}

/// Keeps each vertex's four largest weights, out of any number of sets.
void read_influences(GltfFile& file, const Attributes& attributes, RawPrimitive& out) {
  for (int set = 0; attributes.contains(fmt::format("JOINTS_{}", set)); ++set) {
    const auto joints = file.read_whole(attributes.at(fmt::format("JOINTS_{}", set)), 4);
    const auto weights = read_attribute<Weights>(file, attributes, fmt::format("WEIGHTS_{}", set));
    if (weights.size() != out.positions.size() || joints.size() != weights.size() * 4) {
      file.source().fail(
          fmt::format("JOINTS_{0} and WEIGHTS_{0} of a mesh do not match its vertices", set));
    }
    out.joints.resize(weights.size());
    out.weights.resize(weights.size());
    for (std::size_t at = 0; at < joints.size(); ++at) {
      add_influence(out.joints[at / 4], out.weights[at / 4],
                    static_cast<std::uint16_t>(std::min<std::uint32_t>(joints[at], UINT16_MAX)),
                    weights[at / 4][at % 4]);
    }
  }
}

std::vector<std::uint32_t> read_triangles(GltfFile& file, const tinygltf::Primitive& primitive,
                                          std::size_t vertex_count) {
  std::vector<std::uint32_t> order;
  if (primitive.indices >= 0) {
    order = file.read_whole(primitive.indices, 1);
  } else {
    order.resize(vertex_count);
    std::iota(order.begin(), order.end(), 0U);
  }
  if (primitive.mode == TINYGLTF_MODE_TRIANGLES) {
    return order;
  }
  std::vector<std::uint32_t> triangles;
  for (std::size_t at = 0; at + 2 < order.size(); ++at) {
    if (primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN) {
      triangles.insert(triangles.end(), {order[at + 1], order[at + 2], order[0]});
    } else {
      triangles.insert(triangles.end(),
                       {order[at], order[at + 1 + at % 2], order[at + 2 - at % 2]});
    }
  }
  return triangles;
}

RawPrimitive read_primitive(GltfFile& file, const tinygltf::Primitive& primitive) {
  const Attributes& attributes = primitive.attributes;
  RawPrimitive out;
  out.positions = read_attribute<Vector3>(file, attributes, "POSITION");
  out.normals = read_attribute<Vector3>(file, attributes, "NORMAL");
  out.tangents = read_attribute<Vector4>(file, attributes, "TANGENT");
  out.uvs[0] = read_attribute<Vector2>(file, attributes, "TEXCOORD_0");
  out.uvs[1] = read_attribute<Vector2>(file, attributes, "TEXCOORD_1");
  out.colors = read_colors(file, attributes);
  read_influences(file, attributes, out);
  for (const Attributes& target : primitive.targets) {
    out.morph_targets.push_back({read_attribute<Vector3>(file, target, "POSITION"),
                                 read_attribute<Vector3>(file, target, "NORMAL"),
                                 read_attribute<Vector3>(file, target, "TANGENT")});
  }
  out.indices = read_triangles(file, primitive, out.positions.size());
  if (primitive.material >= 0) {
    out.material = static_cast<std::uint32_t>(primitive.material);
  }
  return out;
}

/// The specification has no place for these names, but exporters agree on this one.
std::vector<std::string> morph_target_names(const tinygltf::Mesh& mesh) {
  std::size_t count = 0;
  for (const tinygltf::Primitive& primitive : mesh.primitives) {
    count = std::max(count, primitive.targets.size());
  }
  std::vector<std::string> names(count);
  if (mesh.extras.Has("targetNames")) {
    const tinygltf::Value& given = mesh.extras.Get("targetNames");
    for (std::size_t index = 0; index < std::min(count, given.ArrayLen()); ++index) {
      names[index] = given.Get(static_cast<int>(index)).Get<std::string>();
    }
  }
  return names;
}

}  // namespace

RawMesh read_gltf_mesh(GltfFile& file, std::uint32_t index) {
  const tinygltf::Mesh& mesh = file.json().meshes[index];
  RawMesh out{.name = mesh.name, .morph_target_names = morph_target_names(mesh)};
  for (const tinygltf::Primitive& primitive : mesh.primitives) {
    if (primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.mode <= TINYGLTF_MODE_TRIANGLE_FAN &&
        primitive.attributes.contains("POSITION")) {
      out.primitives.push_back(read_primitive(file, primitive));
    }
  }
  if (out.primitives.size() < mesh.primitives.size()) {
    file.source().warn(describe("mesh", mesh.name, index) +
                       " has points, lines or a primitive with no positions, which are left out");
  }
  return out;
}

}  // namespace kiln::model
