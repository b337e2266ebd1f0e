#include "bake/model/import.h"

#include <fmt/core.h>

#include <algorithm>

namespace kiln::model {
namespace {

struct Importer {
  std::string_view extension;
  RawModel (*import)(const Source&);
};

constexpr std::array importers{
    Importer{".gltf", import_gltf},
    Importer{".glb", import_gltf},
    Importer{".obj", import_obj},
};

std::string lower_case_extension(std::string_view path) {
  const std::size_t dot = path.find_last_of("./");
  std::string extension(dot == std::string_view::npos || path[dot] != '.' ? "" : path.substr(dot));
  for (char& letter : extension) {
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return extension;
}

}  // namespace

RawModel import_model(const Source& source) {
  const std::string extension = lower_case_extension(source.path);
  const auto* importer = std::ranges::find(importers, extension, &Importer::extension);
  if (importer == importers.end()) {
    source.fail(extension.empty() ? "its name has no extension to tell its format"
                                  : fmt::format("Kiln does not read `{}` models", extension),
                Code::unsupported_asset, "export it as `.glb`, `.gltf` or `.obj`");
  }
  RawModel model = importer->import(source);
  check_raw_model(model, source);
  return model;
}

}  // namespace kiln::model
