#include "build/starter.h"
#include "cli/command.h"
#include "cli/output.h"
#include "diagnostics/render.h"
#include "source/formats.h"

namespace kiln {
namespace {

class Init final : public Command {
 public:
  About about() const override {
    return {"init", "Start a project, with a hero whose sword gives off sparks", "kiln init game"};
  }

  void declare(Arguments& arguments) override {
    arguments.add("DIR", &folder_, "Where to put it", {.required = true});
  }

  ExitStatus run(Invocation& invocation) override {
    for (const system::FolderEntry& entry : system::list_folder(folder_)) {
      if (format_of(entry.name) == SourceFormat::yaml && !entry.name.starts_with('.') &&
          entry.name != project_file_name) {
        invocation.err += printable(fmt::format(
                              "note: {} is no longer content; to keep it so, move it to `content/`",
                              quote(entry.name))) +
                          '\n';
      }
    }
    const std::vector<std::string> files = write_starter_project(folder_);
    if (invocation.wants_json()) {
      JsonWriter json;
      json.begin_object().key("files").begin_array();
      for (const std::string& file : files) {
        json.text(file);
      }
      invocation.out = json.end().end().output();
    } else {
      invocation.out = fmt::format(
          "wrote {} to {}\nin that folder, try:\n  kiln build\n  kiln simulate . Hero\n",
          counted(files.size(), "file"), printable(folder_));
    }
    return ExitStatus::fine;
  }

 private:
  std::string folder_;
};

}  // namespace

std::unique_ptr<Command> make_init_command() {
  return std::make_unique<Init>();
}

}  // namespace kiln
