#include "cli/command.h"
#include "cli/inputs.h"
#include "cli/output.h"

namespace kiln {
namespace {

class Check final : public Command {
 public:
  About about() const override {
    return {"check", "Find everything that a build would reject, and write no pack",
            "kiln check content/effects.yaml --format json", diagnostic_formats()};
  }

  void declare(Arguments& arguments) override {
    arguments.add("PATH", &paths_, "Projects, or files in them (default: .)");
    arguments.add("--strict", &strict_, "Treat warnings as errors");
  }

  ExitStatus run(Invocation& invocation) override {
    if (paths_.empty()) {
      paths_.emplace_back(".");
    }
    if (paths_.size() == 1 && is_pack(paths_.front())) {
      throw UsageError("`check` is for projects: check a pack with `kiln verify`");
    }
    invocation.compile.only_checking = true;
    invocation.compile.strict = strict_;
    std::deque<Compilation> owned;
    std::vector<const Compilation*> compilations;
    bool succeeded = true;
    for (const ProjectLocation& location : locate_projects(paths_)) {
      compilations.push_back(&owned.emplace_back(location, invocation.compile));
      succeeded &= compilations.back()->succeeded();
    }
    print_compilations(compilations, invocation);
    return succeeded ? ExitStatus::fine : ExitStatus::wrong_content;
  }

 private:
  std::vector<std::string> paths_;
  bool strict_ = false;
};

}  // namespace

std::unique_ptr<Command> make_check_command() {
  return std::make_unique<Check>();
}

}  // namespace kiln
