// glTF's scene: the hierarchy, skins and clips.
#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "bake/model/gltf_file.h"
#include "bake/model/import.h"
#include "math/transform.h"

namespace kiln::model {
namespace {

constexpr std::uint32_t unplaced = UINT32_MAX;
constexpr std::size_t max_morph_weights = 1'000'000;

using Matrix4 = std::array<float, 16>;

Matrix affine(const Matrix4& m) {
  return {{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}, {m[12], m[13], m[14]}};
}

template <class T, std::size_t Count>
std::optional<T> named(const std::array<std::pair<std::string_view, T>, Count>& table,
                       std::string_view name) {
  const auto* found = std::ranges::find(table, name, &std::pair<std::string_view, T>::first);
  return found == table.end() ? std::nullopt : std::optional(found->second);
}

constexpr std::array<std::pair<std::string_view, Property>, 4> properties{
    {{"translation", Property::position},
     {"rotation", Property::rotation},
     {"scale", Property::scale},
     {"weights", Property::morph_weights}}};
constexpr std::array<std::pair<std::string_view, Interpolation>, 3> interpolations{
    {{"STEP", Interpolation::step},
     {"LINEAR", Interpolation::linear},
     {"CUBICSPLINE", Interpolation::cubic}}};

class SceneReader {
 public:
  explicit SceneReader(const Source& source)
      : file_(source),
        json_(file_.json()),
        node_places_(json_.nodes.size(), unplaced),
        mesh_places_(json_.meshes.size(), unplaced) {}

  RawModel read() {
    read_nodes();
    for (const tinygltf::Skin& skin : json_.skins) {
      model_.skins.push_back(read_skin(skin));
    }
    for (const tinygltf::Animation& animation : json_.animations) {
      model_.clips.push_back(read_clip(animation));
    }
    read_gltf_materials(file_, model_);
    return std::move(model_);
  }

 private:
  std::uint32_t node_index(int index) const {
    return file_.checked_index(json_.nodes.size(), index, "node");
  }

  [[noreturn]] void fail_node(std::size_t index, std::string_view fault) const {
    file_.source().fail(
        fmt::format("{} {}", describe("node", json_.nodes[index].name, index), fault));
  }

  /// Every node is kept, since skins and clips may name any. Only the default scene's draw.
  void read_nodes() {
    std::vector<bool> is_child(json_.nodes.size());
    for (const tinygltf::Node& node : json_.nodes) {
      for (const int child : node.children) {
        if (is_child[node_index(child)]) {
          fail_node(node_index(child), "has more than one parent");
        }
        is_child[node_index(child)] = true;
      }
    }
    std::vector<bool> in_scene(json_.nodes.size(), json_.scenes.empty());
    if (!json_.scenes.empty()) {
      for (const int root :
           file_.at(json_.scenes, std::max(json_.defaultScene, 0), "scene").nodes) {
        in_scene[node_index(root)] = true;
      }
    }
    // The scene's nodes come first, so that they win any name that is used twice.
    for (const bool drawn : {true, false}) {
      for (std::uint32_t root = 0; root < json_.nodes.size(); ++root) {
        if (!is_child[root] && in_scene[root] == drawn) {
          read_tree(root, in_scene);
        }
      }
    }
    if (const auto lost = std::ranges::find(node_places_, unplaced); lost != node_places_.end()) {
      fail_node(static_cast<std::size_t>(lost - node_places_.begin()), "lies in a loop of parents");
    }
  }

  void read_tree(std::uint32_t root, std::vector<bool>& in_scene) {
    std::vector<std::pair<std::uint32_t, std::int32_t>> waiting{{root, -1}};
    while (!waiting.empty()) {
      const auto [index, parent] = waiting.back();
      waiting.pop_back();
      const tinygltf::Node& node = json_.nodes[index];
      node_places_[index] = static_cast<std::uint32_t>(model_.nodes.size());
      RawNode out{.name = node.name, .parent = parent, .rest = rest_transform(index)};
      if (node.mesh >= 0 && in_scene[index]) {
        attach_mesh(node, out);
      }
      model_.nodes.push_back(std::move(out));
      for (auto child = node.children.rbegin(); child != node.children.rend(); ++child) {
        in_scene[node_index(*child)] = in_scene[node_index(*child)] || in_scene[index];
        waiting.emplace_back(node_index(*child), node_places_[index]);
      }
    }
  }

