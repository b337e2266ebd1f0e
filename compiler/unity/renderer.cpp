// The `ParticleSystemRenderer` component.
#include <algorithm>
#include <set>

#include "unity/modules.h"

namespace kiln::unity {
namespace {

/// Unity's `ParticleSystemRenderMode` and `ParticleSystemRenderSpace`.
enum class RenderMode : std::uint8_t { billboard, stretch, horizontal, vertical, mesh, none };
enum class RenderSpace : std::uint8_t { view, world, local, facing, velocity };

bool has_mode(const Property& renderer, RenderMode mode) {
  return renderer["m_RenderMode"].integer() == static_cast<int>(mode);
}

/// Before Unity 2017 a mesh had no alignment, and was turned with its system.
bool has_old_mesh(const Property& renderer) {
  return has_mode(renderer, RenderMode::mesh) && renderer["serializedVersion"].integer() < 3;
}

void convert_meshes(Record& module, Library& library) {
  constexpr std::string_view consequence = "a sphere stands in";
  Yaml meshes = Yaml::list();
  std::vector<double> weights;
  for (const std::string_view suffix : {"", "1", "2", "3"}) {
    if (const Property mesh = module[fmt::format("m_Mesh{}", suffix)]; mesh.reference()) {
      const std::string id = library.mesh(mesh, consequence);
      meshes.items.push_back(Yaml::text(id.empty() ? library.stand_in_mesh() : id));
      weights.push_back(module[fmt::format("m_MeshWeighting{}", suffix)].number(1));
    }
  }
  if (meshes.items.empty()) {
    module["m_Mesh"].warn(Code::missing_reference, "names no mesh, so no particle is drawn");
    module.set("RenderMode", Yaml::word("None"));
  } else if (std::ranges::min(weights) != std::ranges::max(weights)) {
    module.expect("m_MeshDistribution", 0, "each mesh is as likely as the others");
  }
  module.set("Meshes", meshes);
}

void convert_materials(Record& module, Conversion& conversion) {
  std::vector<Property> materials = module["m_Materials"].items();
  materials.resize(2);
  if (materials[0].reference() && module.value_of("RenderMode") != "None") {
    module.set("Material", Yaml::text(conversion.library.material(materials[0], conversion.sheet)));
  }
  if (materials[1].reference() && conversion.enabled("TrailModule")) {
    module.set("TrailMaterial", Yaml::text(conversion.library.material(materials[1])));
  }
}

void convert_pivot_and_flip(Record& module, const Conversion& conversion) {
  const Facing facing = facing_of(module.source());
  const Vector3 pivot = module["m_Pivot"].vector();
  Vector3 ours = facing.follows_camera ? pivot * Vector3{1, 1, -1} : mirrored_axes.vector(pivot);
  if (has_mode(module.source(), RenderMode::stretch)) {
    ours = {-pivot.y, pivot.x, -pivot.z};  // Unity's Y is the way that it moves; our X is against.
  }
  module.set_vector("Pivot", ours, module["m_Pivot"]);

  // Before Unity 2018.3 the texture sheet did the flipping.
  const Property sheet = conversion.enabled("UVModule");
  const auto share = [&](std::string_view key) {
    return static_cast<float>(std::clamp(sheet[key].number(), 0.0, 1.0));
  };
  Vector3 flip = module["m_Flip"].vector({share("flipU"), share("flipV"), 0});
  // A mesh is mirrored in X, and a square in Z. Either is put right where its axes are not.
  if (facing.is_mesh == facing.follows_camera) {
    flip = {1 - flip.x, flip.y, facing.is_mesh ? 1 - flip.z : flip.z};
  }
  module.set_vector("Flip", flip, module["m_Flip"]);
}

/// Among systems of one order, Unity draws those of greater fudge first. Kiln does not sort systems
/// by distance, so each fudge becomes an order.
void convert_order(Record& module, const Hierarchy& hierarchy) {
  const Property order = module["m_SortingOrder"];
  std::set<double> fudges{0};
  bool has_one_order = true;
  for (const Placed& other : hierarchy.systems) {
    if (other.renderer && other.renderer["m_Enabled"].is_on(true)) {
      fudges.insert(other.renderer["m_SortingFudge"].number());
      has_one_order &= other.renderer["m_SortingOrder"].integer() == order.integer();
    }
  }
  const auto rank = [&](double fudge) { return std::distance(fudges.begin(), fudges.find(fudge)); };
  const std::int64_t shift = has_one_order ? rank(0) - rank(module["m_SortingFudge"].number()) : 0;
  module.set_number("SortingOrder", static_cast<double>(order.integer() + shift), order);
  if (!has_one_order) {
    module.expect("m_SortingFudge", 0, "these systems are drawn by their `SortingOrder` alone");
  }
}

void warn_of_lost_settings(const Record& module) {
  module.expect("m_SortingLayerID", 0, "there are no sorting layers, only `SortingOrder`");
  module.expect("m_MaskInteraction", 0, "there are no sprite masks");
  module.expect("m_UseCustomVertexStreams", 0,
                "a game's shader finds custom data and the like in the arrays of the batch");
  if (has_mode(module.source(), RenderMode::stretch)) {
    module.expect("m_CameraVelocityScale", 0, "the camera's motion stretches nothing");
    module.expect("m_FreeformStretching", 0, "a stretched particle always trails behind its place");
  } else if (has_mode(module.source(), RenderMode::billboard) &&
             facing_of(module.source()).follows_camera) {
    module.expect("m_AllowRoll", 1, "a billboard rolls with the camera");
  }
}

}  // namespace

Facing facing_of(const Property& renderer) {
  const bool is_mesh = has_mode(renderer, RenderMode::mesh);
  if (!is_mesh && !has_mode(renderer, RenderMode::billboard)) {
    return {};
  }
  const auto is = [&](RenderSpace space) {
    return has_old_mesh(renderer)
               ? space == RenderSpace::local
               : renderer["m_RenderAlignment"].integer() == static_cast<int>(space);
  };
  return {is_mesh, is(RenderSpace::view) || is(RenderSpace::facing), is(RenderSpace::local)};
}

void convert_renderer(Conversion& conversion) {
  Record module = conversion.system.within("Renderer", conversion.placed.renderer);
  if (!module.source() || !module["m_Enabled"].is_on(true)) {
    module.set_flag("Enabled", false);
    conversion.system.set("Renderer", module.yaml());
    return;
  }
  module.copy_choice(
      "RenderMode", module["m_RenderMode"],
      {"Billboard", "Stretch", "HorizontalBillboard", "VerticalBillboard", "Mesh", "None"});
  if (module.applies("Meshes")) {
    convert_meshes(module, conversion.library);
  }
  convert_materials(module, conversion);
  convert_order(module, conversion.hierarchy);
  if (module.value_of("RenderMode") != "None") {
    module.copy_choice("Alignment", module["m_RenderAlignment"],
                       {"View", "World", "Local", "Facing", "Velocity"});
    if (has_old_mesh(module.source())) {
      module.set("Alignment", Yaml::word("Local"));
    }
    module.copy_choice("SortMode", module["m_SortMode"],
                       {"None", "Distance", "OldestInFront", "YoungestInFront", "Depth"});
    module.copy({{"LengthScale", "m_LengthScale"}, {"VelocityScale", "m_VelocityScale"}});
    if (!module.applies("Meshes")) {
      module.copy(
          {{"MinParticleSize", "m_MinParticleSize"}, {"MaxParticleSize", "m_MaxParticleSize"}});
    }
    convert_pivot_and_flip(module, conversion);
    warn_of_lost_settings(module);
  }
  conversion.system.set("Renderer", module.yaml());
}

}  // namespace kiln::unity
