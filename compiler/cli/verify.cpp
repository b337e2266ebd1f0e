#include "cli/command.h"
#include "cli/output.h"
#include "diagnostics/render.h"
#include "inspect/verification.h"

namespace kiln {
namespace {

std::string as_json(const Verification& result, const Diagnostics& diagnostics) {
  JsonWriter json;
  render_json(diagnostics, json.begin_object());
  json.key("stats").begin_object(JsonWriter::Flow::line);
  json.key("definitions").number(result.definitions).key("blobs").number(result.blobs);
  json.key("bytes").number(result.bytes);
  json.key("needing_other_packs").number(result.needing_other_packs);
  return json.end().end().output();
}

std::string as_text(const Verification& result) {
  const std::string others =
      fmt::format("; {} cannot be used without other packs", result.needing_other_packs);
  return fmt::format("sound: {} and {} in {}{}\n", counted(result.definitions, "definition"),
                     counted(result.blobs, "blob"), byte_size(result.bytes),
                     result.needing_other_packs > 0 ? others : "");
}

class Verify final : public Command {
 public:
  About about() const override {
    return {"verify", "Check every byte of a pack", "kiln verify baked/game.kpak"};
  }

  void declare(Arguments& arguments) override {
    arguments.add("PACK", &paths_, "Packs, in the order in which the game mounts them",
                  {.required = true});
  }

  ExitStatus run(Invocation& invocation) override {
    PackSet packs;
    for (const std::string& path : paths_) {
      if (system::kind_of(path) != system::FileKind::file) {
        throw UsageError(fmt::format("there is no pack file {}", quote(path)));
      }
      packs.add_file(path);
    }
    Diagnostics diagnostics;
    const Verification result = verify_packs(packs, diagnostics);
    if (invocation.wants_json()) {
      invocation.out = as_json(result, diagnostics);
    } else {
      invocation.out =
          diagnostics.has_errors() ? render_text(diagnostics, {invocation.color}) : as_text(result);
    }
    return diagnostics.has_errors() ? ExitStatus::wrong_content : ExitStatus::fine;
  }

 private:
  std::vector<std::string> paths_;
};

}  // namespace

std::unique_ptr<Command> make_verify_command() {
  return std::make_unique<Verify>();
}

}  // namespace kiln
