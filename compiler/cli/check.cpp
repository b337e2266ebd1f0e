#include <set>

#include "cli/changes.h"
#include "cli/command.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "diagnostics/render.h"
#include "edit/fixing.h"
#include "source/formats.h"
#include "source/path.h"

namespace kiln {
namespace {

/// A file stands for its project, which may not count it as content.
std::string notes_on_unread(const std::vector<std::string>& paths, const BuildReport& report) {
  if (!report.found_content) {
    return "";
  }
  std::set<std::string> unread;
  for (const std::string& path : paths) {
    const std::string whole =
        join_path(system::absolute_path(std::string(folder_of(path))), file_name_of(path));
    if (format_of(path) && is_within(whole, report.root) &&
        file_name_of(path) != project_file_name) {
      unread.insert(whole);
    }
  }
  if (unread.empty()) {
    return "";
  }
  for (const Observation& input : report.inputs) {
    if (input.question == Question::content) {
      unread.erase(join_path(report.root, input.path));
    }
  }
  std::string notes;
  for (const std::string& path : unread) {
    notes += printable(fmt::format("note: {} was not checked: it is not among the `Sources`",
                                   quote(shown_path(path)))) +
             '\n';
  }
  return notes;
}

class Check final : public Command {
 public:
  About about() const override {
    return {"check", "Find everything that a build would reject, and write no pack",
            "kiln check content/effects.yaml --format json", diagnostic_formats()};
  }

  void declare(Arguments& arguments) override {
    arguments.add("PATH", &paths_, "Projects, or files in them (default: .)");
    arguments.add("--strict", &strict_, "Treat warnings as errors");
    arguments.add("--staged", &staged_, "Check the git index, not the working tree");
    arguments.add("--fix", &fix_, "Apply the suggestions that are certain, then check");
    arguments.add("--explain", &explains_, "Say why each thing was compiled or baked");
  }

  ExitStatus run(Invocation& invocation) override {
    if (paths_.empty()) {
      paths_.emplace_back(".");
    }
    if (paths_.size() == 1 && !packs_at(paths_.front()).empty()) {
      throw UsageError("`check` is for projects: check a pack with `kiln verify`");
    }
    if (staged_ && fix_) {
      throw UsageError("`--fix` edits the working tree, so it cannot go with `--staged`");
    }
    invocation.compile.only_checking = true;
    invocation.compile.strict = strict_;
    std::vector<BuildReport> reports;
    std::vector<FileChange> changes;
    bool succeeded = true;
    for (const ProjectLocation& location : locate_projects(paths_)) {
      if (fix_) {
        const std::vector<FileChange> made = fix_project(location, invocation.compile);
        changes.insert(changes.end(), made.begin(), made.end());
        if (invocation.format == "text") {
          invocation.out += changes_as_text(made, location.root) +
                            fmt::format("fixed {}\n", counted(made.size(), "mistake"));
        }
      }
      const BuildReport& report =
          reports.emplace_back(run_build({location, invocation.compile, staged_, explains_}));
      succeeded &= report.succeeded();
      invocation.err += notes_on_unread(paths_, report);
    }
    print_reports(reports, invocation, [&](JsonWriter& json) {
      if (fix_) {
        write_changes(changes, json);
      }
    });
    return succeeded ? ExitStatus::fine : ExitStatus::wrong_content;
  }

 private:
  std::vector<std::string> paths_;
  bool strict_ = false;
  bool staged_ = false;
  bool fix_ = false;
  bool explains_ = false;
};

}  // namespace

std::unique_ptr<Command> make_check_command() {
  return std::make_unique<Check>();
}

}  // namespace kiln
