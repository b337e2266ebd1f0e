// What an engine would upload to its GPU: textures, meshes and materials, each decoded once.
#pragma once

#include <map>
#include <tuple>

#include "kiln/text_draw.h"
#include "preview/mesh.h"

namespace kiln::preview {

/// One part of a model, posed at rest in the model's space.
struct RestPart {
  std::vector<Vertex> vertices;
  std::span<const std::uint32_t> indices;
  const Surface* surface = nullptr;
};

/// What it returns lasts as long as it does. It looks everything up in its own `content`, so draws
/// may come from any world with the same packs. Each call may throw `ContentError`.
class Assets {
 public:
  explicit Assets(Content content) : content_(content) {}

  std::span<const std::byte> blob(Blob blob) const;
  const Texture& texture(content::BakedTexture baked);
  const Mesh& mesh(const MeshDraw& draw);
  const std::vector<RestPart>& rest_parts(Id model);

  /// Of a `GameDataMaterial`; plain colour for no id.
  const Surface& surface(Id material);
  /// Of the draw's `material`, or else the mesh's own.
  const Surface& surface(const MeshDraw& draw);
  /// Its texture is that glyph alone, so its pixels do not depend on what else is in the atlas.
  const Surface& surface(const TextDraw& text, const GlyphQuad& glyph);

 private:
  /// A definition's hash, and an index within it.
  using Part = std::pair<std::uint64_t, std::uint32_t>;
  /// A font's hash, and a corner in its atlas.
  using GlyphKey = std::tuple<std::uint64_t, float, float>;
  /// Equal bytes may be two textures.
  using TextureKey = std::tuple<std::uint64_t, std::uint32_t, std::uint32_t, content::TextureFormat,
                                content::ColorSpace>;

  Surface read_material(Id material);
  Surface read_material(content::BakedModel model, content::ModelMaterial material);
  std::vector<RestPart> read_rest_parts(Id model);

  Content content_;
  std::map<TextureKey, Texture> textures_;
  std::map<Part, Mesh> meshes_;
  std::map<Part, Surface> surfaces_;
  std::map<GlyphKey, Texture> glyphs_;
  std::map<GlyphKey, Surface> glyph_surfaces_;
  std::map<std::uint64_t, std::vector<RestPart>> rest_parts_;
};

}  // namespace kiln::preview
