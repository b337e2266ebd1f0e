#include "build/starter.h"

#include <map>

#include "check/builtin_schema.h"
#include "diagnostics/diagnostic.h"
#include "source/embedded.h"
#include "source/path.h"
#include "source/system.h"
#include "types/emit/json_schema.h"

namespace kiln {
namespace {

constexpr std::string_view pre_commit_configuration =
    R"(# Run `pre-commit install` once. A commit that breaks the content is then refused.
repos:
  - repo: local
    hooks:
      - id: kiln-check
        name: kiln check
        entry: kiln check --staged
        language: system
        pass_filenames: false
        always_run: true
)";

constexpr std::string_view editor_settings = R"({
  "yaml.schemas": {
    "./.vscode/kiln.schema.json": ["content/**/*.yaml", "content/**/*.yml"],
    "./.vscode/kiln-project.schema.json": ["kiln.yaml"]
  }
}
)";

}  // namespace

std::vector<std::string> write_starter_project(const std::string& folder) {
  const auto exists = [&](const std::string& name) {
    return system::kind_of(join_path(folder, name)) != system::FileKind::missing;
  };
  std::map<std::string, std::string> files;
  for (const EmbeddedFile& file : starter_files()) {
    const std::string name(file.name);
    if (exists(name)) {
      throw UsageError(fmt::format("{} is there already, and `init` overwrites nothing",
                                   quote(join_path(folder, name))));
    }
    files.emplace(name, file.bytes);
  }
  // A repository may have these of its own, and the project works without ours.
  std::map<std::string, std::string> conveniences{
      {".gitignore", "/baked/\n/.kiln/\n"},
      {".vscode/settings.json", std::string(editor_settings)},
      {join_path(".vscode", content_schema_name), emit_content_schema(builtin_schema())},
      {join_path(".vscode", project_schema_name), emit_project_schema(builtin_schema())},
      {".pre-commit-config.yaml", std::string(pre_commit_configuration)}};
  std::erase_if(conveniences, [&](const auto& file) { return exists(file.first); });
  files.merge(conveniences);

  std::vector<std::string> names;
  for (const auto& [name, bytes] : files) {
    system::write_file(join_path(folder, name), bytes);
    names.push_back(name);
  }
  return names;
}

}  // namespace kiln
