// glTF's materials, samplers and images.
#include <fmt/core.h>

#include "bake/model/gltf_file.h"
#include "math/functions.h"

namespace kiln::model {
namespace {

using content::ModelTextureRole;
using content::TextureWrap;
using tinygltf::Value;

/// A property of an extension, or null.
const Value& extension_value(const tinygltf::ExtensionMap& extensions, const std::string& name,
                             const std::string& property) {
  static const Value none;
  const auto found = extensions.find(name);
  return found != extensions.end() && found->second.Has(property) ? found->second.Get(property)
                                                                  : none;
}

float number_or(const Value& value, float otherwise) {
  return value.IsNumber() ? static_cast<float>(value.GetNumberAsDouble()) : otherwise;
}

Vector2 pair_or(const Value& value, Vector2 otherwise) {
  if (value.ArrayLen() != 2) {
    return otherwise;
  }
  return {number_or(value.Get(0), otherwise.x), number_or(value.Get(1), otherwise.y)};
}

TextureWrap wrap_of(int mode) {
  if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) {
    return TextureWrap::clamp;
  }
  return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? TextureWrap::mirror : TextureWrap::repeat;
}

class MaterialReader {
 public:
  MaterialReader(const GltfFile& file, RawModel& model) : file_(file), model_(model) {
    model.images.resize(file.json().images.size());
  }

  draft::ModelMaterial read(const tinygltf::Material& material) {
    const tinygltf::PbrMetallicRoughness& pbr = material.pbrMetallicRoughness;
    const auto factor = [](const std::vector<double>& factors, std::size_t at, float otherwise) {
      return at < factors.size() ? static_cast<float>(factors[at]) : otherwise;
    };
    const auto color = [&](std::size_t at) { return factor(pbr.baseColorFactor, at, 1); };
    const float strength = number_or(
        extension_value(material.extensions, "KHR_materials_emissive_strength", "emissiveStrength"),
        1);
    const auto glow = [&](std::size_t at) {
      return factor(material.emissiveFactor, at, 0) * strength;
    };

    draft::ModelMaterial out;
    out.name = material.name;
    out.base_color = {color(0), color(1), color(2), color(3)};
    out.metallic = static_cast<float>(pbr.metallicFactor);
    out.roughness = static_cast<float>(pbr.roughnessFactor);
    out.emissive = {glow(0), glow(1), glow(2)};
    if (material.alphaMode == "MASK") {
      out.alpha_mode = content::ModelAlphaMode::mask;
    } else if (material.alphaMode == "BLEND") {
      out.alpha_mode = content::ModelAlphaMode::blend;
    }
    out.alpha_cutoff = static_cast<float>(material.alphaCutoff);
    out.double_sided = material.doubleSided;
    out.unlit = material.extensions.contains("KHR_materials_unlit");
    add_slot(out, ModelTextureRole::base_color, pbr.baseColorTexture);
    add_slot(out, ModelTextureRole::metallic_roughness, pbr.metallicRoughnessTexture);
    add_slot(out, ModelTextureRole::normal, material.normalTexture, material.normalTexture.scale);
    add_slot(out, ModelTextureRole::occlusion, material.occlusionTexture,
             material.occlusionTexture.strength);
    add_slot(out, ModelTextureRole::emissive, material.emissiveTexture);
    return out;
  }

 private:
  template <class TextureInfo>
  void add_slot(draft::ModelMaterial& material, ModelTextureRole role, const TextureInfo& info,
                double strength = 1) {
    if (info.index < 0) {
      return;
    }
    const auto transform = [&](const std::string& property) -> const Value& {
      return extension_value(info.extensions, "KHR_texture_transform", property);
    };
    const tinygltf::Texture& texture = file_.at(file_.json().textures, info.index, "texture");
    const float uv_set = number_or(transform("texCoord"), static_cast<float>(info.texCoord));
    if (texture.source < 0 || (uv_set != 0 && uv_set != 1)) {
      file_.source().warn(
          fmt::format("texture {} is left out: it has no plain image, or uses a "
                      "UV set beyond the second",
                      info.index));
      return;
    }
    draft::ModelTextureSlot slot;
    slot.role = role;
    slot.image = file_.checked_index(model_.images.size(), texture.source, "image");
    slot.uv_set = static_cast<std::uint32_t>(uv_set);
    slot.strength = static_cast<float>(strength);
    slot.uv_scale = pair_or(transform("scale"), {1, 1});
    slot.uv_offset = pair_or(transform("offset"), {});
    slot.uv_rotation =
        static_cast<float>(number_or(transform("rotation"), 0) / math::radians_per_degree);
    if (texture.sampler >= 0) {
      const tinygltf::Sampler& sampler =
          file_.at(file_.json().samplers, texture.sampler, "sampler");
      slot.wrap_u = wrap_of(sampler.wrapS);
      slot.wrap_v = wrap_of(sampler.wrapT);
      if (sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST) {
        slot.filter = content::TextureFilter::nearest;
      }
    }
    if (load_image(slot.image)) {
      material.textures.push_back(slot);
    }
  }

  /// False if the image is missing.
  bool load_image(std::uint32_t index) {
    RawImage& out = model_.images[index];
    if (out.name.empty()) {
      const tinygltf::Image& image = file_.json().images[index];
      out.name = image.uri.empty() ? image.name : image.uri;
      out.name = out.name.empty() ? fmt::format("#{}", index) : out.name;
      const std::span<const std::byte> bytes = image.bufferView >= 0
                                                   ? file_.view(image.bufferView)
                                                   : std::as_bytes(std::span(image.image));
      out.bytes.assign(bytes.begin(), bytes.end());
      if (bytes.empty()) {
        file_.source().warn(fmt::format("its image `{}` is missing", out.name),
                            Code::missing_asset_part);
      }
    }
    return !out.bytes.empty();
  }

  const GltfFile& file_;
  RawModel& model_;
};

}  // namespace

void read_gltf_materials(const GltfFile& file, RawModel& model) {
  MaterialReader reader(file, model);
  for (const tinygltf::Material& material : file.json().materials) {
    model.materials.push_back(reader.read(material));
  }
}

}  // namespace kiln::model
