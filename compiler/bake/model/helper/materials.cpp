// Assimp's materials, as metallic-roughness ones.
#include <algorithm>

#include "bake/model/helper/scene.h"
#include "bake/model/phong.h"
#include "math/vector.h"

namespace kiln::model::helper {
namespace {

using content::ModelTextureRole;
using content::TextureWrap;

/// Of two kinds for one role, the first wins.
constexpr std::array<std::pair<aiTextureType, ModelTextureRole>, 7> roles{{
    {aiTextureType_BASE_COLOR, ModelTextureRole::base_color},
    {aiTextureType_DIFFUSE, ModelTextureRole::base_color},
    {aiTextureType_NORMAL_CAMERA, ModelTextureRole::normal},
    {aiTextureType_NORMALS, ModelTextureRole::normal},
    {aiTextureType_AMBIENT_OCCLUSION, ModelTextureRole::occlusion},
    {aiTextureType_EMISSION_COLOR, ModelTextureRole::emissive},
    {aiTextureType_EMISSIVE, ModelTextureRole::emissive},
}};

template <class T>
T value_or(const aiMaterial& material, const char* key, unsigned kind, unsigned index,
           T otherwise) {
  T value = otherwise;  // Assimp overwrites a colour even when it finds none.
  return material.Get(key, kind, index, value) == aiReturn_SUCCESS ? value : otherwise;
}

TextureWrap wrap_of(int mode) {
  if (mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal) {
    return TextureWrap::clamp;
  }
  return mode == aiTextureMapMode_Mirror ? TextureWrap::mirror : TextureWrap::repeat;
}

/// An embedded image as a file. Bare pixels are those of a TGA, and lack only its header.
std::vector<std::byte> file_of(const aiTexture& texture) {
  std::vector<std::byte> bytes;
  std::size_t size = texture.mWidth;
  if (texture.mHeight > 0) {
    require(std::max(texture.mWidth, texture.mHeight) <= UINT16_MAX, "an image is too large");
    constexpr std::uint16_t true_color = 2;
    constexpr std::uint16_t bgra_from_the_top = 0x2820;
    std::array<std::uint16_t, 9> header{0, true_color};
    header[6] = static_cast<std::uint16_t>(texture.mWidth);
    header[7] = static_cast<std::uint16_t>(texture.mHeight);
    header[8] = bgra_from_the_top;
    bytes.resize(sizeof header);
    std::memcpy(bytes.data(), header.data(), sizeof header);
    size *= texture.mHeight * sizeof(aiTexel);
  }
  const auto* first = reinterpret_cast<const std::byte*>(texture.pcData);
  bytes.insert(bytes.end(), first, first + size);
  return bytes;
}

std::uint32_t image_named(Conversion& conversion, const std::string& name) {
  std::vector<RawImage>& images = conversion.model.images;
  auto image = std::ranges::find(images, name, &RawImage::name);
  if (image == images.end()) {
    const aiTexture* embedded = conversion.scene.GetEmbeddedTexture(name.c_str());
    image = images.insert(image, {name});
    if (embedded != nullptr) {
      image->bytes = file_of(*embedded);
    }
  }
  return static_cast<std::uint32_t>(image - images.begin());
}

void add_slot(Conversion& conversion, const aiMaterial& material, aiTextureType kind,
              ModelTextureRole role, draft::ModelMaterial& out) {
  const aiString name = value_or(material, AI_MATKEY_TEXTURE(kind, 0), aiString());
  if (name.length == 0 || std::ranges::count(out.textures, role, &draft::ModelTextureSlot::role)) {
    return;
  }
  const int uv_set = value_or(material, AI_MATKEY_UVWSRC(kind, 0), 0);
  const auto transform = value_or(material, AI_MATKEY_UVTRANSFORM(kind, 0), aiUVTransform());
  if (uv_set > 1 || transform.mRotation != 0) {
    conversion.warnings.push_back("its image `" + std::string(name.C_Str()) +
                                  "` is turned, or uses a UV set beyond the second; that is lost");
  }
  draft::ModelTextureSlot& slot = out.textures.emplace_back();
  slot.role = role;
  slot.image = image_named(conversion, name.C_Str());
  slot.uv_set = uv_set == 1 ? 1 : 0;
  slot.wrap_u = wrap_of(value_or(material, AI_MATKEY_MAPPINGMODE_U(kind, 0), 0));
  slot.wrap_v = wrap_of(value_or(material, AI_MATKEY_MAPPINGMODE_V(kind, 0), 0));
  slot.uv_scale = {transform.mScaling.x, transform.mScaling.y};
  // Assimp's V runs upwards.
  slot.uv_offset = {transform.mTranslation.x, 1 - transform.mScaling.y - transform.mTranslation.y};
}

draft::ModelMaterial convert(Conversion& conversion, const aiMaterial& material) {
  draft::ModelMaterial out;
  out.name = value_or(material, AI_MATKEY_NAME, aiString()).C_Str();
  const aiColor3D color = value_or(material, AI_MATKEY_BASE_COLOR,
                                   value_or(material, AI_MATKEY_COLOR_DIFFUSE, aiColor3D(1)));
  const aiColor3D glow = value_or(material, AI_MATKEY_COLOR_EMISSIVE, aiColor3D(0));
  const float opacity = value_or(material, AI_MATKEY_OPACITY, 1.0F);
  // Exporters disagree on which way opacity runs, and nobody models what cannot be seen.
  out.base_color = {color.r, color.g, color.b, opacity > 0 ? std::min(opacity, 1.0F) : 1};
  out.emissive = {glow.r, glow.g, glow.b};
  out.metallic = value_or(material, AI_MATKEY_METALLIC_FACTOR, 0.0F);
  out.roughness = value_or(material, AI_MATKEY_ROUGHNESS_FACTOR,
                           roughness_of_phong(value_or(material, AI_MATKEY_SHININESS, 0.0F)));
  out.double_sided = value_or(material, AI_MATKEY_TWOSIDED, 0) != 0;
  if (out.base_color.w < 1 || material.GetTextureCount(aiTextureType_OPACITY) > 0) {
    out.alpha_mode = content::ModelAlphaMode::blend;
  }
  for (const auto& [kind, role] : roles) {
    add_slot(conversion, material, kind, role, out);
  }
  return out;
}

}  // namespace

void convert_materials(Conversion& conversion) {
  const aiScene& scene = conversion.scene;
  for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
    conversion.model.materials.push_back(convert(conversion, *material));
  }
}

}  // namespace kiln::model::helper
