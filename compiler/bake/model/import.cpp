#include "bake/model/import.h"

#include <fmt/core.h>

#include <algorithm>

#include "bake/model/space.h"
#include "bake/model/whole_file.h"
#include "source/path.h"
#include "source/text_file.h"

namespace kiln::model {
namespace {

struct Importer {
  std::string_view extension;
  RawModel (*import)(const Source&) = import_with_assimp;
  void (*require_whole)(const Source&) = nullptr;
};

constexpr Importer importers[] = {
    {".gltf", import_gltf},
    {".glb", import_gltf},
    {".obj", import_obj},
    {".fbx", import_with_assimp, require_whole_fbx},
    {".ply", import_with_assimp, require_whole_ply},
    {".stl", import_with_assimp, require_whole_stl},
    {".dae"},
    {".zae"},
    // clang-format off
    {".3ds"}, {".3mf"}, {".ac"}, {".amf"}, {".ase"}, {".b3d"}, {".bvh"}, {".cob"}, {".dxf"},
    {".ifc"}, {".iqm"}, {".lwo"}, {".lxo"}, {".md2"}, {".md3"}, {".md5mesh"}, {".mdc"}, {".mdl"},
    {".ms3d"}, {".nff"}, {".off"}, {".ogex"}, {".sib"}, {".smd"}, {".x"}, {".x3d"}, {".xgl"},
    // clang-format on
};

/// How a file of some format begins. One with no extension is not a model that Kiln reads.
struct Signature {
  std::string_view start;
  std::string_view name;
  std::string_view extension;
};

constexpr Signature signatures[] = {
    {"glTF", "a GLB file", ".glb"},       {"Kaydara FBX", "an FBX file", ".fbx"},
    {"; FBX", "an FBX file", ".fbx"},     {"ply\n", "a PLY file", ".ply"},
    {"ply\r", "a PLY file", ".ply"},      {"solid ", "an STL file", ".stl"},
    {"BLENDER", "a Blender project", ""}, {"PXR-USDC", "a USD file", ""},
    {"#usda", "a USD file", ""},          {"\x89PNG", "a PNG image", ""},
    {"\xFF\xD8\xFF", "a JPEG image", ""}, {"<!DOCTYPE html", "a web page", ""},
};

constexpr std::string_view export_help = "export the model as `.glb` or `.fbx`";

/// Says what a file that has failed really is, if its name misleads.
void explain_mislabel(const Source& source, const Importer& importer, BakeProblem& problem) {
  for (const Signature& signature : signatures) {
    const bool expected = signature.extension == importer.extension ||
                          (signature.extension == ".glb" && importer.import == import_gltf);
    if (!expected && as_text(source.bytes).starts_with(signature.start)) {
      problem.message += fmt::format("; it looks like {}", signature.name);
      problem.help = signature.extension.empty()
                         ? std::string(export_help)
                         : fmt::format("give it the extension `{}`", signature.extension);
    }
  }
}

/// The file as UTF-8, if it is text that was saved as UTF-16.
std::optional<std::string> narrowed(const Source& source) {
  const std::string_view bytes = as_text(source.bytes);
  if (!bytes.starts_with("\xFF\xFE") && !bytes.starts_with("\xFE\xFF")) {
    return std::nullopt;
  }
  SourceFile file;
  Diagnostics unheard;
  return decode_text(std::string(bytes), file, unheard) ? std::optional(std::move(file.text))
                                                        : std::nullopt;
}

}  // namespace

RawModel import_model(const Source& given) {
  const std::optional<std::string> text = narrowed(given);
  Source source = given;
  source.bytes = text ? std::as_bytes(std::span(*text)) : given.bytes;
  const std::string extension = extension_of(source.path);
  const auto* importer = std::ranges::find(importers, extension, &Importer::extension);
  if (importer == std::end(importers)) {
    source.fail(extension.empty() ? "its name has no extension to tell its format"
                                  : fmt::format("Kiln does not read `{}` models", extension),
                Code::unsupported_asset, std::string(export_help));
  }
  try {
    if (importer->require_whole != nullptr) {
      importer->require_whole(source);
    }
    RawModel model = importer->import(source);
    check_raw_model(model, source);
    if (model.meshes.empty() && model.clips.empty() && model.skins.empty()) {
      fail_as_empty(source);
    }
    if (source.space.scale != 1 || source.space.up_axis) {
      apply_space(model, source.space);
      check_raw_model(model, source);
    }
    return model;
  } catch (BakeProblem& problem) {
    explain_mislabel(source, *importer, problem);
    throw;
  }
}

void fail_as_empty(const Source& source) {
  source.fail("it has no triangles, skeleton or clips", Code::invalid_asset,
              "check that the export includes the meshes");
}

}  // namespace kiln::model