  Transform rest_transform(std::uint32_t index) const {
    const auto numbers = [&]<class T>(const std::vector<double>& given, T otherwise) {
      std::array<float, sizeof(T) / sizeof(float)> values{};
      if (given.empty()) {
        return otherwise;
      }
      if (given.size() != values.size()) {
        fail_node(index, "has the wrong count of numbers in its transform");
      }
      std::ranges::transform(given, values.begin(), [](double x) { return static_cast<float>(x); });
      return std::bit_cast<T>(values);
    };
    const tinygltf::Node& node = json_.nodes[index];
    if (!node.matrix.empty()) {
      return to_transform(affine(numbers(node.matrix, Matrix4{})));
    }
    return {numbers(node.translation, Vector3{}), numbers(node.rotation, Quaternion{}),
            numbers(node.scale, Vector3{1, 1, 1})};
  }

  void attach_mesh(const tinygltf::Node& node, RawNode& out) {
    const std::uint32_t index = file_.checked_index(json_.meshes.size(), node.mesh, "mesh");
    if (mesh_places_[index] == unplaced) {
      mesh_places_[index] = static_cast<std::uint32_t>(model_.meshes.size());
      model_.meshes.push_back(read_gltf_mesh(file_, index));
    }
    out.mesh = mesh_places_[index];
    if (node.skin >= 0) {
      out.skin = static_cast<std::uint32_t>(node.skin);
    }
    const std::size_t targets = model_.meshes[*out.mesh].morph_target_names.size();
    morph_weight_count_ += targets;
    if (morph_weight_count_ > max_morph_weights) {
      file_.source().fail(fmt::format("it has more than {} morph weights", max_morph_weights),
                          Code::limit_exceeded);
    }
    const std::vector<double>& weights =
        node.weights.empty() ? json_.meshes[index].weights : node.weights;
    for (std::size_t target = 0; target < targets; ++target) {
      out.morph_weights.push_back(target < weights.size() ? static_cast<float>(weights[target])
                                                          : 0);
    }
  }

  RawSkin read_skin(const tinygltf::Skin& skin) {
    RawSkin out;
    for (const int joint : skin.joints) {
      out.joints.push_back(node_places_[node_index(joint)]);
    }
    if (skin.inverseBindMatrices < 0) {
      out.inverse_binds.resize(out.joints.size());
      return out;
    }
    for (const Matrix4& matrix : file_.read<Matrix4>(skin.inverseBindMatrices)) {
      if (out.inverse_binds.size() < out.joints.size()) {
        out.inverse_binds.push_back(affine(matrix));
      }
    }
    return out;
  }

  RawClip read_clip(const tinygltf::Animation& animation) {
    RawClip clip{.name = animation.name};
    for (const tinygltf::AnimationChannel& channel : animation.channels) {
      const std::optional<Property> property = named(properties, channel.target_path);
      if (!property || channel.target_node < 0) {
        continue;  // The specification leaves these to extensions.
      }
      const std::uint32_t node = node_places_[node_index(channel.target_node)];
      if (property == Property::morph_weights && model_.nodes[node].morph_weights.empty()) {
        continue;  // The node is not drawn, or has nothing to morph.
      }
      const tinygltf::AnimationSampler& sampler =
          file_.at(animation.samplers, channel.sampler, "sampler");
      const std::optional<Interpolation> interpolation =
          named(interpolations, sampler.interpolation);
      if (!interpolation) {
        file_.source().fail(fmt::format("{} has the unknown interpolation `{}`",
                                        describe("clip", clip.name, model_.clips.size()),
                                        sampler.interpolation));
      }
      const std::size_t vector_width = property == Property::rotation ? 4 : 3;
      clip.channels.push_back(
          {node, *property, *interpolation, file_.read_floats(sampler.input, 1),
           file_.read_floats(sampler.output,
                             property == Property::morph_weights ? 1 : vector_width)});
    }
    return clip;
  }

  GltfFile file_;
  const tinygltf::Model& json_;
  RawModel model_;
  /// Where each of the file's nodes and meshes is in the raw model.
  std::vector<std::uint32_t> node_places_;
  std::vector<std::uint32_t> mesh_places_;
  std::size_t morph_weight_count_ = 0;
};

}  // namespace

RawModel import_gltf(const Source& source) {
  return SceneReader(source).read();
}

}  // namespace kiln::model
