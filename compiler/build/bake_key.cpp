#include "build/bake_key.h"

#include <algorithm>

#include "bake/font/default_typefaces.h"
#include "bake/model/isolated.h"
#include "bake/platform.h"
#include "build/archive.h"
#include "build/version.h"
#include "check/builtin_schema.h"
#include "kiln/content/models.h"
#include "kiln/content/text.h"
#include "source/path.h"
#include "source/system/program.h"

namespace kiln {
namespace {

/// Raise it whenever an entry's layout changes.
constexpr std::uint64_t entry_format = 2;

/// The libraries that shape what is baked. Others, such as the C library, may differ among the
/// machines that share a cache.
bool shapes_bakes(std::string_view path) {
  static constexpr std::string_view names[] = {
      "libassimp", "libastcenc", "libdraco",    "libFLAC",          "libfreetype",
      "libmpg123", "libogg",     "libopus",     "libmeshoptimizer", "libsndfile",
      "libstb",    "libtiny",    "libutf8proc", "libvorbis",        "libz."};
  return std::ranges::any_of(
      names, [&](std::string_view name) { return file_name_of(path).starts_with(name); });
}

/// What the meaning of any entry depends on.
std::uint64_t hash_of_compiler() {
  std::uint64_t hash = hash_text(kiln_version(), entry_format);
  hash = hash_text(builtin_schema().lock().text, hash);
  for (const Code code : all_codes()) {
    hash = hash_text(code_name(code), hash);
  }
  for (const system::LoadedCode& library : system::loaded_code()) {
    // A sum, since the order of loading does not matter.
    hash += shapes_bakes(library.path) ? hash_text(library.identity) : 0;
  }
  return hash;
}

/// `kiln-import` and its libraries.
std::vector<std::string> files_of_importer() {
  const std::string program = model::helper_program();
  std::vector<std::string> paths;
  try {
    paths = system::libraries_of(program);
  } catch (const EnvironmentError&) {
    // Only a bake that needs the program fails without it.
  }
  std::erase_if(paths, [](const std::string& path) { return !shapes_bakes(path); });
  paths.push_back(program);
  return paths;
}

std::uint64_t hash_typeface_folders(std::uint64_t hash) {
  for (const std::string& folder : typeface_folders()) {
    hash = hash_text(folder, hash);
  }
  return hash;
}

}  // namespace

std::uint64_t bake_key(const Baker& baker, std::span<const std::byte> definition,
                       const Platform& platform, bool only_checking, const ObservedFiles& files) {
  static const std::uint64_t compiler = hash_of_compiler();
  std::uint64_t key =
      hash_text(fmt::format("{} {} {} {} {} {}", baker.type->name, baker.version, only_checking,
                            static_cast<int>(platform.texture_compression),
                            platform.max_texture_size, platform.name),
                compiler);
  for (const std::string& name : platform.known_names) {
    key = hash_text(name, key);
  }
  if (baker.type == &content::GameDataFont::layout_type) {
    key = hash_typeface_folders(key);
  } else if (baker.type == &content::GameDataModel::layout_type) {
    static const std::vector<std::string> importer = files_of_importer();
    for (const std::string& path : importer) {
      key = hash_number(files.fingerprint(path), key);
    }
  }
  return hash_bytes(definition, key);
}

std::uint64_t hash_of_program() {
  static const std::uint64_t code = [] {
    // A copy in another folder has another `kiln-import`.
    std::uint64_t hash = hash_text(model::helper_program());
    for (const system::LoadedCode& each : system::loaded_code()) {
      hash = hash_text(each.identity, hash);
    }
    return hash;
  }();
  return hash_typeface_folders(code);
}

}  // namespace kiln
