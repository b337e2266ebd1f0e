#include "unity/import.h"

#include "cli/command.h"
#include "cli/output.h"
#include "diagnostics/render.h"

namespace kiln {
namespace {

class ImportCommand final : public Command {
 public:
  About about() const override {
    return {"import", "Turn Unity's particle prefabs into effects, with their materials and meshes",
            "kiln import unity Assets/Effects -o content/effects", diagnostic_formats()};
  }

  void declare(Arguments& arguments) override {
    arguments.add("ENGINE", &engine_, "Whose files they are",
                  {.choices = {"unity"}, .required = true});
    arguments.add("PREFAB", &path_, "A prefab that is saved as text, or a folder of them",
                  {.required = true});
    arguments.add("-o,--output", &folder_, "Where to put the files",
                  {.value_name = "DIR", .required = true});
    arguments.add("--assets", &asset_folders_, "Another folder in which to look guids up",
                  {.value_name = "DIR"});
    arguments.add("--force", &force_, "Overwrite files that are there with other content");
  }

  ExitStatus run(Invocation& invocation) override {
    if (folder_.empty()) {
      throw UsageError("`--output` needs the name of a folder");
    }
    const unity::Import import = unity::import_prefabs(path_, asset_folders_);
    const std::vector<std::string> written = unity::write_import(import, folder_, force_);
    const BuildReport report{system::absolute_path("."), import.diagnostics, {import.definitions}};
    print_reports({&report, 1}, invocation, [&](JsonWriter& json) {
      json.key("effects").number(import.effects).key("skipped").number(import.skipped);
      json.key("files").begin_array();
      for (const std::string& file : written) {
        json.text(file);
      }
      json.end();
    });
    if (invocation.format == "text" && import.effects > 0) {
      if (import.skipped > 0) {
        invocation.out += fmt::format("passed over {} with no particle system\n",
                                      counted(import.skipped, "prefab"));
      }
      invocation.out +=
          fmt::format("imported {}, and wrote {} to {}\n", counted(import.effects, "effect"),
                      counted(written.size(), "file"), printable(folder_));
    }
    return import.diagnostics.has_errors() ? ExitStatus::wrong_content : ExitStatus::fine;
  }

 private:
  std::string engine_;
  std::string path_;
  std::string folder_;
  std::vector<std::string> asset_folders_;
  bool force_ = false;
};

}  // namespace

std::unique_ptr<Command> make_import_command() {
  return std::make_unique<ImportCommand>();
}

}  // namespace kiln
