#include "preview/assets.h"

#include "diagnostics/diagnostic.h"
#include "inspect/pack_set.h"
#include "math/functions.h"
#include "math/transform.h"
#include "preview/colors.h"

namespace kiln::preview {
namespace {

using content::BlendMode;

/// The entry for `key`, which `make` supplies the first time.
template <class Cache, class Make>
const typename Cache::mapped_type& cached(Cache& cache, const typename Cache::key_type& key,
                                          Make make) {
  const auto found = cache.find(key);
  return found != cache.end() ? found->second : cache.emplace(key, make()).first->second;
}

template <class T>
T definition_of(Content content, Id id) {
  const Result<T> definition = content.get<T>(id);
  require(definition.status());
  return *definition;
}

content::BakedModel baked_model(Content content, Id id) {
  return definition_of<content::GameDataModel>(content, id).baked().value_or(content::BakedModel());
}

Matrix matrix_at(List<Vector3> columns, std::size_t index) {
  return {columns[index * 4], columns[index * 4 + 1], columns[index * 4 + 2],
          columns[index * 4 + 3]};
}

TextureSlot slot_of(content::ModelTextureSlot slot, const Texture& texture) {
  const auto turn = math::sine_cosine_degrees(slot.uv_rotation());
  const auto sine = static_cast<float>(turn.sine);
  const auto cosine = static_cast<float>(turn.cosine);
  const Vector2 scale = slot.uv_scale();
  return {.texture = &texture,
          .sampler = {slot.wrap_u(), slot.wrap_v(), slot.filter()},
          .uv_set = slot.uv_set() == 0 ? 0 : 1,
          .strength = slot.strength(),
          .u_axis = {cosine * scale.x, -sine * scale.x},
          .v_axis = {sine * scale.y, cosine * scale.y},
          .uv_offset = slot.uv_offset()};
}

}  // namespace

std::span<const std::byte> Assets::blob(Blob blob) const {
  const std::span<const std::byte> bytes = content_.blob(blob);
  if (bytes.empty()) {
    throw ContentError("the packs lack the data of something that is shown");
  }
  return bytes;
}

const Texture& Assets::texture(content::BakedTexture baked) {
  const TextureKey key{baked.pixels().hash, baked.width(), baked.height(), baked.format(),
                       baked.color_space()};
  return cached(textures_, key, [&] { return Texture(baked, blob(baked.pixels())); });
}

const Mesh& Assets::mesh(const MeshDraw& draw) {
  return cached(meshes_, {draw.model.hash, draw.mesh}, [&] {
    const content::ModelMesh baked = baked_model(content_, draw.model).meshes()[draw.mesh];
    blob(baked.vertices().bytes());
    blob(baked.indices());
    return Mesh(baked, content_);
  });
}

const std::vector<RestPart>& Assets::rest_parts(Id model) {
  return cached(rest_parts_, model.hash, [&] { return read_rest_parts(model); });
}

const Surface& Assets::surface(Id material) {
  return cached(surfaces_, {material.hash, 0},
                [&] { return material ? read_material(material) : Surface(); });
}

const Surface& Assets::surface(const MeshDraw& draw) {
  if (draw.material) {
    return surface(draw.material);
  }
  const std::uint32_t index = draw.baked.meshes()[draw.mesh].material();
  return cached(surfaces_, {draw.model.hash, index}, [&] {
    const content::BakedModel model = baked_model(content_, draw.model);
    return read_material(model, model.materials()[index]);
  });
}

const Surface& Assets::surface(const TextDraw& text, const GlyphQuad& glyph) {
  const GlyphKey key{text.font.hash, glyph.uv_top_left.x, glyph.uv_top_left.y};
  return cached(glyph_surfaces_, key, [&] {
    require(content_.prepare(text.font).status());
    const Texture& field = cached(glyphs_, key, [&] {
      return texture(text.atlas).part(glyph.uv_top_left, glyph.uv_bottom_right);
    });
    return Surface{.kind = Surface::Kind::glyphs,
                   .base = {.texture = &field, .strength = text.distance_range}};
  });
}

Surface Assets::read_material(Id material) {
  const auto fields = definition_of<content::GameDataMaterial>(content_, material);
  Surface surface{.blend = fields.blend(),
                  .color = light_of(fields.color()),
                  .alpha_cutoff = fields.alpha_cutoff(),
                  .is_lit = fields.lit(),
                  .is_double_sided = fields.double_sided()};
  if (fields.texture()) {
    const auto image = definition_of<content::GameDataTexture>(content_, *fields.texture());
    surface.base = {&texture(image.baked().value_or(content::BakedTexture())),
                    {image.wrap(), image.wrap(), image.filter()}};
  }
  return surface;
}

Surface Assets::read_material(content::BakedModel model, content::ModelMaterial material) {
  // In the order of `ModelAlphaMode` and of `ModelTextureRole`.
  constexpr std::array blends{BlendMode::opaque, BlendMode::cutout, BlendMode::alpha};
  constexpr std::array slots{&Surface::base, &Surface::metallic_roughness, &Surface::normals,
                             &Surface::occlusion, &Surface::emission};
  Surface surface{.blend = blends.at(static_cast<std::size_t>(material.alpha_mode())),
                  .color = lanes_of(material.base_color()),
                  .alpha_cutoff = material.alpha_cutoff(),
                  .is_lit = !material.unlit(),
                  .is_double_sided = material.double_sided(),
                  .metallic = material.metallic(),
                  .roughness = material.roughness(),
                  .emissive = lanes_of(material.emissive())};
  for (const content::ModelTextureSlot slot : material.textures()) {
    surface.*slots.at(static_cast<std::size_t>(slot.role())) =
        slot_of(slot, texture(model.images()[slot.image()]));
  }
  return surface;
}

std::vector<RestPart> Assets::read_rest_parts(Id model) {
  const content::BakedModel baked = baked_model(content_, model);
  std::vector<RestPart> parts;
  for (const content::ModelPart part : baked.parts()) {
    MeshDraw draw{.model = model, .baked = baked, .mesh = part.mesh()};
    draw.morph_weights = baked.rest_morph_weights().span().subspan(
        part.first_morph_weight(), baked.meshes()[part.mesh()].morph_targets().size());
    std::vector<Matrix> joints;
    if (part.skin() >= 0) {
      const content::ModelSkin skin = baked.skins()[part.skin()];
      for (const std::uint32_t node : skin.joints()) {
        joints.push_back(matrix_at(baked.rest_matrices(), node) *
                         matrix_at(skin.inverse_binds(), joints.size()));
      }
      draw.joints = joints;
    } else {
      draw.transform = matrix_at(baked.rest_matrices(), part.node());
    }
    RestPart& rest = parts.emplace_back(RestPart{{}, mesh(draw).indices(), &surface(draw)});
    mesh(draw).pose(draw, rest.vertices);
  }
  return parts;
}

}  // namespace kiln::preview
