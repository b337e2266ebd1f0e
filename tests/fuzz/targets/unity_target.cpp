// The target that imports `Fx.prefab` from a Unity project. What an import writes must compile.
#include "diagnostics/render.h"
#include "fuzz/targets/assets.h"
#include "fuzz/targets/compiling.h"
#include "fuzz/targets/files.h"
#include "fuzz/targets/targets.h"
#include "source/path.h"
#include "unity/import.h"

namespace kiln::fuzz {
namespace {

bool try_prefab(const Parts& input) {
  // An asset that has only its `.meta` file is taken from those that the targets share.
  Parts assets = input;
  for (const Part& shared : shared_assets()) {
    const std::string name(file_name_of(shared.name));
    if (find_part(input, name + ".meta") != nullptr && find_part(input, name) == nullptr) {
      assets.push_back({name, shared.bytes});
    }
  }
  if (find_part(input, "Fx.prefab") == nullptr || !fill_scratch("unity/Assets", assets)) {
    return false;
  }
  system::create_folders(scratch_path("unity/ProjectSettings"));
  const unity::Import import = unity::import_prefabs(scratch_path("unity/Assets/Fx.prefab"), {});
  check_diagnostics(import.diagnostics);
  if (import.effects == 0) {
    ensure(import.diagnostics.has_errors(), "a prefab is refused without an error");
    return false;
  }
  Parts project;
  for (const auto& [name, bytes] : import.files) {
    ensure(follow_path("", name) == name, "an imported file leaves its folder", name);
    project.push_back({name, bytes});
  }
  const std::unique_ptr<Compilation> compilation = compile(project, {.only_checking = true});
  if (!compilation->succeeded()) {
    ensure(false, "what was imported has errors", render_text(compilation->diagnostics()));
  }
  return true;
}

std::vector<Parts> prefab_seeds() {
  return repository_inputs("tests/fuzz/seeds/unity");
}

}  // namespace

const Target unity_target{"unity", try_prefab, prefab_seeds};

}  // namespace kiln::fuzz
