// Meshes. A particle system uses one mesh of a model file, without the transforms of its nodes, so
// that mesh is taken out into a file of its own.
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <deque>

#include "bake/encoded_file.h"
#include "bake/model/import.h"
#include "bake/platform.h"
#include "math/vector.h"
#include "source/path.h"
#include "source/system.h"
#include "types/scalars.h"
#include "unity/geometry.h"
#include "unity/library.h"
#include "unity/record.h"

namespace kiln::unity {
namespace {

constexpr std::uint64_t max_model_file_size = std::uint64_t{1} << 30U;

/// Lets the importers of models read from one folder. What they say of materials does not matter.
class ModelFolder final : public BakeContext {
 public:
  explicit ModelFolder(std::string_view folder) : folder_(folder) {}

  std::optional<std::span<const std::byte>> try_read(std::string_view path) override {
    system::FileContent content = system::read_file(join_path(folder_, path), max_model_file_size);
    if (!content.bytes) {
      return std::nullopt;
    }
    return std::as_bytes(std::span(files_.emplace_back(std::move(*content.bytes))));
  }
  std::span<const std::byte> read(std::string_view path,
                                  std::vector<std::string> /*place*/) override {
    if (const auto bytes = try_read(path)) {
      return *bytes;
    }
    throw BakeProblem{.message = fmt::format("{} cannot be read", quote(path))};
  }
  std::optional<std::span<const std::byte>> try_read_system(std::string_view /*path*/) override {
    return std::nullopt;
  }
  const Platform& platform() const override { return platform_; }
  Blob add_blob(std::vector<std::byte> /*bytes*/) override { return {}; }
  void report(BakeProblem /*problem*/) override {}
  bool only_checking() const override { return true; }
  Blob estimate_blob(std::uint64_t /*size*/) override { return {}; }

