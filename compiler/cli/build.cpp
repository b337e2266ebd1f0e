#include "build/build.h"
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
  }

  ExitStatus run(Invocation& invocation) override {
    invocation.compile.output_folder = output_;
    invocation.compile.strict = strict_;
    invocation.compile.server = server_;
    const BuildReport report =
        run_build({.location = project_at(path_), .options = invocation.compile, .explains = explains_});
    const std::vector<WrittenPack>& packs = report.packs;
    print_reports({&report, 1}, invocation, [&](JsonWriter& json) { write_json(packs, json); });
    for (const WrittenPack& pack :
         invocation.format == "text" ? packs : std::vector<WrittenPack>()) {
      invocation.out +=
          fmt::format("wrote {} ({})\n", printable(shown_path(pack.path)), byte_size(pack.size));
    }
    return report.succeeded() ? ExitStatus::fine : ExitStatus::wrong_content;
  }

 private:
  std::string path_ = ".";
  std::string output_;
  bool strict_ = false;
  bool server_ = false;
  bool explains_ = false;
};

}  // namespace

std::unique_ptr<Command> make_build_command() {
  return std::make_unique<Build>();
}

}  // namespace kiln
