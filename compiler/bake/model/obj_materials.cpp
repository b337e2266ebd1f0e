#include "bake/model/obj_materials.h"

#include <fmt/core.h>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <sstream>

#include "bake/model/images.h"
#include "bake/model/phong.h"

namespace kiln::model {
namespace {

using content::ModelTextureRole;

/// One MTL file, whose images are named from its own folder.
struct Library {
  const Source& source;
  std::string folder;
  RawModel& model;

  std::optional<std::uint32_t> load_image(const std::string& spelled) const {
    const std::string name = as_utf8(folder + spelled);
    auto image = std::ranges::find(model.images, name, &RawImage::name);
    if (image == model.images.end()) {
      image = model.images.insert(image, read_image_beside(source, folder, spelled));
    }
    if (image->bytes.empty()) {
      return std::nullopt;
    }
    return static_cast<std::uint32_t>(image - model.images.begin());
  }

  void add_slot(draft::ModelMaterial& material, ModelTextureRole role, const std::string& file,
                const tinyobj::texture_option_t& options) const {
    const std::optional<std::uint32_t> image = file.empty() ? std::nullopt : load_image(file);
    if (!image) {
      return;
    }
    draft::ModelTextureSlot& slot = material.textures.emplace_back();
    slot.role = role;
    slot.image = *image;
    slot.wrap_u = options.clamp ? content::TextureWrap::clamp : content::TextureWrap::repeat;
    slot.wrap_v = slot.wrap_u;
    slot.strength = options.bump_multiplier;
    slot.uv_scale = {options.scale[0], options.scale[1]};
    // OBJ's V runs upwards.
    slot.uv_offset = {options.origin_offset[0], 1 - options.scale[1] - options.origin_offset[1]};
  }

  draft::ModelMaterial convert(const tinyobj::material_t& material) const {
    draft::ModelMaterial out;
    out.name = as_utf8(material.name);
    out.base_color = {material.diffuse[0], material.diffuse[1], material.diffuse[2],
                      material.dissolve};
    out.emissive = {material.emission[0], material.emission[1], material.emission[2]};
    out.metallic = material.metallic;
    out.roughness =
        material.roughness > 0 ? material.roughness : roughness_of_phong(material.shininess);
    if (material.dissolve < 1 || !material.alpha_texname.empty()) {
      out.alpha_mode = content::ModelAlphaMode::blend;
    }
    add_slot(out, ModelTextureRole::base_color, material.diffuse_texname, material.diffuse_texopt);
    add_slot(out, ModelTextureRole::normal, material.normal_texname, material.normal_texopt);
    add_slot(out, ModelTextureRole::emissive, material.emissive_texname, material.emissive_texopt);
    return out;
  }
};

bool read_library(const Source& source, std::string_view name, RawModel& model) {
  const std::optional<std::span<const std::byte>> bytes = source.read_beside(name);
  if (!bytes) {
    return false;
  }
  std::istringstream stream{std::string(as_text(*bytes))};
  std::map<std::string, int> indices;
  std::vector<tinyobj::material_t> materials;
  std::string warnings;
  std::string errors;
  tinyobj::LoadMtl(&indices, &materials, &stream, &warnings, &errors);
  const Library library{source, std::string(name.substr(0, name.find_last_of("/\\") + 1)), model};
  for (const tinyobj::material_t& material : materials) {
    if (!material.name.empty()) {
      model.materials.push_back(library.convert(material));
    }
  }
  return true;
}

}  // namespace

bool read_material_libraries(const Source& source, std::string_view names, RawModel& model) {
  if (read_library(source, names, model)) {
    return true;
  }
  std::istringstream words{std::string(names)};
  bool all_found = true;
  for (std::string name; words >> name;) {
    all_found &= read_library(source, name, model);
  }
  if (!all_found) {
    source.warn(fmt::format("its material library `{}` is missing", as_utf8(names)),
                Code::missing_asset_part);
  }
  return all_found;
}

}  // namespace kiln::model
