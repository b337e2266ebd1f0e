#include "build/pack_patch.h"
#include "build/packing.h"
#include "cli/command.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "diagnostics/render.h"
#include "source/path.h"

namespace kiln {
namespace {

/// By `PatchedPack::Outcome`.
constexpr std::string_view outcome_names[] = {"patched", "unchanged", "added", "dropped"};

std::string as_json(const std::vector<PatchedPack>& packs) {
  JsonWriter json;
  json.begin_object().key("packs").begin_array();
  for (const PatchedPack& pack : packs) {
    json.begin_object(JsonWriter::Flow::line).key("name").text(pack.name);
    json.key("outcome").text(outcome_names[static_cast<std::size_t>(pack.outcome)]).key("file");
    pack.path.empty() ? json.null() : json.text(file_name_of(pack.path));
    json.key("bytes").number(pack.size).key("added").number(pack.added);
    json.key("changed").number(pack.changed).key("removed").number(pack.removed).end();
  }
  return json.end().end().output();
}

std::string line_of(const PatchedPack& pack) {
  switch (pack.outcome) {
    case PatchedPack::Outcome::unchanged:
      return fmt::format("{} is unchanged", quote(pack.name));
    case PatchedPack::Outcome::dropped:
      return fmt::format("{} is no longer made: stop mounting it", quote(pack.name));
    case PatchedPack::Outcome::added:
      return fmt::format("wrote {} ({}): a new pack", pack.path, byte_size(pack.size));
    default:
      return fmt::format("wrote {} ({}): {} added, {} changed, {} removed", pack.path,
                         byte_size(pack.size), pack.added, pack.changed, pack.removed);
  }
}

class Patch final : public Command {
 public:
  About about() const override {
    return {"patch", "Write a pack of only what changed between two builds",
            "kiln patch released/game.kpak baked/game.kpak -o game.patch.kpak"};
  }

  void declare(Arguments& arguments) override {
    arguments.add("OLD", &before_, "The pack that players have, or a folder of packs",
                  {.required = true});
    arguments.add("NEW", &after_, "Its newer build", {.required = true});
    arguments.add("-o,--output", &output_,
                  "The patch, or a folder for NAME.patch.kpak (default: .)", {"PATH"});
  }

  ExitStatus run(Invocation& invocation) override {
    const std::vector<PatchedPack> packs = write(packs_given(before_), packs_given(after_));
    if (invocation.wants_json()) {
      invocation.out = as_json(packs);
      return ExitStatus::fine;
    }
    for (const PatchedPack& pack : packs) {
      invocation.out += printable(line_of(pack)) + '\n';
    }
    return ExitStatus::fine;
  }

 private:
  std::vector<PatchedPack> write(const std::vector<std::string>& before,
                                 const std::vector<std::string>& after) const {
    const bool names_file = extension_of(output_) == pack_extension;
    if (!names_file && before.front() != before_ && after.front() != after_) {
      refuse_overwriting(output_, before_, after_);
      return write_patches(before, after, output_);
    }
    if (before.size() > 1 || after.size() > 1) {
      throw UsageError(
          "a patch is for one pack: give two packs, or two folders and a folder to `-o`");
    }
    const std::string path =
        names_file ? output_
                   : join_path(output_, fmt::format("{}.patch{}", pack_name_of(before.front()),
                                                    pack_extension));
    refuse_overwriting(path, before.front(), after.front());
    return {write_patch(before.front(), after.front(), path)};
  }

  static void refuse_overwriting(const std::string& output, const std::string& before,
                                 const std::string& after) {
    const std::string place = system::absolute_path(output);
    if (place == system::absolute_path(before) || place == system::absolute_path(after)) {
      throw UsageError(
          fmt::format("{} is one of the builds: give `-o` another place", quote(output)));
    }
  }

  std::string before_;
  std::string after_;
  std::string output_ = ".";
};

}  // namespace

std::unique_ptr<Command> make_patch_command() {
  return std::make_unique<Patch>();
}

}  // namespace kiln
