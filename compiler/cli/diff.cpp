#include "cli/command.h"
#include "cli/inputs.h"
#include "inspect/differences.h"

namespace kiln {
namespace {

std::unique_ptr<PackSet> open_side(const std::string& path, Invocation& invocation) {
  const std::vector<std::string> packs = packs_at(path);
  return open_content(packs.empty() ? std::vector{path} : packs, invocation);
}

class Diff final : public Command {
 public:
  About about() const override {
    return {"diff", "Say what differs between two packs or projects, field by field",
            "kiln diff released/game.kpak game"};
  }

  void declare(Arguments& arguments) override {
    arguments.add("A", &before_, "The older pack, folder of packs, or project", {.required = true});
    arguments.add("B", &after_, "The newer one", {.required = true});
  }

  ExitStatus run(Invocation& invocation) override {
    const std::unique_ptr<PackSet> before = open_side(before_, invocation);
    const std::unique_ptr<PackSet> after = before ? open_side(after_, invocation) : nullptr;
    if (!after) {
      return ExitStatus::wrong_content;
    }
    const std::vector<DefinitionChange> changes = find_differences(*before, *after);
    if (invocation.wants_json()) {
      JsonWriter json;
      write_differences(changes, json);
      invocation.out = json.output();
    } else {
      invocation.out = differences_as_text(changes);
    }
    return changes.empty() ? ExitStatus::fine : ExitStatus::wrong_content;
  }

 private:
  std::string before_;
  std::string after_;
};

}  // namespace

std::unique_ptr<Command> make_diff_command() {
  return std::make_unique<Diff>();
}

}  // namespace kiln
