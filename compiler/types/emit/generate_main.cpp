// Rewrites the files that derive from schema/, or checks that they are fresh.
//
//     kiln_generate REPOSITORY [--reshape | --check]

#include <map>

#include "diagnostics/render.h"
#include "source/path.h"
#include "source/system.h"
#include "types/emit/cpp.h"
#include "types/emit/cpp_text.h"
#include "types/emit/json_schema.h"
#include "types/emit/pages.h"
#include "types/lock.h"

namespace kiln {
namespace {

using Outputs = std::map<std::string, std::string>;

constexpr std::string_view lock_path = "schema/layout.lock";
constexpr std::string_view public_folder = "runtime_loader/include/kiln/content";
constexpr std::string_view inner_folder = "runtime_loader/src/pack/generated";
constexpr std::string_view pages_folder = "docs/reference";

SourceFile read(const std::string& root, std::string_view path) {
  return {std::string(path), system::read_file(join_path(root, path)).bytes.value_or("")};
}

Outputs generate(const Schema& schema) {
  Outputs outputs;
  const auto place = [](Exposure exposure, const std::string& header) {
    return join_path(exposure == Exposure::published ? public_folder : inner_folder,
                     file_name_of(header));
  };
  for (const SchemaFile& file : schema.files()) {
    if (file.views != Exposure::none) {
      outputs[place(file.views, views_header(file))] = emit_views_header(file);
      outputs[fmt::format("{}/{}_tables.cpp", inner_folder, file.stem())] =
          emit_tables_source(file);
    }
    if (file.drafts != Exposure::none) {
      outputs[place(file.drafts, drafts_header(file))] = emit_drafts_header(file);
    }
  }
  outputs[join_path(inner_folder, "builtin_types.cpp")] = emit_registry_source(schema);
  outputs[std::string(lock_path)] = write_lock(schema);
  outputs[join_path("schema", content_schema_name)] = emit_content_schema(schema);
  for (const auto& [name, text] : emit_pages(schema)) {
    outputs[join_path(pages_folder, name)] = text;
  }
  return outputs;
}

/// The files that differ from `outputs`, and those in the generated folders that nothing makes.
std::vector<std::string> find_stale(const std::string& root, const Outputs& outputs) {
  std::vector<std::string> stale;
  for (const auto& [path, text] : outputs) {
    if (read(root, path).text != text) {
      stale.push_back(path);
    }
  }
  for (const std::string_view folder : {public_folder, inner_folder, pages_folder}) {
    for (const system::FolderEntry& entry : system::list_folder(join_path(root, folder))) {
      if (!outputs.contains(join_path(folder, entry.name))) {
        stale.push_back(join_path(folder, entry.name));
      }
    }
  }
  return stale;
}

int run(const std::string& root, std::string_view mode) {
  std::vector<SourceFile> files;
  for (const system::FolderEntry& entry : system::list_folder(join_path(root, "schema"))) {
    if (extension_of(entry.name) == ".yaml") {
      files.push_back(read(root, join_path("schema", entry.name)));
    }
  }
  Diagnostics diagnostics;
  const Schema schema(nullptr, std::move(files),
                      mode == "--reshape" ? SourceFile() : read(root, lock_path), diagnostics);
  diagnostics.settle();
  fmt::print(stderr, "{}", render_text(diagnostics));
  if (diagnostics.has_errors()) {
    return 1;
  }
  const Outputs outputs = generate(schema);
  const std::vector<std::string> stale = find_stale(root, outputs);
  for (const std::string& path : stale) {
    if (mode == "--check") {
      fmt::print(stderr, "{} is stale: run ./dev generate\n", path);
    } else if (outputs.contains(path)) {
      system::write_file(join_path(root, path), outputs.at(path));
    } else {
      system::remove_file(join_path(root, path));
    }
  }
  return mode == "--check" && !stale.empty() ? 1 : 0;
}

}  // namespace
}  // namespace kiln

int main(int count, char** arguments) try {
  const std::string_view mode = count == 3 ? arguments[2] : "";
  if (count != 2 && mode != "--reshape" && mode != "--check") {
    std::fputs("usage: kiln_generate REPOSITORY [--reshape | --check]\n", stderr);
    return 2;
  }
  return kiln::run(arguments[1], mode);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 3;
}
