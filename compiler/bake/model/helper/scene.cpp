// Runs Assimp on the compiler's files, and converts the hierarchy.
#include "bake/model/helper/scene.h"

#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>

#include <assimp/DefaultLogger.hpp>
#include <assimp/Importer.hpp>
#include <set>

#include "bake/model/helper/repairs.h"
#include "math/transform.h"

namespace kiln::model::helper {
namespace {

constexpr std::string_view collada_stand_in_name = "$ColladaAutoName$";

std::string lower_case_extension(const std::string& name) {
  std::string extension = name.substr(std::min(name.rfind('.'), name.size()));
  for (char& letter : extension) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return extension;
}

/// Assimp's only way to files, so that each one that it looks for is an input of the bake.
class CompilerFiles final : public Assimp::IOSystem {
 public:
  bool Exists(const char* name) const override { return find(name).has_value(); }
  char getOsSeparator() const override { return '/'; }
  Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
    const std::optional<std::string>& file = find(name);
    return file ? new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(file->data()),
                                             file->size())
                : nullptr;
  }
  void Close(Assimp::IOStream* stream) override { delete stream; }

 private:
  const std::optional<std::string>& find(const std::string& name) const {
    const auto [file, is_new] = files_.try_emplace(name);
    if (is_new) {
      file->second = request_file(name);
      if (file->second && lower_case_extension(name) == ".dae") {
        repair_collada(*file->second);
      } else if (file->second && lower_case_extension(name) == ".fbx") {
        repair_fbx(*file->second);
      }
    }
    return file->second;
  }

  mutable std::map<std::string, std::optional<std::string>> files_;
};

/// Assimp skips a part that it cannot read, and says so only in its log.
class ErrorLog final : public Assimp::LogStream {
 public:
  explicit ErrorLog(std::vector<std::string>& warnings) : warnings_(warnings) {}

  void write(const char* line) override {
    std::string_view text = line;
    text = text.substr(0, text.find('\n'));
    // The line opens with its level and thread.
    text.remove_prefix(std::min(text.find(": ") + 2, text.size()));
    const auto begins = [&](std::string_view start) { return text.starts_with(start); };
    if (warnings_.size() < most && std::ranges::none_of(harmless, begins)) {
      warnings_.push_back("a part of it may be lost: " + std::string(text));
    }
  }

 private:
  static constexpr std::size_t most = 10;
  static constexpr std::array<std::string_view, 3> harmless{
      "FBX: no material assigned", "FBX: ignoring additional", "3DS: Skipping FOV"};
  std::vector<std::string>& warnings_;
};

/// Each node with the index of its parent, which comes before it.
std::vector<std::pair<const aiNode*, std::int32_t>> list_nodes(const aiScene& scene) {
  std::vector<std::pair<const aiNode*, std::int32_t>> nodes;
  std::vector<std::pair<const aiNode*, std::int32_t>> waiting{{scene.mRootNode, -1}};
  while (!waiting.empty()) {
    nodes.push_back(waiting.back());
    waiting.pop_back();
    const aiNode* node = nodes.back().first;
    require(node != nullptr, "a node is missing");
    for (unsigned child = node->mNumChildren; child-- > 0;) {
      waiting.emplace_back(node->mChildren[child], static_cast<std::int32_t>(nodes.size() - 1));
    }
  }
  return nodes;
}

/// Whether every node below the root has a name, and one of its own.
bool has_distinct_names(const aiScene& scene) {
  std::set<std::string_view> names;
  return std::ranges::all_of(list_nodes(scene), [&](const auto& entry) {
    const std::string_view name = entry.first->mName.C_Str();
    return entry.second < 0 ||
           (!name.starts_with(collada_stand_in_name) && names.insert(name).second);
  });
}

/// None of Assimp's later steps runs: they are slow, and weld vertices that differ.
const aiScene& read(Assimp::Importer& importer, const std::string& name, bool is_collada) {
  importer.SetIOHandler(new CompilerFiles);
  importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
  importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
  // Artists know a Collada node by its name, but only its id is sure to tell it from the others.
  importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
  const aiScene* scene = importer.ReadFile(name, 0);
  if (scene != nullptr && is_collada && !has_distinct_names(*scene)) {
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, false);
    scene = importer.ReadFile(name, 0);
  }
  require(scene != nullptr, importer.GetErrorString());
  return *scene;
}

/// From an FBX file's axes and unit to Kiln's. Only some versions of Assimp put this in the root.
Matrix fbx_space(const aiScene& scene) {
  const aiMetadata none;
  const aiMetadata& settings = scene.mMetaData != nullptr ? *scene.mMetaData : none;
  float centimetres = 1;
  if (double wide = 1; settings.Get("UnitScaleFactor", wide)) {
    centimetres = static_cast<float>(wide);
  }
  settings.Get("UnitScaleFactor", centimetres);
  require(centimetres > 0, "its unit is not above zero");

  const std::array<std::string, 3> names{"CoordAxis", "UpAxis", "FrontAxis"};
  const std::array<Vector3, 3> ours{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  std::array<Vector3, 3> columns{};
  for (std::size_t index = 0; index < names.size(); ++index) {
    auto axis = static_cast<std::int32_t>(index);
    std::int32_t sign = 1;
    settings.Get(names[index], axis);
    settings.Get(names[index] + "Sign", sign);
    require(axis >= 0 && axis < 3, "it names an axis that is not X, Y or Z");
    columns[static_cast<std::size_t>(axis)] = ours[index] * (sign < 0 ? -1.0F : 1.0F);
  }
  if (std::ranges::count(columns, Vector3{}) > 0) {
    columns = ours;  // Assimp gives zeros for the settings that a file leaves out.
  }
  const float metres = centimetres / 100;
  return {columns[0] * metres, columns[1] * metres, columns[2] * metres, {}};
}

/// Whether Assimp made the name up, so that it is no socket.
bool is_stand_in(std::string_view name, bool is_root) {
  return name.starts_with(collada_stand_in_name) ||
         (is_root && (name == "RootNode" || name.starts_with('<')));
}

void convert_nodes(Conversion& conversion) {
  std::vector<RawNode>& nodes = conversion.model.nodes;
  for (const auto& [node, parent] : list_nodes(conversion.scene)) {
    const std::string name = node->mName.C_Str();
    if (parent >= 0) {
      conversion.nodes_by_name.try_emplace(name, nodes.size());
    }
    conversion.nodes.push_back(node);
    nodes.push_back({.name = is_stand_in(name, parent < 0) ? "" : name,
                     .parent = parent,
                     .rest = to_transform(matrix_of(node->mTransformation))});
  }
  conversion.nodes_by_name.try_emplace(conversion.nodes[0]->mName.C_Str(), 0);
  if (conversion.extension == ".fbx") {
    nodes[0].rest = to_transform(fbx_space(conversion.scene));
  }
}

}  // namespace

wire::ImportedScene import_scene(const std::string& name) {
  const std::string extension = lower_case_extension(name);
  wire::ImportedScene out;
  Assimp::DefaultLogger::create(nullptr, Assimp::Logger::NORMAL, 0)
      ->attachStream(new ErrorLog(out.warnings), Assimp::Logger::Err);
  Assimp::Importer importer;
  const aiScene& scene = read(importer, name, extension == ".dae" || extension == ".zae");
  Assimp::DefaultLogger::kill();
  Conversion conversion{scene, extension, out.model, out.warnings};
  convert_nodes(conversion);
  convert_meshes(conversion);
  convert_materials(conversion);
  convert_clips(conversion);
  return out;
}

}  // namespace kiln::model::helper
