#include "build/build.h"

#include <cstdio>
#include <utility>

#include "build/pipeline/depfile.h"
#include "build/pipeline/input_watch.h"
#include "cli/cache_flags.h"
#include "cli/command.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "diagnostics/render.h"
#include "source/path.h"

namespace kiln {
namespace {

void write_json(const std::vector<WrittenPack>& packs, JsonWriter& json) {
  json.key("packs").begin_array();
  for (const WrittenPack& pack : packs) {
    json.begin_object(JsonWriter::Flow::line).key("file").text(file_name_of(pack.path));
    json.key("bytes").number(pack.size).key("definitions").number(pack.definitions).end();
  }
  json.end();
}

void print_build(const BuildReport& report, Invocation& invocation) {
  print_reports({&report, 1}, invocation,
                [&](JsonWriter& json) { write_json(report.packs, json); });
  if (invocation.format != "text") {
    return;
  }
  for (const WrittenPack& pack : report.packs) {
    invocation.out += fmt::format("{} {} ({})\n", pack.rewritten ? "wrote" : "kept",
                                  printable(shown_path(pack.path)), byte_size(pack.size));
  }
  for (const std::string& path : report.removed_packs) {
    invocation.out += fmt::format("removed {}\n", printable(shown_path(path)));
  }
}

/// Other commands print when they end, which a watch never does.
void print_now(Invocation& invocation) {
  const std::string err = std::exchange(invocation.err, {});
  const std::string out = std::exchange(invocation.out, {});
  std::fwrite(err.data(), 1, err.size(), stderr);
  if (std::fwrite(out.data(), 1, out.size(), stdout) != out.size() || std::fflush(stdout) != 0) {
    throw EnvironmentError("cannot write the result");
  }
}

class Build final : public Command {
 public:
  About about() const override {
    return {"build", "Bake a project into packs", "kiln build game -o out/packs",
            diagnostic_formats()};
  }

  void declare(Arguments& arguments) override {
    arguments.add("PATH", &path_, "A project, or a file in one (default: .)");
    arguments.add("-o,--output", &output_, "Where packs go (default: baked in the project)",
                  {"DIR"});
    arguments.add("--strict", &strict_, "Treat warnings as errors");
    arguments.add("--server", &server_, "Leave out meshes, textures and audio");
    arguments.add("--explain", &explains_, "Say why each thing was compiled or baked");
    arguments.add("--watch", &watches_, "Build again whenever a file changes");
    arguments.add("--depfile", &depfile_, "Write what the packs depend on, for Make or Ninja",
                  {"FILE"});
    arguments.add("--stamp", &stamp_, "Touch an empty file, and make it the depfile's target",
                  {"FILE"});
    cache_.declare(arguments);
  }

  ExitStatus run(Invocation& invocation) override {
    invocation.compile.output_folder = output_;
    invocation.compile.strict = strict_;
    invocation.compile.server = server_;
    invocation.compile.shard = cache_.shard();
    if (invocation.compile.shard && (watches_ || !depfile_.empty() || !stamp_.empty())) {
      throw UsageError(
          "--shard writes no packs, so it cannot go with --watch, --depfile or --stamp");
    }
    store_ = cache_.open_store();
    invocation.compile.shared_store = store_.get();
    const BuildRequest request{
        .location = project_at(path_), .options = invocation.compile, .explains = explains_};
    BuildReport report = build(request, invocation);
    if (watches_) {
      watch(request, std::move(report.inputs), invocation);
    }
    return report.succeeded() ? ExitStatus::fine : ExitStatus::wrong_content;
  }

 private:
  BuildReport build(const BuildRequest& request, Invocation& invocation) const {
    if (!stamp_.empty()) {
      invalidate_stamp(stamp_);
    }
    // Were it to appear only after the build, that could look like a change to the project.
    if (!depfile_.empty() && system::kind_of(depfile_) == system::FileKind::missing) {
      system::write_file(depfile_, "");
    }
    BuildReport report = run_build(request);
    if (std::optional<Diagnostic> warning = store_ ? store_->finish() : std::nullopt) {
      report.diagnostics.all().push_back(std::move(*warning));
    }
    if (report.succeeded() && !depfile_.empty()) {
      write_depfile(report);
    }
    if (report.succeeded() && !stamp_.empty()) {
      renew_stamp(stamp_, report, request.options.threads);
    }
    print_build(report, invocation);
    return report;
  }

  /// A tool knows a target only by its own spelling, which is taken to be that of the arguments.
  void write_depfile(const BuildReport& report) const {
    std::vector<std::string> packs;
    packs.reserve(report.packs.size());
    for (const WrittenPack& pack : report.packs) {
      packs.push_back(!output_.empty()         ? join_path(output_, file_name_of(pack.path))
                      : path_.starts_with('/') ? pack.path
                                               : shown_path(pack.path));
    }
    std::vector<std::string> prerequisites = stamp_.empty() ? std::vector<std::string>() : packs;
    const std::string here = system::absolute_path(".") + '/';
    for (const std::string& path : prerequisites_of(report)) {
      const bool is_relative = !path_.starts_with('/') && path.starts_with(here);
      prerequisites.push_back(is_relative ? "./" + path.substr(here.size()) : path);
    }
    system::write_file(depfile_,
                       depfile_text(stamp_.empty() ? packs : std::vector{stamp_}, prerequisites));
  }

  [[noreturn]] void watch(const BuildRequest& request, Observations inputs,
                          Invocation& invocation) const {
    const std::unique_ptr<system::FolderWatch> folders = system::make_folder_watch();
    InputWatch input_watch(request.location.root, *folders, request.options.threads);
    for (;;) {
      print_now(invocation);
      input_watch.wait_for_change(inputs);
      try {
        inputs = build(request, invocation).inputs;
      } catch (const UsageError& error) {
        print_failure(Code::usage, error.what(), invocation);
      } catch (const ContentError& error) {
        print_failure(error.code, error.what(), invocation);
      } catch (const EnvironmentError& error) {
        print_failure(Code::environment, error.what(), invocation);
      }
    }
  }

  std::string path_ = ".";
  std::string output_;
  std::string depfile_;
  std::string stamp_;
  CacheFlags cache_;
  std::unique_ptr<HttpStore> store_;
  bool watches_ = false;
  bool strict_ = false;
  bool server_ = false;
  bool explains_ = false;
};

}  // namespace

std::unique_ptr<Command> make_build_command() {
  return std::make_unique<Build>();
}

}  // namespace kiln
