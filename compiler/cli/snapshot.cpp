#include "build/cache_folder.h"
#include "check/snapshot_marker.h"
#include "cli/command.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "snapshot/report.h"
#include "snapshot/run.h"
#include "source/path.h"

namespace kiln {
namespace {

class SnapshotCommand final : public Command {
 public:
  About about() const override {
    return {"snapshot",
            "Test that each definition bakes and plays as it did when it was recorded",
            "kiln snapshot --update && kiln snapshot --junit snapshots.xml",
            {"text", "json", "github"}};
  }

  void declare(Arguments& arguments) override {
    arguments.add("PATH", &path_, "A project (default: .)");
    arguments.add("--update", &options_.update, "Record what differs, and remove what is gone");
    arguments.add("--id", &options_.patterns, "Only these ids; `*` and `?` are wildcards",
                  {"PATTERN"});
    arguments.add("--pictures", &pictures_, "Give them pictures, which later runs keep");
    arguments.add("--no-pictures", &no_pictures_, "Take their pictures away");
    arguments.add("--folder", &folder_,
                  "Where the snapshots are, from the project (default: snapshots)", {"DIR"});
    arguments.add("-o,--output", &images_,
                  "Where images of changes go (default: snapshot-changes in the cache)", {"DIR"});
    arguments.add("--junit", &junit_, "Also write the results as JUnit XML", {"FILE"});
    arguments.add("--all", &all_, "List every change, not just the first");
    Arguments::Rule sets;
    for (const InstructionSet set : instruction_sets) {
      sets.choices.emplace_back(name_of(set));
    }
    arguments.add("--isa", &instruction_set_, "The instruction set (default: the best present)",
                  sets);
  }

  ExitStatus run(Invocation& invocation) override {
    const ProjectLocation location = project_at(path_);
    read_options(location, invocation.compile);
    const std::string shown_root = shown_path(location.root);
    const SnapshotStyle style{{invocation.color, shown_root.empty() ? "" : shown_root + '/'},
                              all_,
                              shown_path(options_.images_folder)};
    const Compilation compilation(location, invocation.compile);
    const bool had_images = has_images_folder();
    const SnapshotRun run = take_snapshots(compilation);
    if (!had_images && has_images_folder()) {
      set_images_apart();
    }
    if (junit_) {
      system::write_file(*junit_, snapshots_as_junit(run, style));
    }
    invocation.out = invocation.wants_json()         ? snapshots_as_json(run)
                     : invocation.format == "github" ? snapshots_for_github(run, style)
                                                     : snapshots_as_text(run, style);
    return run.passed() ? ExitStatus::fine : ExitStatus::wrong_content;
  }

 private:
  void read_options(const ProjectLocation& location, const CompileOptions& compile) {
    if (pictures_ && no_pictures_) {
      throw UsageError("--pictures and --no-pictures cannot both be given");
    }
    options_.pictures = pictures_ || no_pictures_ ? std::optional(pictures_) : std::nullopt;
    if (folder_) {
      options_.folder = follow_path("", *folder_).value_or("");
      if (options_.folder.empty() || folder_->starts_with('/') || names_another_root(*folder_)) {
        throw UsageError(
            fmt::format("--folder must be a path from the project to a folder in it, but is {}",
                        quote(*folder_)));
      }
    }
    options_.images_folder = system::absolute_path(
        images_.value_or(join_path(cache_folder_of(location.root, compile), "snapshot-changes")));
    options_.is_partial = !location.only_files.empty();
    options_.threads = compile.threads;
    options_.instruction_set = instruction_set_named(instruction_set_);
    if (options_.instruction_set && !is_available(*options_.instruction_set)) {
      throw EnvironmentError(fmt::format("this machine cannot run {}", instruction_set_));
    }
  }

  bool has_images_folder() const {
    return system::kind_of(options_.images_folder) == system::FileKind::folder;
  }

  /// Keeps builds from taking the images of a new folder for assets, and git from adding them.
  void set_images_apart() const {
    const CacheFolder folder(options_.images_folder);
    folder.create("");
    system::write_file(folder.path_of(snapshot_marker_name), "");
  }

  /// Whatever is wrong with the content is a result, so that CI finds it in the JUnit file too.
  SnapshotRun take_snapshots(const Compilation& compilation) const {
    SnapshotRun stopped{.project = std::string(file_name_of(compilation.project().root()))};
    if (!compilation.succeeded()) {
      stopped.diagnostics = compilation.diagnostics();
      return stopped;
    }
    try {
      return run_snapshots(compilation, options_);
    } catch (const ContentError& error) {
      stopped.diagnostics.add(error.code, {}, error.what());
      return stopped;
    }
  }

  std::string path_ = ".";
  SnapshotOptions options_;
  bool pictures_ = false;
  bool no_pictures_ = false;
  bool all_ = false;
  std::optional<std::string> folder_;
  std::optional<std::string> images_;
  std::optional<std::string> junit_;
  std::string instruction_set_;
};

}  // namespace

std::unique_ptr<Command> make_snapshot_command() {
  return std::make_unique<SnapshotCommand>();
}

}  // namespace kiln
