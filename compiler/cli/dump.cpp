#include "inspect/dump.h"

#include <algorithm>
#include <set>

#include "cli/command.h"
#include "cli/inputs.h"
#include "cli/output.h"

namespace kiln {
namespace {

/// An id that patches remove is null. Those come last.
void write_removals(const PackSet& packs, JsonWriter& json) {
  std::set<std::string_view> ids;
  for (const Pack& pack : packs.packs()) {
    std::ranges::copy(names_in(pack, removal_entry_type), std::inserter(ids, ids.end()));
  }
  for (const std::string_view id : ids) {
    if (packs.locate(id).entry == nullptr) {
      json.key(id).null();
    }
  }
}

class Dump final : public Command {
 public:
  About about() const override {
    return {"dump",
            "Print definitions as JSON, with every default filled in",
            "kiln dump baked/game.kpak Hero",
            {"json"}};
  }

  void declare(Arguments& arguments) override {
    arguments.add("PATH", &path_,
                  "A pack, a folder of packs, a project, or a file in one (default: .)");
    arguments.add("ID", &id_, "Only this definition");
    arguments.add("--origin", &origin_, "Say which file and line gave each value of a project");
  }

  ExitStatus run(Invocation& invocation) override {
    if (!id_ && path_.find_first_of("./") == std::string::npos &&
        system::kind_of(path_) == system::FileKind::missing) {
      throw UsageError(fmt::format("there is no file or folder {}; an id follows a path, as in {}",
                                   quote(path_), quote("kiln dump . " + path_)));
    }
    if (!origin_) {
      const std::unique_ptr<PackSet> packs = open_content({path_}, invocation);
      return packs ? print(*packs, nullptr, invocation) : ExitStatus::wrong_content;
    }
    const Compilation compilation(project_at(path_), invocation.compile);
    if (!compilation.succeeded()) {
      print_compilations({{&compilation}}, invocation);
      return ExitStatus::wrong_content;
    }
    PackSet packs;
    packs.add_bytes(pack_whole_project(compilation));
    Origins origins(compilation.definitions());
    return print(packs, &origins, invocation);
  }

 private:
  ExitStatus print(PackSet& packs, Origins* origins, Invocation& invocation) const {
    JsonWriter json;
    json.begin_object();
    for (const std::string_view id : id_ ? std::vector<std::string_view>{*id_} : packs.ids()) {
      dump_definition(packs.read(id), packs.tables(), json.key(id), origins);
    }
    if (!id_ && packs.has_only_patches()) {
      write_removals(packs, json);
    }
    invocation.out = json.end().output();
    return ExitStatus::fine;
  }

  std::string path_ = ".";
  std::optional<std::string> id_;
  bool origin_ = false;
};

}  // namespace

std::unique_ptr<Command> make_dump_command() {
  return std::make_unique<Dump>();
}

}  // namespace kiln
