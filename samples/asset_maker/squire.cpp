#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "assets.h"
#include "glb_writer.h"
#include "math/functions.h"

namespace kiln::sample {
namespace {

/// In metres. The squire faces +Z, so his right is -X.
using Point = std::array<float, 3>;
using Bytes = std::array<std::uint8_t, 4>;

enum BoneIndex : std::uint8_t { hips, chest, head, arm_l, arm_r, hand_r, leg_l, leg_r };

struct Bone {
  const char* name;
  BoneIndex parent;  ///< The root names itself.
  Point position;    ///< In the model's space.
};

constexpr Bone bones[] = {
    {"hips", hips, {0, 0.8F, 0}},         {"chest", hips, {0, 0.9F, 0}},
    {"head", chest, {0, 1.4F, 0}},        {"arm_l", chest, {0.34F, 1.32F, 0}},
    {"arm_r", chest, {-0.34F, 1.32F, 0}}, {"hand_r", arm_r, {-0.34F, 0.85F, 0}},
    {"leg_l", hips, {0.13F, 0.8F, 0}},    {"leg_r", hips, {-0.13F, 0.8F, 0}},
};

// Linear, as glTF's vertex colours are.
constexpr Bytes skin{220, 140, 95, 255};
constexpr Bytes cloth{12, 40, 130, 255};
constexpr Bytes leather{45, 22, 10, 255};
constexpr Bytes steel{160, 170, 185, 255};

struct Box {
  BoneIndex bone;
  Point centre;  ///< From the bone.
  Point size;
  Bytes color;
};

constexpr Box boxes[] = {
    {chest, {0, 0.2F, 0}, {0.5F, 0.6F, 0.28F}, cloth},
    {head, {0, 0.18F, 0}, {0.34F, 0.36F, 0.34F}, skin},
    {head, {0, 0.33F, 0}, {0.38F, 0.14F, 0.38F}, steel},
    {arm_l, {0, -0.23F, 0}, {0.16F, 0.6F, 0.18F}, skin},
    {arm_r, {0, -0.23F, 0}, {0.16F, 0.6F, 0.18F}, skin},
    {leg_l, {0, -0.4F, 0}, {0.22F, 0.8F, 0.24F}, leather},
    {leg_r, {0, -0.4F, 0}, {0.22F, 0.8F, 0.24F}, leather},
    {hand_r, {0, 0, 0.12F}, {0.05F, 0.24F, 0.04F}, leather},
    {hand_r, {0, 0, 0.52F}, {0.02F, 0.09F, 0.76F}, steel},
};

/// One bone's turn about one axis, as keys of seconds and degrees.
struct Swing {
  BoneIndex bone;
  int axis;
  std::vector<std::array<float, 2>> keys;
};

struct Mesh {
  std::uint16_t vertex_count = 0;
  std::string positions, normals, colors, joints, weights, indices;
  Point low{}, high{};
};

std::string json_point(const Point& point) {
  return fmt::format("[{},{},{}]", point[0], point[1], point[2]);
}

void add_face(Mesh& mesh, const Box& box, int axis, float side) {
  for (const int corner : {0, 1, 2, 0, 2, 3}) {
    append(mesh.indices, static_cast<std::uint16_t>(mesh.vertex_count + corner));
  }
  Point normal{};
  normal[axis] = side;
  constexpr std::array<float, 2> corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
  for (const auto& [across, up] : corners) {
    Point position = normal;
    position[(axis + 1) % 3] = across * side;
    position[(axis + 2) % 3] = up;
    for (int index = 0; index < 3; ++index) {
      position[index] = bones[box.bone].position[index] + box.centre[index] +
                        position[index] * box.size[index] / 2;
      mesh.low[index] = std::min(mesh.low[index], position[index]);
      mesh.high[index] = std::max(mesh.high[index], position[index]);
    }
    append(mesh.positions, position);
    append(mesh.normals, normal);
    append(mesh.colors, box.color);
    append(mesh.joints, Bytes{box.bone});
    append(mesh.weights, Bytes{255});
    ++mesh.vertex_count;
  }
}

std::string add_mesh(GlbWriter& glb) {
  Mesh mesh;
  for (const Box& box : boxes) {
    for (int face = 0; face < 6; ++face) {
      add_face(mesh, box, face / 2, face % 2 == 0 ? 1 : -1);
    }
  }
  const std::size_t count = mesh.vertex_count;
  const std::string bounds =
      fmt::format(R"(,"min":{},"max":{})", json_point(mesh.low), json_point(mesh.high));
  constexpr std::string_view normalized = R"(,"normalized":true)";
  const auto position = glb.add(mesh.positions, Component::real, "VEC3", count, bounds);
  const auto normal = glb.add(mesh.normals, Component::real, "VEC3", count);
  const auto color = glb.add(mesh.colors, Component::uint8, "VEC4", count, normalized);
  const auto joints = glb.add(mesh.joints, Component::uint8, "VEC4", count);
  const auto weights = glb.add(mesh.weights, Component::uint8, "VEC4", count, normalized);
  const auto indices = glb.add(mesh.indices, Component::uint16, "SCALAR", count / 4 * 6);
  return fmt::format(R"({{"primitives":[{{"attributes":{{"POSITION":{},"NORMAL":{},"COLOR_0":{},)"
                     R"("JOINTS_0":{},"WEIGHTS_0":{}}},"indices":{},"material":0}}]}})",
                     position, normal, color, joints, weights, indices);
}

std::string add_skin(GlbWriter& glb) {
  std::string inverse_binds;
  std::vector<std::string> joints;
  for (const Bone& bone : bones) {
    const auto [x, y, z] = bone.position;
    append(inverse_binds, std::array<float, 16>{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1});
    joints.push_back(std::to_string(joints.size()));
  }
  return fmt::format(R"({{"joints":{},"inverseBindMatrices":{}}})", json_array(joints),
                     glb.add(inverse_binds, Component::real, "MAT4", joints.size()));
}

std::string add_sampler(GlbWriter& glb, const Swing& swing) {
  std::string times;
  std::string rotations;
  for (const auto& [seconds, degrees] : swing.keys) {
    const math::SineCosine half = math::sine_cosine_degrees(degrees / 2);
    std::array<float, 4> quaternion{0, 0, 0, static_cast<float>(half.cosine)};
    quaternion[swing.axis] = static_cast<float>(half.sine);
    append(times, seconds);
    append(rotations, quaternion);
  }
  const std::string range = fmt::format(R"(,"min":[0],"max":[{}])", swing.keys.back()[0]);
  const auto input = glb.add(times, Component::real, "SCALAR", swing.keys.size(), range);
  const auto output = glb.add(rotations, Component::real, "VEC4", swing.keys.size());
  return fmt::format(R"({{"input":{},"output":{}}})", input, output);
}

std::string add_clip(GlbWriter& glb, std::string_view name, const std::vector<Swing>& swings) {
  std::vector<std::string> channels;
  std::vector<std::string> samplers;
  for (const Swing& swing : swings) {
    channels.push_back(fmt::format(R"({{"sampler":{},"target":{{"node":{},"path":"rotation"}}}})",
                                   samplers.size(), int{swing.bone}));
    samplers.push_back(add_sampler(glb, swing));
  }
  return fmt::format(R"({{"name":"{}","channels":{},"samplers":{}}})", name, json_array(channels),
                     json_array(samplers));
}

std::string bone_node(std::size_t index) {
  const Bone& bone = bones[index];
  Point translation = bone.position;
  for (int axis = 0; axis < 3 && index != hips; ++axis) {
    translation[axis] -= bones[bone.parent].position[axis];
  }
  std::vector<std::string> children;
  for (std::size_t other = index + 1; other < std::size(bones); ++other) {
    if (bones[other].parent == index) {
      children.push_back(std::to_string(other));
    }
  }
  return fmt::format(R"({{"name":"{}","translation":{}{}}})", bone.name, json_point(translation),
                     children.empty() ? "" : R"(,"children":)" + json_array(children));
}

}  // namespace

std::string make_squire() {
  GlbWriter glb;
  std::vector<std::string> nodes;
  for (std::size_t index = 0; index < std::size(bones); ++index) {
    nodes.push_back(bone_node(index));
  }
  nodes.emplace_back(R"({"name":"body","mesh":0,"skin":0})");
  const std::string mesh = add_mesh(glb);
  const std::string skeleton = add_skin(glb);
  const std::string idle = add_clip(glb, "Idle",
                                    {{chest, 0, {{0, 0}, {1, 3}, {2, 0}}},
                                     {arm_l, 2, {{0, 3}, {1, 8}, {2, 3}}},
                                     {arm_r, 0, {{0, -20}, {1, -28}, {2, -20}}}});
  const std::string attack =
      add_clip(glb, "Attack",
               {{chest, 1, {{0, 0}, {0.25F, -25}, {0.4F, 20}, {0.8F, 0}}},
                {arm_r, 0, {{0, -20}, {0.25F, -150}, {0.4F, -45}, {0.8F, -20}}},
                {hand_r, 0, {{0, 0}, {0.25F, 10}, {0.4F, 50}, {0.8F, 0}}}});
  return glb.finish(fmt::format(
      R"("scene":0,"scenes":[{{"nodes":[0,{}]}}],"nodes":{},"meshes":[{}],"skins":[{}],)"
      R"("materials":[{{"pbrMetallicRoughness":{{"metallicFactor":0}}}}],"animations":[{},{}])",
      std::size(bones), json_array(nodes), mesh, skeleton, idle, attack));
}

}  // namespace kiln::sample
