// The formats that Assimp reads: what is left to do once the helper program has answered.
#include <set>

#include "bake/model/images.h"
#include "bake/model/import.h"
#include "bake/model/isolated.h"
#include "bake/model/space.h"
#include "math/vector.h"

namespace kiln::model {
namespace {

using content::ModelTextureRole;

void clean_names(RawModel& model) {
  const auto clean = [](auto&... lists) {
    (std::ranges::for_each(lists, [](auto& item) { item.name = as_utf8(item.name); }), ...);
  };
  clean(model.nodes, model.meshes, model.clips, model.materials, model.images);
  for (RawMesh& mesh : model.meshes) {
    for (std::string& name : mesh.morph_target_names) {
      name = as_utf8(name);
    }
  }
}

void load_images(const Source& source, RawModel& model) {
  for (RawImage& image : model.images) {
    if (image.bytes.empty()) {
      image = read_image_beside(source, "", image.name);
    }
  }
  for (draft::ModelMaterial& material : model.materials) {
    std::erase_if(material.textures, [&](const draft::ModelTextureSlot& slot) {
      return slot.image < model.images.size() && model.images[slot.image].bytes.empty();
    });
    // In these formats a texture takes the place of a colour, and does not multiply it.
    for (const draft::ModelTextureSlot& slot : material.textures) {
      if (slot.role == ModelTextureRole::base_color) {
        material.base_color = {1, 1, 1, material.base_color.w};
      } else if (slot.role == ModelTextureRole::emissive) {
        material.emissive = {1, 1, 1};
      }
    }
  }
}

/// Moves the file's unit from the root into every length, so that a bone's space is in metres too.
void settle_root(const Source& source, RawModel& model) {
  const bool moves = std::ranges::any_of(model.clips, [](const RawClip& clip) {
    return std::ranges::count(clip.channels, 0U, &RawChannel::node) > 0;
  });
  if (model.nodes.empty() || moves) {
    return;
  }
  Transform& root = model.nodes[0].rest;
  if (const float unit = root.scale.y; unit > 0) {
    const Vector3 position = root.position;
    scale_lengths(model, unit);
    root.position = position;
    root.scale = root.scale / unit;
  }
  if (source.space.up_axis) {
    root.rotation = {};
  }
}

}  // namespace

std::uint32_t assimp_version() {
  return KILN_ASSIMP_VERSION;
}

RawModel import_with_assimp(const Source& source) {
  auto [model, warnings] = run_assimp(source);
  for (const std::string& warning : std::set(warnings.begin(), warnings.end())) {
    source.warn(as_utf8(warning));
  }
  load_images(source, model);
  clean_names(model);
  settle_root(source, model);
  return std::move(model);
}

}  // namespace kiln::model
