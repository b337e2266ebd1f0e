#include "build/packing.h"
#include "cli/command.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "inspect/sizes.h"
#include "source/path.h"

namespace kiln {
namespace {

class Inspect final : public Command {
 public:
  About about() const override {
    return {"inspect", "Show what takes a pack's space, by type and by asset",
            "kiln inspect baked/game.kpak"};
  }

  void declare(Arguments& arguments) override {
    arguments.add("PATH", &path_, "A pack, a folder of packs, or a project (default: .)");
    arguments.add("--all", &all_, "List every definition, not just the 20 largest");
  }

  ExitStatus run(Invocation& invocation) override {
    std::vector<PackSizes> sizes;
    for (const std::string& file : packs_at(path_)) {
      PackSet pack;
      pack.add_file(file);
      sizes.push_back(measure_pack(pack, std::string(file_name_of(file))));
    }
    if (sizes.empty()) {
      const Compilation compilation(project_at(path_), invocation.compile);
      if (!compilation.succeeded()) {
        print_compilations({{&compilation}}, invocation);
        return ExitStatus::wrong_content;
      }
      for (const PlannedPack& plan : compilation.packs()) {
        PackSet pack;
        pack.add_bytes(pack_in_memory(compilation.pack_source(), plan));
        sizes.push_back(measure_pack(pack, plan.name + ".kpak"));
      }
    }
    invocation.out = invocation.wants_json() ? as_json(sizes) : as_text(sizes);
    return ExitStatus::fine;
  }

 private:
  static std::string as_json(const std::vector<PackSizes>& sizes) {
    JsonWriter json;
    json.begin_object().key("packs").begin_array();
    for (const PackSizes& pack : sizes) {
      write_sizes(pack, json);
    }
    return json.end().end().output();
  }

  std::string as_text(const std::vector<PackSizes>& sizes) const {
    std::string text;
    for (const PackSizes& pack : sizes) {
      text += (text.empty() ? "" : "\n") + sizes_as_text(pack, all_ ? SIZE_MAX : 20);
    }
    return text;
  }

  std::string path_ = ".";
  bool all_ = false;
};

}  // namespace

std::unique_ptr<Command> make_inspect_command() {
  return std::make_unique<Inspect>();
}

}  // namespace kiln
