#include <algorithm>
#include <map>

#include "bake/model/builder.h"
#include "bake/texture/bake_texture.h"
#include "math/vector.h"

namespace kiln::model {
namespace {

using content::ModelTextureRole;

/// Whether some material reads metalness and roughness from `image`. Occlusion often lies in its
/// red.
bool holds_roughness(const RawModel& model, std::uint32_t image) {
  return std::ranges::any_of(model.materials, [&](const draft::ModelMaterial& material) {
    return std::ranges::any_of(material.textures, [&](const draft::ModelTextureSlot& slot) {
      return slot.image == image && slot.role == ModelTextureRole::metallic_roughness;
    });
  });
}

TextureSettings settings_for(const draft::ModelTextureSlot& slot,
                             const draft::ModelMaterial& material, const RawModel& model) {
  TextureSettings settings;
  Treatment& treatment = settings.treatment;
  settings.ignore_alpha = slot.role != ModelTextureRole::base_color ||
                          material.alpha_mode == content::ModelAlphaMode::opaque;
  if (slot.role != ModelTextureRole::base_color && slot.role != ModelTextureRole::emissive) {
    treatment.color_space = content::ColorSpace::linear;
  }
  if (slot.role == ModelTextureRole::normal) {
    treatment.usage = content::TextureUsage::normal_map;
  } else if (slot.role == ModelTextureRole::occlusion && !holds_roughness(model, slot.image)) {
    treatment.usage = content::TextureUsage::mask;
  }
  // The cutoff applies to the image's alpha times the material's.
  if (!settings.ignore_alpha && material.alpha_mode == content::ModelAlphaMode::mask &&
      material.alpha_cutoff > 0 && material.alpha_cutoff <= material.base_color.w) {
    treatment.alpha_cutoff = material.alpha_cutoff / material.base_color.w;
  }
  return settings;
}

draft::BakedTexture bake_image(const RawImage& image, const TextureSettings& settings,
                               const Source& source) {
  try {
    return bake_texture({image.bytes, image.name}, settings, source.context);
  } catch (const BakeProblem& problem) {
    source.fail("its image " + problem.message, problem.code, problem.help);
  }
}

}  // namespace

void build_materials(const RawModel& model, const Source& source, draft::BakedModel& out) {
  // An image is baked once for each way in which it is used.
  std::map<std::pair<std::uint32_t, TextureSettings>, std::uint32_t> images;
  for (draft::ModelMaterial material : model.materials) {
    material.metallic = std::clamp(material.metallic, 0.0F, 1.0F);
    material.roughness = std::clamp(material.roughness, 0.0F, 1.0F);
    material.emissive = max(material.emissive, {});
    material.alpha_cutoff = std::max(material.alpha_cutoff, 0.0F);
    for (draft::ModelTextureSlot& slot : material.textures) {
      const TextureSettings settings = settings_for(slot, material, model);
      const auto [image, is_new] = images.try_emplace({slot.image, settings}, out.images.size());
      if (is_new) {
        out.images.push_back(bake_image(model.images[slot.image], settings, source));
      }
      slot.image = image->second;
    }
    out.materials.push_back(std::move(material));
  }
}

}  // namespace kiln::model
