#include "inspect/dump.h"

#include "cli/command.h"
#include "cli/inputs.h"

namespace kiln {
namespace {

class Dump final : public Command {
 public:
  About about() const override {
    return {"dump",
            "Print definitions as JSON, with every default filled in",
            "kiln dump baked/game.kpak Hero",
            {"json"}};
  }

  void declare(Arguments& arguments) override {
    arguments.add("PATH", &path_, "A pack, a project, or a file in one (default: .)");
    arguments.add("ID", &id_, "Only this definition");
  }

  ExitStatus run(Invocation& invocation) override {
    const std::unique_ptr<PackSet> packs = open_content({path_}, invocation);
    if (!packs) {
      return ExitStatus::wrong_content;
    }
    JsonWriter json;
    json.begin_object();
    for (const std::string_view id : id_ ? std::vector<std::string_view>{*id_} : packs->ids()) {
      dump_definition(packs->read(id), packs->tables(), json.key(id));
    }
    invocation.out = json.end().output();
    return ExitStatus::fine;
  }

 private:
  std::string path_ = ".";
  std::optional<std::string> id_;
};

}  // namespace

std::unique_ptr<Command> make_dump_command() {
  return std::make_unique<Dump>();
}

}  // namespace kiln