 private:
  std::string folder_;
  Platform platform_;
  std::deque<std::string> files_;
};

/// Whether `id` means the mesh `name`. Until Unity 2019 the `.meta` file listed ids, and since then
/// they are hashes.
bool is_mesh_called(std::int64_t id, std::string_view name, const Property& importer) {
  if (const std::string_view listed = listed_name(importer, id); !listed.empty()) {
    return listed == name;
  }
  const std::string hashed = fmt::format("Type:Mesh->{}0", name);
  return static_cast<std::int64_t>(XXH64(hashed.data(), hashed.size(), 0)) == id;
}

/// The centimetres in the unit of an FBX file, which its importer has already applied.
double fbx_unit(std::span<const std::byte> bytes) {
  const std::string_view text = model::as_text(bytes);
  const std::string_view rest = text.substr(std::min(text.find("UnitScaleFactor"), text.size()));
  if (!text.starts_with("Kaydara FBX Binary")) {
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    return parse_number(line.substr(line.find_last_of(", ") + 1)).value_or(1);
  }
  const std::size_t at = rest.find('D');  // It marks a double, after three strings that lack it.
  const EncodedFile file{std::as_bytes(std::span(rest))};
  return at == std::string_view::npos
             ? 1
             : std::bit_cast<double>(file.little_endian(at + 1, 4) |
                                     std::uint64_t{file.little_endian(at + 5, 4)} << 32U);
}

Geometry join_primitives(const model::RawMesh& mesh, float scale) {
  Geometry geometry;
  for (const model::RawPrimitive& part : mesh.primitives) {
    const std::size_t first = geometry.positions.size();
    const auto append = [&](auto& stream, const auto& more, auto filler) {
      if (!stream.empty() || !more.empty()) {
        stream.resize(first, filler);
        stream.insert(stream.end(), more.begin(), more.end());
        stream.resize(first + part.positions.size(), filler);
      }
    };
    append(geometry.normals, part.normals, Vector3{});
    append(geometry.uvs, part.uvs[0], Vector2{});
    append(geometry.colors, part.colors, Vector4{1, 1, 1, 1});
    for (const Vector3 position : part.positions) {
      geometry.positions.push_back(position * scale);
    }
    for (const std::uint32_t index : part.indices) {
      geometry.indices.push_back(index + static_cast<std::uint32_t>(first));
    }
  }
  return geometry;
}

struct NamedGeometry {
  std::string name;  ///< Empty if it is the only mesh of its file.
  Geometry geometry;
};

NamedGeometry extract_mesh(const std::string& path, const Property& reference,
                           const Property& importer) {
  ModelFolder folder(folder_of(path));
  const std::string file(file_name_of(path));
  const std::span<const std::byte> bytes = folder.read(file, {});
  model::RawModel model = model::import_model({folder, file, bytes});
  std::erase_if(model.nodes, [](const model::RawNode& node) { return !node.mesh; });
  if (model.nodes.empty()) {
    throw BakeProblem{.message = "it has no mesh"};
  }
  auto node = std::ranges::find_if(model.nodes, [&](const model::RawNode& each) {
    return is_mesh_called(reference.reference().id, each.name, importer) ||
           is_mesh_called(reference.reference().id, model.meshes[*each.mesh].name, importer);
  });
  if (node == model.nodes.end()) {
    node = model.nodes.begin();
    if (model.nodes.size() > 1) {
      warn_of_unusable(reference, path, "none of its meshes has that id",
                       fmt::format("its first, {}, stands in", quote(node->name)));
    }
  }
  const Property settings = importer["meshes"];
  double scale = settings["globalScale"].number(1);
  if (extension_of(path) == ".fbx" && !settings["useFileScale"].is_on(true)) {
    scale *= 100 / fbx_unit(bytes);
  }
  if (!(scale > 1e-9 && scale < 1e9)) {
    settings["globalScale"].drop("the mesh would have no size");
    scale = 1;
  }
  if (settings["bakeAxisConversion"].is_on()) {
    settings["bakeAxisConversion"].drop("the mesh keeps the axes that it has in its file");
  }
  return {model.nodes.size() > 1 ? node->name : "",
          join_primitives(model.meshes[*node->mesh], static_cast<float>(scale))};
}

NamedGeometry read_saved_mesh(const AssetFile& file, const Property& reference) {
  const auto stored = std::ranges::find(*file.objects, reference.reference().id, &StoredObject::id);
  if (stored == file.objects->end() || stored->type != "Mesh") {
    throw BakeProblem{.message = "it holds no such mesh"};
  }
  const Object object{*stored, nullptr, std::string(file_name_of(file.source->path))};
  const Property mesh = reference.of(object);
  return {std::string(file.objects->size() > 1 ? mesh["m_Name"].text() : ""),
          read_mesh_object(mesh)};
}

/// Keeps the model that is written from being one that the baker refuses.
void require_surface(const Geometry& geometry) {
  const auto is_near = [](Vector3 position) { return length(position) < 1e9F; };
  bool has_area = false;
  for (std::size_t index = 0; index + 2 < geometry.indices.size() && !has_area; index += 3) {
    const auto corner = [&](std::size_t at) {
      return geometry.positions[geometry.indices[index + at]];
    };
    has_area = !(cross(corner(1) - corner(0), corner(2) - corner(0)) == Vector3{});
  }
  if (!has_area || !std::ranges::all_of(geometry.positions, is_near)) {
    throw BakeProblem{.message = "the mesh has no surface, or is too large"};
  }
}

}  // namespace

std::string Library::add_mesh(std::string_view name, const Geometry& geometry) {
  return add("meshes", name, "Mesh", Record("GameDataModel", {}).yaml(),
             {".glb", encode_glb(geometry)});
}

std::string Library::built_in_mesh(std::int64_t number) {
  std::string& id = id_of(fmt::format("built-in mesh {}", number));
  if (const auto primitive = id.empty() ? make_primitive(number) : std::nullopt) {
    id = add_mesh(fmt::format("Default{}", primitive->name), primitive->geometry);
  }
  return id;
}

std::string Library::stand_in_mesh() {
  return built_in_mesh(built_in_sphere);
}

std::string Library::mesh(const Property& reference, std::string_view consequence) {
  const Reference to = reference.reference();
  if (to.is_built_in() && !built_in_mesh(to.id).empty()) {
    return built_in_mesh(to.id);
  }
  std::string& id = id_of(fmt::format("mesh {} {}", to.guid, to.id));
  const std::string path = id.empty() ? database_.locate(reference, consequence) : "";
  if (path.empty()) {
    return id;
  }
  try {
    NamedGeometry found;
    if (extension_of(path) != ".asset" && extension_of(path) != ".mesh") {
      const Object settings = database_.import_settings(path, diagnostics_);
      found = extract_mesh(path, reference, Property(settings, diagnostics_)["ModelImporter"]);
    } else if (const AssetFile* file = database_.follow(reference, consequence)) {
      found = read_saved_mesh(*file, reference);
    } else {
      return "";
    }
    require_surface(found.geometry);
    id = add_mesh(database_.distinct_name(path) + (found.name.empty() ? "" : '_' + found.name),
                  found.geometry);
  } catch (const BakeProblem& problem) {
    warn_of_unusable(reference, path, problem.message, consequence).help = problem.help;
  }
  return id;
}

}  // namespace kiln::unity
