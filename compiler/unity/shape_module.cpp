// The shape module: where particles are born.
#include "unity/modules.h"

namespace kiln::unity {
namespace {

struct ShapeKind {
  std::string_view name;  ///< Ours; empty if there is none.
  bool is_shell = false;  ///< Old versions had a type for what is now a thickness of 0.
};

/// In the order of Unity's `ParticleSystemShapeType`.
constexpr ShapeKind shape_kinds[] = {{"Sphere"},
                                     {"Sphere", true},
                                     {"Hemisphere"},
                                     {"Hemisphere", true},
                                     {"Cone"},
                                     {"Box"},
                                     {"Mesh"},
                                     {"Cone", true},
                                     {"ConeVolume"},
                                     {"ConeVolume", true},
                                     {"Circle"},
                                     {"Circle", true},
                                     {"SingleSidedEdge"},
                                     {"Mesh"},
                                     {"SkinnedMesh"},
                                     {"BoxShell"},
                                     {"BoxEdge"},
                                     {"Donut"},
                                     {"Rectangle"}};
constexpr std::int64_t cone_shape = 4;
constexpr std::int64_t mesh_shape = 6;

ShapeKind kind_of_shape(const Property& module) {
  const auto type = static_cast<std::size_t>(module["type"].integer(cone_shape));
  return type < std::size(shape_kinds) ? shape_kinds[type] : ShapeKind();
}

/// A radius or an arc, which was a plain number before Unity 5.6.
Property amount_of(const Property& parameter) {
  return parameter && parameter.node()->is_mapping() ? parameter["value"] : parameter;
}

/// The reference to the mesh that emits, whichever component holds it. Absent if there is none.
Property emitting_mesh(const Record& module, const Hierarchy& hierarchy) {
  if (module["type"].integer() == mesh_shape) {
    return module["m_Mesh"];
  }
  const Object* holder = module.value_of("Type") == "SkinnedMesh"
                             ? module["m_SkinnedMeshRenderer"].target()
                             : hierarchy.sibling(module["m_MeshRenderer"].target(), "MeshFilter");
  return holder != nullptr ? module.source().of(*holder)["m_Mesh"] : Property();
}

/// Returns whether there is a mesh.
bool convert_mesh_shape(Record& module, Conversion& conversion) {
  constexpr std::string_view consequence = "particles are born at one point";
  const Property mesh = emitting_mesh(module, conversion.hierarchy);
  if (!mesh.reference()) {
    module["type"].warn(Code::missing_reference,
                        fmt::format("asks for a mesh that is not in this prefab; {}", consequence));
    return false;
  }
  const std::string id = conversion.library.mesh(mesh, consequence);
  if (id.empty()) {
    return false;
  }
  module.set("Mesh", Yaml::text(id));
  module.copy_choice("MeshShapeType", module["placementMode"], {"Vertex", "Edge", "Triangle"});
  module.copy("NormalOffset", module["m_MeshNormalOffset"]);
  module.expect("m_UseMeshMaterialIndex", 0, "the whole mesh emits");
  if (const Property mode = module["m_MeshSpawn"]["mode"]; mode.is_on()) {
    mode.drop("places on a mesh are chosen by chance");
  }
  if (module.value_of("Type") == "SkinnedMesh") {
    module["m_SkinnedMeshRenderer"].warn(Code::not_carried_over,
                                         "emits at rest: its skin is not carried over");
  }
  return true;
}

void convert_arc(Record& module) {
  const bool is_edge = module.value_of("Type") == "SingleSidedEdge";
  const Property arc = module[is_edge ? "radius" : "arc"];
  // While it was a plain number, only circles had an arc.
  if (arc["value"] || module.value_of("Type") == "Circle") {
    module.copy("Arc", amount_of(arc));
  }
  module.copy_choice("ArcMode", arc["mode"], {"Random", "Loop", "PingPong", "BurstSpread"});
  module.copy("ArcSpread", arc["spread"]);
  module.copy("ArcSpeed", arc["speed"]);
}

bool is_whole_sphere(const Property& module) {
  return kind_of_shape(module).name == "Sphere" && module["arc"]["value"].number(360) >= 360 &&
         !module["arc"]["mode"].is_on() && !module["arc"]["spread"].is_on();
}

void place_shape(Record& module, const Conversion& conversion) {
  const Axes& own = has_upright_shape(conversion.system.source()) ? mirrored_axes
                    : is_whole_sphere(module.source())            ? conversion.axes
                                                                  : emitter_axes;
  Vector3 scale = module["m_Scale"].vector({1, 1, 1});
  if (!module["m_Scale"] && module.value_of("Type").starts_with("Box")) {
    const auto side = [&](std::string_view key) {
      return static_cast<float>(std::clamp(module[key].number(1), -1e9, 1e9));
    };
    scale = {side("boxX"), side("boxY"), side("boxZ")};
  } else if (!module["m_Scale"] && module.applies("Mesh")) {
    scale = scale * static_cast<float>(std::clamp(module["m_MeshScale"].number(1), -1e9, 1e9));
  }
  scale = own.extent(scale);
  // Both arcs start at +X, so where the start or the direction shows, ours must be mirrored too.
  if (module.value_of("Arc") != "360" || module.value_of("ArcMode") != "Random" ||
      module.value_of("ArcSpread") != "0") {
    scale.x = -scale.x;
  }
  const Quaternion rotation = from_unity_euler(module["m_Rotation"].vector());
  module.set_vector("Position", conversion.axes.vector(module["m_Position"].vector()),
                    module["m_Position"]);
  module.set_vector("Rotation", to_kiln_euler(rotation, conversion.axes, own),
                    module["m_Rotation"]);
  module.set_vector("Scale", scale, module["m_Scale"]);
  module.set_vector("BoxThickness", own.extent(module["boxThickness"].vector()),
                    module["boxThickness"]);
}

}  // namespace

bool has_upright_shape(const Property& system) {
  const std::string_view name = kind_of_shape(system["ShapeModule"]).name;
  return system["ShapeModule"]["enabled"].is_on() &&
         (name == "SingleSidedEdge" || name.ends_with("Mesh"));
}

bool needs_no_emit_axis(const Property& system) {
  const Property module = system["ShapeModule"];
  if (!module["enabled"].is_on()) {
    return read_varying(system["InitialModule"]["startSpeed"], 5).is_zero();
  }
  return is_whole_sphere(module) || module["m_Rotation"].vector() == Vector3{-90, 0, 0};
}

void convert_shape(Record& module, Conversion& conversion) {
  const ShapeKind kind = kind_of_shape(module.source());
  if (kind.name.empty()) {
    module["type"].drop("Kiln has no sprite shapes, so a rectangle stands in");
  }
  module.set("Type", Yaml::word(kind.name.empty() ? "Rectangle" : kind.name));
  if (module.applies("Mesh") && !convert_mesh_shape(module, conversion)) {
    module.set("Type", Yaml::word("Sphere"));
    module.set("Radius", Yaml::number(0));
  } else {
    module.copy("Radius", amount_of(module["radius"]));
    module.copy("RadiusThickness", module["radiusThickness"]);
    convert_arc(module);
  }
  if (kind.is_shell && !module["radiusThickness"]) {
    module.set("RadiusThickness", Yaml::number(0));
  }
  module.copy({{"Angle", "angle"},
               {"Length", "length"},
               {"DonutRadius", "donutRadius"},
               {"AlignToDirection", "alignToDirection"},
               {"RandomDirectionAmount", "randomDirection"},
               {"RandomDirectionAmount", "randomDirectionAmount"},
               {"SphericalDirectionAmount", "sphericalDirectionAmount"},
               {"RandomPositionAmount", "randomPositionAmount"}});
  place_shape(module, conversion);
  if (module["m_Texture"].reference()) {
    module["m_Texture"].drop("no texture tints or clips the births of a shape");
  }
}

}  // namespace kiln::unity
