// The files that an import makes, and the materials, textures and meshes that its effects share.
// Each is made once, when it is first asked for.
#pragma once

#include <map>
#include <string>

#include "unity/asset_database.h"
#include "unity/names.h"
#include "unity/yaml_draft.h"

namespace kiln::unity {

struct Geometry;

/// Every reference that is passed is set. One that cannot be followed gets a warning at each use.
class Library {
 public:
  Library(AssetDatabase& database, Diagnostics& diagnostics)
      : database_(database), diagnostics_(diagnostics) {}

  /// The id of a `GameDataMaterial`, or of a stand-in. A `sprite` replaces its texture.
  std::string material(const Property& reference, const Property& sprite = {});
  /// The id of a `GameDataTexture`, or of a stand-in.
  std::string texture(const Property& reference);
  /// The id of a `GameDataModel`. Empty after a warning that ends with `consequence`.
  std::string mesh(const Property& reference, std::string_view consequence);
  std::string stand_in_mesh();
  /// A soft white dot, like Unity's default sprite.
  std::string stand_in_texture();
  bool is_stand_in_texture(const std::string& id) { return id == id_of("soft dot"); }

  void add_effect(std::string_view name, Yaml effect, std::span<const std::string> notes);

  /// The bytes of each file, by its path in the output folder.
  std::map<std::string, std::string>& files() { return files_; }
  std::size_t definitions() const { return definitions_; }

 private:
  /// A file that lies beside a definition, as its `Asset`.
  struct Attachment {
    std::string extension;
    std::string bytes;
  };

  /// Returns the id, which ends with `suffix`.
  std::string add(std::string_view folder, std::string_view name, std::string_view suffix,
                  Yaml definition, Attachment asset = {}, std::span<const std::string> notes = {});
  std::string add_mesh(std::string_view name, const Geometry& geometry);
  std::string built_in_material(const Property& reference, const Property& sprite);
  /// Empty if Unity has no such mesh.
  std::string built_in_mesh(std::int64_t number);
  /// Empty if `key` has not been made yet.
  std::string& id_of(const std::string& key) { return ids_[key]; }

  AssetDatabase& database_;
  Diagnostics& diagnostics_;
  NameSet names_;
  NameSet file_names_;
  std::map<std::string, std::string> ids_;
  std::map<std::string, std::string> files_;
  std::size_t definitions_ = 0;
};

}  // namespace kiln::unity
