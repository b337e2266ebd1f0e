#include "cli/command.h"
#include "cli/inputs.h"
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
  json.end().key("missing_packs").begin_array(JsonWriter::Flow::line);
  for (const std::string_view name : result.missing_packs) {
    json.text(name);
  }
  return json.end().end().output();
}

std::string as_text(const Verification& result) {
  std::string text =
      fmt::format("sound: {} and {} in {}", counted(result.definitions, "definition"),
                  counted(result.blobs, "blob"), byte_size(result.bytes));
  if (result.needing_other_packs > 0) {
    text += fmt::format("; {} cannot be used without other packs", result.needing_other_packs);
  }
  if (!result.missing_packs.empty()) {
    text += "; not given: " + printable(quote_all(result.missing_packs, "and"));
  }
  return text + '\n';
}

class Verify final : public Command {
 public:
  About about() const override {
    return {"verify", "Check every byte of a pack", "kiln verify baked/game.kpak"};
  }

  void declare(Arguments& arguments) override {
    arguments.add("PACK", &paths_, "Packs or folders of them, in the order of their mounting",
                  {.required = true});
  }

  ExitStatus run(Invocation& invocation) override {
    PackSet packs;
    for (const std::string& path : paths_) {
      for (const std::string& file : packs_given(path)) {
        packs.add_file(file);
      }
    }
    packs.require_bases();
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
