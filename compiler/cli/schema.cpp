#include <map>

#include "cli/command.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "diagnostics/render.h"
#include "source/path.h"
#include "types/emit/cpp.h"
#include "types/emit/json_schema.h"
#include "types/emit/pages.h"
#include "types/lock.h"

namespace kiln {
namespace {

/// Each file's path and text, in the order in which they are written.
using Outputs = std::vector<std::pair<std::string, std::string>>;

/// Whatever Kiln generates says so near its start. Any other file is somebody's work.
void refuse_to_overwrite(const Outputs& outputs) {
  for (const auto& output : outputs) {
    const std::string start = system::read_file(output.first).bytes.value_or("").substr(0, 128);
    if (!start.empty() && start.find("Generated") == std::string::npos &&
        file_name_of(output.first) != project_lock_name) {
      throw UsageError(fmt::format("{} was not generated, so `schema` does not overwrite it",
                                   quote(output.first)));
    }
  }
}

/// A file that is fresh keeps its time, so that nothing is compiled again for it.
void write_changed(const Outputs& outputs) {
  for (const auto& [path, text] : outputs) {
    if (system::read_file(path).bytes != text) {
      system::write_file(path, text);
    }
  }
}

std::string as_json(const Diagnostics& diagnostics, const Outputs& outputs) {
  JsonWriter json;
  render_json(diagnostics, json.begin_object());
  json.key("files").begin_array();
  for (const auto& output : outputs) {
    json.text(shown_path(output.first));
  }
  return json.end().end().output();
}

class SchemaCommand final : public Command {
 public:
  About about() const override {
    return {"schema", "Print the JSON Schema of content, or write what derives from the types",
            "kiln schema game --json-schema game/.vscode --header src/game_types.h"};
  }

  void declare(Arguments& arguments) override {
    arguments.add("PATH", &path_, "A project, or a file in one (default: .)");
    arguments.add("--json-schema", &json_folder_, "Write the JSON Schemas of content and kiln.yaml",
                  {"DIR"});
    arguments.add("--header", &header_, "Write the C++ views of the game's own types, and the lock",
                  {"FILE"});
    arguments.add("--namespace", &namespace_, "The header's namespace (default: game)", {"NAME"});
    arguments.add("--lock", &wants_lock_, "Write the project's layout.lock");
    arguments.add("--pages", &pages_folder_, "Write the reference pages", {"DIR"});
  }

  ExitStatus run(Invocation& invocation) override {
    check_usage();
    const ProjectLocation location = project_at(path_);
    Diagnostics diagnostics;
    const Project project(location, std::make_unique<DiskFiles>(location.root), diagnostics);
    if (project.is_usable() && !json_folder_ && !header_ && !wants_lock_ && !pages_folder_) {
      invocation.out = emit_content_schema(project.schema());
      return ExitStatus::fine;
    }
    Outputs outputs = project.is_usable() ? generate(project, diagnostics) : Outputs();
    // Warnings are for `check` to give: this run may be what mends them.
    std::erase_if(diagnostics.all(),
                  [](const auto& each) { return each.severity != Severity::error; });
    diagnostics.settle();
    if (diagnostics.has_errors()) {
      outputs.clear();
    }
    refuse_to_overwrite(outputs);
    write_changed(outputs);
    const std::string folder = shown_path(project.root());
    invocation.out =
        invocation.wants_json()
            ? as_json(diagnostics, outputs)
            : render_text(diagnostics, {invocation.color, folder.empty() ? "" : folder + '/'});
    for (const auto& output :
         std::span(outputs).first(invocation.wants_json() ? 0 : outputs.size())) {
      invocation.out += fmt::format("wrote {}\n", printable(shown_path(output.first)));
    }
    return diagnostics.has_errors() ? ExitStatus::wrong_content : ExitStatus::fine;
  }

 private:
  void check_usage() const {
    if (json_folder_ == "" || header_ == "" || pages_folder_ == "") {
      throw UsageError("the path to write to is empty");
    }
    if (namespace_ && !header_) {
      throw UsageError("--namespace needs --header");
    }
    if (namespace_ && !is_free_namespace(*namespace_)) {
      throw UsageError(
          fmt::format("--namespace must be like `game` or `game::data`, and no keyword, `std` or "
                      "`kiln`, but is {}",
                      quote(*namespace_)));
    }
  }

  Outputs generate(const Project& project, Diagnostics& diagnostics) const {
    const Schema& schema = project.schema();
    Outputs outputs;
    // The lock comes first, so that there is never a header whose layout is not pinned.
    if ((header_ || wants_lock_) && !schema.files().empty()) {
      outputs.emplace_back(join_path(project.root(), project_lock_name), write_lock(schema));
    }
    if (header_) {
      outputs.emplace_back(*header_,
                           emit_game_header(schema, namespace_.value_or("game"), diagnostics));
    }
    if (json_folder_) {
      outputs.emplace_back(join_path(*json_folder_, content_schema_name),
                           emit_content_schema(schema));
      outputs.emplace_back(join_path(*json_folder_, project_schema_name),
                           emit_project_schema(schema));
    }
    if (pages_folder_) {
      for (const auto& [name, text] : emit_pages(schema)) {
        outputs.emplace_back(join_path(*pages_folder_, name), text);
      }
    }
    return outputs;
  }

  std::string path_ = ".";
  std::optional<std::string> json_folder_;
  std::optional<std::string> header_;
  std::optional<std::string> namespace_;
  std::optional<std::string> pages_folder_;
  bool wants_lock_ = false;
};

}  // namespace

std::unique_ptr<Command> make_schema_command() {
  return std::make_unique<SchemaCommand>();
}

}  // namespace kiln
