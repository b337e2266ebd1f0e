#include "cli/command.h"
#include "cli/inputs.h"
#include "inspect/differences.h"

namespace kiln {
namespace {

/// Patches alone are the newer side only together with the older, which they change.
std::unique_ptr<PackSet> open_newer(const std::string& before, const std::string& after,
                                    Invocation& invocation) {
  std::unique_ptr<PackSet> packs = open_content({after}, invocation);
  if (packs && packs->has_only_patches() && !packs_at(before).empty() &&
      !open_content({before}, invocation)->has_only_patches()) {
    return open_content({before, after}, invocation);
  }
  return packs;
}

class Diff final : public Command {
 public:
  About about() const override {
    return {"diff", "Say what differs between two packs or projects, field by field",
            "kiln diff released/game.kpak game"};
  }

  void declare(Arguments& arguments) override {
    arguments.add("A", &before_, "The older pack, folder of packs, or project", {.required = true});
    arguments.add("B", &after_, "The newer one, or patches for the older", {.required = true});
  }

  ExitStatus run(Invocation& invocation) override {
    const std::unique_ptr<PackSet> before = open_content({before_}, invocation);
    const std::unique_ptr<PackSet> after =
        before ? open_newer(before_, after_, invocation) : nullptr;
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
