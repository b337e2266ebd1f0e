// The one check between every importer and the builder, so that no importer repeats it.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "bake/model/import.h"

namespace kiln::model {
namespace {

/// Beyond this a number is damage rather than art, and its square would soon overflow.
constexpr float max_magnitude = 1e12F;

/// `T` is made of floats alone.
template <class T>
bool all_sane(std::span<const T> items) {
  const std::span<const std::byte> bytes = std::as_bytes(items);
  bool sane = true;
  for (std::size_t at = 0; at < bytes.size(); at += sizeof(float)) {
    sane &= std::abs(layout::load<float>(&bytes[at])) <= max_magnitude;
  }
  return sane;
}

/// Fails on behalf of one thing in a model.
struct Subject {
  const Source& source;
  std::string description;

  void require(bool holds, std::string_view fault) const {
    if (!holds) {
      source.fail(fmt::format("{} {}", description, fault));
    }
  }
  template <class T>
  void require_sane(std::span<const T> items) const {
    require(all_sane(items), "has a number that is NaN, infinite or beyond 1e12");
  }
};

void check_primitive(const RawPrimitive& primitive, const Subject& mesh) {
  const std::size_t count = primitive.positions.size();
  each_stream(primitive, [&]<class T>(const std::vector<T>& stream) {
    mesh.require(stream.size() == count, "has attributes that differ in length");
    if constexpr (!std::is_same_v<T, Joints>) {
      mesh.require_sane<T>(stream);
    }
  });
  mesh.require(primitive.joints.size() == primitive.weights.size(),
               "has joints without weights, or weights without joints");
  mesh.require(primitive.indices.size() % 3 == 0, "ends in the middle of a triangle");
  const auto outside =
      std::ranges::find_if(primitive.indices, [&](auto at) { return at >= count; });
  if (outside != primitive.indices.end()) {
    mesh.require(false, fmt::format("has the index {}, but only {} vertices", *outside, count));
  }
}

void check_mesh(const RawModel& model, const RawMesh& mesh, const Subject& subject) {
  for (const RawPrimitive& primitive : mesh.primitives) {
    check_primitive(primitive, subject);
    subject.require(!primitive.material || *primitive.material < model.materials.size(),
                    "has a material that is not there");
    subject.require(primitive.morph_targets.empty() ||
                        primitive.morph_targets.size() == mesh.morph_target_names.size(),
                    "has primitives that differ in their number of morph targets");
  }
}

void check_node(const RawModel& model, std::size_t index, const Subject& subject) {
  const RawNode& node = model.nodes[index];
  subject.require(node.parent >= -1 && node.parent < static_cast<std::int64_t>(index),
                  "comes before its parent");
  subject.require_sane<Transform>({&node.rest, 1});
  subject.require_sane<float>(node.morph_weights);
  subject.require(!node.mesh || *node.mesh < model.meshes.size(), "has a mesh that is not there");
  subject.require(!node.skin || *node.skin < model.skins.size(), "has a skin that is not there");
  const std::size_t targets = node.mesh ? model.meshes[*node.mesh].morph_target_names.size() : 0;
  subject.require(node.morph_weights.size() == targets,
                  "does not have one weight for each morph target");
}

void check_skin(const RawModel& model, const RawSkin& skin, const Subject& subject) {
  subject.require(skin.inverse_binds.size() == skin.joints.size(),
                  "does not have an inverse bind matrix for each joint");
  subject.require_sane<Matrix>(skin.inverse_binds);
  for (const std::uint32_t joint : skin.joints) {
    subject.require(joint < model.nodes.size(), "has a joint that is not there");
  }
}

void check_channel(const RawModel& model, const RawChannel& channel, const Subject& clip) {
  clip.require(channel.node < model.nodes.size(), "moves a node that is not there");
  clip.require_sane<float>(channel.times);
  clip.require_sane<float>(channel.values);
  clip.require(!channel.times.empty(), "has a channel with no keys");
  clip.require(channel.times.front() >= 0, "has a key before time zero");
  clip.require(std::ranges::is_sorted(channel.times), "has keys that are out of order");
  std::size_t width = channel.property == Property::rotation ? 4 : 3;
  if (channel.property == Property::morph_weights) {
    width = model.nodes[channel.node].morph_weights.size();
  }
  clip.require(width > 0 && channel.values.size() == channel.times.size() * channel.parts() * width,
               "has a channel whose values do not match its times");
}

void check_material(const RawModel& model, const draft::ModelMaterial& material,
                    const Subject& subject) {
  subject.require_sane<Vector4>({&material.base_color, 1});
  subject.require_sane<Vector3>({&material.emissive, 1});
  subject.require_sane<float>(
      std::array{material.metallic, material.roughness, material.alpha_cutoff});
  for (const draft::ModelTextureSlot& slot : material.textures) {
    subject.require(slot.image < model.images.size(), "has an image that is not there");
    subject.require(slot.uv_set < 2, "has a UV set beyond the second");
    subject.require_sane<Vector2>(
        std::array{slot.uv_scale, slot.uv_offset, Vector2{slot.uv_rotation, slot.strength}});
  }
}

}  // namespace

void check_raw_model(const RawModel& model, const Source& source) {
  if (model.nodes.size() > max_nodes) {
    source.fail(fmt::format("it has more than {} nodes", max_nodes), Code::limit_exceeded);
  }
  const auto subject = [&](std::string_view kind, std::string_view name, std::size_t index) {
    return Subject{source, describe(kind, name, index)};
  };
  for (std::size_t index = 0; index < model.meshes.size(); ++index) {
    check_mesh(model, model.meshes[index], subject("mesh", model.meshes[index].name, index));
  }
  for (std::size_t index = 0; index < model.nodes.size(); ++index) {
    check_node(model, index, subject("node", model.nodes[index].name, index));
  }
  for (std::size_t index = 0; index < model.skins.size(); ++index) {
    check_skin(model, model.skins[index], subject("skin", "", index));
  }
  for (std::size_t index = 0; index < model.clips.size(); ++index) {
    const Subject clip = subject("clip", model.clips[index].name, index);
    for (const RawChannel& channel : model.clips[index].channels) {
      check_channel(model, channel, clip);
    }
  }
  for (std::size_t index = 0; index < model.materials.size(); ++index) {
    const draft::ModelMaterial& material = model.materials[index];
    check_material(model, material, subject("material", material.name, index));
  }
}

}  // namespace kiln::model
