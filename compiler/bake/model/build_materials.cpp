#include <algorithm>
#include <map>

#include "bake/model/builder.h"
#include "bake/texture/bake_texture.h"
#include "math/vector.h"

namespace kiln::model {
namespace {

using content::ModelTextureRole;

TextureSettings settings_for(ModelTextureRole role) {
  TextureSettings settings;
  if (role != ModelTextureRole::base_color && role != ModelTextureRole::emissive) {
    settings.color_space = content::ColorSpace::linear;
  }
  if (role == ModelTextureRole::normal) {
    settings.format = content::TextureFormat::rgba8;  // BC1's error shows as facets.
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
  using Use = std::tuple<std::uint32_t, content::ColorSpace, std::optional<content::TextureFormat>>;
  std::map<Use, std::uint32_t> images;
  for (draft::ModelMaterial material : model.materials) {
    material.metallic = std::clamp(material.metallic, 0.0F, 1.0F);
    material.roughness = std::clamp(material.roughness, 0.0F, 1.0F);
    material.emissive = max(material.emissive, {});
    material.alpha_cutoff = std::max(material.alpha_cutoff, 0.0F);
    for (draft::ModelTextureSlot& slot : material.textures) {
      const TextureSettings settings = settings_for(slot.role);
      const auto [image, is_new] = images.try_emplace(
          {slot.image, settings.color_space, settings.format}, out.images.size());
      if (is_new) {
        out.images.push_back(bake_image(model.images[slot.image], settings, source));
      }
      slot.image = image->second;
    }
    out.materials.push_back(std::move(material));
  }
}

}  // namespace kiln::model
