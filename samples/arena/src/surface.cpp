#include "surface.h"

#include <cmath>

#include "check.h"

namespace arena {
namespace {

namespace content = kiln::content;

Sampling sampling_of(content::BakedModel model, content::ModelTextureSlot slot) {
  const float angle = glm::radians(slot.uv_rotation());
  Sampling sampling{model.images()[slot.image()],
                    slot.wrap_u(),
                    slot.wrap_v(),
                    slot.filter(),
                    glm::mat4x2(0),
                    {slot.uv_offset().x, slot.uv_offset().y}};
  const int u = 2 * static_cast<int>(slot.uv_set());
  sampling.from_uvs[u] = glm::vec2(std::cos(angle), -std::sin(angle)) * slot.uv_scale().x;
  sampling.from_uvs[u + 1] = glm::vec2(std::sin(angle), std::cos(angle)) * slot.uv_scale().y;
  return sampling;
}

}  // namespace

Surface surface_of(kiln::Content content, kiln::Id material) {
  if (!material) {
    return {};
  }
  const auto fields = check(content.get<content::GameDataMaterial>(material));
  Surface surface{.color = to_linear(to_glm(fields.color())),
                  .blend = fields.blend(),
                  .alpha_cutoff = fields.alpha_cutoff(),
                  .lit = fields.lit(),
                  .double_sided = fields.double_sided()};
  if (fields.texture()) {
    const auto texture = check(content.get<content::GameDataTexture>(*fields.texture()));
    surface.base = {texture.baked(), texture.wrap(), texture.wrap(), texture.filter()};
  }
  return surface;
}

Surface surface_of(kiln::Content content, kiln::Id material, content::BakedModel model,
                   std::uint32_t mesh) {
  if (material) {
    return surface_of(content, material);
  }
  using enum content::BlendMode;
  constexpr content::BlendMode by_alpha_mode[] = {opaque, cutout, alpha};
  const content::ModelMaterial own = model.materials()[model.meshes()[mesh].material()];
  const auto [red, green, blue, opacity] = own.base_color();
  Surface surface{.color = {red, green, blue, opacity},
                  .emissive = to_glm(own.emissive()),
                  .blend = by_alpha_mode[static_cast<int>(own.alpha_mode())],
                  .alpha_cutoff = own.alpha_cutoff(),
                  .lit = !own.unlit(),
                  .double_sided = own.double_sided()};
  for (const content::ModelTextureSlot slot : own.textures()) {
    if (slot.role() == content::ModelTextureRole::base_color) {
      surface.base = sampling_of(model, slot);
    } else if (slot.role() == content::ModelTextureRole::emissive) {
      surface.glow = sampling_of(model, slot);
    }
  }
  return surface;
}

}  // namespace arena
