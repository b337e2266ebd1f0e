// The files that an import makes, and the materials, textures and meshes that its effects share.
// Each is made once, when it is first asked for.
#pragma once

#include <map>
#include <set>
#include <string>

#include "unity/asset_database.h"
#include "unity/names.h"
#include "unity/yaml_draft.h"

namespace kiln::unity {

struct Geometry;

/// What a system's texture sheet asks of its material.
struct Sheet {
  std::string sprites;  ///< The id of a texture that replaces the material's own, if any does.
  std::uint32_t columns = 1;
  std::uint32_t rows = 1;

  /// `_4x2`, to end a name with; empty for one tile.
  std::string grid() const {
    return columns * rows > 1 ? fmt::format("_{}x{}", columns, rows) : "";
  }
};

/// Every reference that is passed is set. One that cannot be followed gets a warning at each use.
class Library {
 public:
  Library(AssetDatabase& database, Diagnostics& diagnostics)
      : database_(database), diagnostics_(diagnostics) {}

  /// The id of a `GameDataMaterial`, or of a stand-in.
  std::string material(const Property& reference, const Sheet& sheet = {});
  /// The id of a `GameDataTexture`, or empty after a warning. If the image is opaque and on black,
  /// `as_mask` gives it an alpha of its brightness.
  std::string texture(const Property& reference, bool as_mask);
  /// The id of a texture that has these sprites in one row of square tiles. Empty after a warning.
  std::string sprite_sheet(const std::vector<Property>& sprites);
  /// The id of a `GameDataModel`. Empty after a warning that ends with `consequence`.
  std::string mesh(const Property& reference, std::string_view consequence);
  std::string stand_in_mesh();
  /// A soft white dot, like Unity's default sprite, on each tile of `sheet`.
  std::string stand_in_texture(const Sheet& sheet);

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
  std::string built_in_material(const Property& reference, const Sheet& sheet);
  /// Empty if Unity has no such mesh.
  std::string built_in_mesh(std::int64_t number);
  /// Empty if `key` has not been made yet.
  std::string& id_of(const std::string& key) { return ids_[key]; }

  AssetDatabase& database_;
  Diagnostics& diagnostics_;
  NameSet names_;
  NameSet file_names_;
  std::map<std::string, std::string> ids_;
  /// The keys of the materials whose texture is a stand-in, which differs from sheet to sheet.
  std::set<std::string> with_dots_;
  std::map<std::string, std::string> files_;
  std::size_t definitions_ = 0;
};

}  // namespace kiln::unity
