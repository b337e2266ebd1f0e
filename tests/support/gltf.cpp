#include "support/gltf.h"

#include <fmt/format.h>

#include <numbers>

namespace kiln::test {
namespace {

std::string word(std::size_t number) {
  const auto value = static_cast<std::uint32_t>(number);
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

void pad(std::string& bytes, char filler) {
  bytes.resize((bytes.size() + 3) / 4 * 4, filler);
}

}  // namespace

int GltfWriter::add(const std::string& array, std::string json) {
  arrays_[array].push_back(std::move(json));
  return static_cast<int>(arrays_[array].size() - 1);
}

int GltfWriter::add_view(std::span<const std::byte> bytes, std::string_view more) {
  const std::size_t offset = buffer_.size();
  buffer_.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  pad(buffer_, '\0');
  return add("bufferViews", fmt::format(R"({{"buffer":0,"byteOffset":{},"byteLength":{}{}}})",
                                        offset, bytes.size(), more));
}

int GltfWriter::add_accessor(std::span<const std::byte> bytes, int component_type,
                             std::size_t width, std::size_t count) {
  const std::string type = width == 1    ? "SCALAR"
                           : width == 16 ? "MAT4"
                                         : fmt::format("VEC{}", width);
  return add("accessors",
             fmt::format(R"({{"bufferView":{},"componentType":{},"type":"{}","count":{}}})",
                         add_view(bytes), component_type, type, count));
}

int GltfWriter::add_floats(std::size_t width, const std::vector<float>& values) {
  return add_accessor(std::as_bytes(std::span(values)), 5126, width, values.size() / width);
}

int GltfWriter::add_shorts(std::size_t width, const std::vector<std::uint16_t>& values) {
  return add_accessor(std::as_bytes(std::span(values)), 5123, width, values.size() / width);
}

void GltfWriter::add_triangle(std::string_view more, std::string_view attributes) {
  const int positions = add_floats(3, {0, 0, 0, 1, 0, 0, 0, 1, 0});
  const int mesh =
      add("meshes", fmt::format(R"({{"primitives":[{{"attributes":{{"POSITION":{}{}}}{}}}]}})",
                                positions, attributes, more));
  add("nodes", fmt::format(R"({{"mesh":{}}})", mesh));
}

void GltfWriter::add_clip(std::string_view name, const std::vector<Channel>& channels) {
  std::vector<std::string> samplers;
  std::vector<std::string> targets;
  for (const Channel& channel : channels) {
    const std::size_t width = channel.path == "rotation" ? 4 : channel.path == "weights" ? 1 : 3;
    const int input = add_floats(1, channel.times);
    const int output = add_floats(width, channel.values);
    targets.push_back(fmt::format(R"({{"sampler":{},"target":{{"node":{},"path":"{}"}}}})",
                                  samplers.size(), channel.node, channel.path));
    samplers.push_back(fmt::format(R"({{"input":{},"output":{},"interpolation":"{}"}})", input,
                                   output, channel.interpolation));
  }
  add("animations", fmt::format(R"({{"name":"{}","samplers":[{}],"channels":[{}]}})", name,
                                fmt::join(samplers, ","), fmt::join(targets, ",")));
}

std::string GltfWriter::json(std::string_view uri) const {
  std::string text = R"({"asset":{"version":"2.0"})";
  for (const auto& [name, items] : arrays_) {
    text += fmt::format(R"(,"{}":[{}])", name, fmt::join(items, ","));
  }
  if (!buffer_.empty()) {
    text += fmt::format(R"(,"buffers":[{{"byteLength":{}{}}}])", buffer_.size(),
                        uri.empty() ? "" : fmt::format(R"(,"uri":"{}")", uri));
  }
  return text + "}";
}

std::string GltfWriter::glb() const {
  std::string text = json("");
  pad(text, ' ');
  std::string chunks = word(text.size()) + "JSON" + text;
  if (!buffer_.empty()) {
    chunks += word(buffer_.size()) + "BIN" + '\0' + buffer_;
  }
  return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

GltfWriter skinned_arm() {
  GltfWriter file;
  file.add("nodes", R"({"name":"shoulder","translation":[0,1,0],"children":[1]})");
  file.add("nodes", R"({"name":"elbow","translation":[1,0,0],"children":[2]})");
  file.add("nodes", R"({"name":"hand","translation":[1,0,0]})");
  file.add("nodes", R"({"name":"Arm","mesh":0,"skin":0})");
  file.add("scenes", R"({"nodes":[0,3]})");

  std::vector<float> positions;
  std::vector<std::uint16_t> joints;
  std::vector<float> weights;
  std::vector<float> inverse_binds;
  for (std::uint16_t bone = 0; bone < 3; ++bone) {
    const float x = bone;
    positions.insert(positions.end(), {x, 0.75F, 0, x, 1.25F, 0});
    joints.insert(joints.end(), {bone, 0, 0, 0, bone, 0, 0, 0});
    weights.insert(weights.end(), {1, 0, 0, 0, 1, 0, 0, 0});
    inverse_binds.insert(inverse_binds.end(), {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -1, 0, 1});
  }
  file.add_floats(3, positions);
  file.add_shorts(4, joints);
  file.add_floats(4, weights);
  file.add_shorts(1, {0, 2, 1, 1, 2, 3, 2, 4, 3, 3, 4, 5});
  file.add_floats(16, inverse_binds);
  file.add("meshes", R"({"name":"Arm","primitives":[{"indices":3,)"
                     R"("attributes":{"POSITION":0,"JOINTS_0":1,"WEIGHTS_0":2}}]})");
  file.add("skins", R"({"joints":[0,1,2],"inverseBindMatrices":4})");

  constexpr float half = std::numbers::sqrt2_v<float> / 2;
  const std::vector<float> quarter_turn{0, 0, 0, 1, 0, 0, half, half};
  file.add_clip("Idle", {{0, "rotation", {0, 2}, {0, 0, 0, 1, 0, 0, 0, 1}}});
  file.add_clip("Raise", {{0, "rotation", {0, 1}, quarter_turn}});
  file.add_clip("Bend", {{1, "rotation", {0, 0.5F}, quarter_turn}});
  file.add_clip("Slide", {{0, "translation", {0, 1}, {0, 1, 0, 0, 1, 1}}});
  return file;
}

}  // namespace kiln::test
