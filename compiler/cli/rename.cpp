#include "cli/changes.h"
#include "cli/command.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "edit/renaming.h"

namespace kiln {
namespace {

class Rename final : public Command {
 public:
  About about() const override {
    return {"rename", "Change an id and every link to it, or else nothing",
            "kiln rename Sparks SwordSparks --dry-run"};
  }

  void declare(Arguments& arguments) override {
    arguments.add("OLD", &from_, "The id that it has", {.required = true});
    arguments.add("NEW", &to_, "The id to give it", {.required = true});
    arguments.add("PATH", &path_, "A project, or a file in one (default: .)");
    arguments.add("--dry-run", &dry_run_, "Show the changes, and write nothing");
  }

  ExitStatus run(Invocation& invocation) override {
    const ProjectLocation location = project_at(path_);
    const Renaming renaming = plan_renaming(location, invocation.compile, from_, to_);
    if (renaming.unreadable) {
      print_compilations({{renaming.unreadable.get()}}, invocation);
      invocation.err += "error: nothing was renamed, since these errors could hide a link\n";
      return ExitStatus::wrong_content;
    }
    if (!dry_run_) {
      renaming.files.save();
    }
    if (invocation.wants_json()) {
      JsonWriter json;
      write_changes(renaming.changes, json.begin_object().key("written").boolean(!dry_run_));
      invocation.out = json.end().output();
    } else {
      invocation.out = changes_as_text(renaming.changes, location.root) +
                       fmt::format("{} {}\n", dry_run_ ? "would change" : "changed",
                                   counted(renaming.changes.size(), "place"));
    }
    return ExitStatus::fine;
  }

 private:
  std::string from_;
  std::string to_;
  std::string path_ = ".";
  bool dry_run_ = false;
};

}  // namespace

std::unique_ptr<Command> make_rename_command() {
  return std::make_unique<Rename>();
}

}  // namespace kiln
