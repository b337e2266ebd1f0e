// The targets that read packs and packed subtrees. Hashes are made right first, so that the
// verifier decides.
#include "build/pack_patch.h"
#include "fuzz/targets/compiling.h"
#include "fuzz/targets/files.h"
#include "fuzz/targets/game.h"
#include "fuzz/targets/packs.h"
#include "fuzz/targets/targets.h"
#include "kiln/content/prefabs.h"
#include "kiln/prefabs.h"
#include "pack/hash.h"
#include "pack/pack.h"
#include "pack/pack_writer.h"

namespace kiln::fuzz {
namespace {

bool try_pack(const Parts& input) {
  return !try_packs(input);
}

Parts pack_and_patch() {
  const auto build = [](std::string_view more) {
    const std::string text = "Kept: {Type: GameDataActorSite}\n" + std::string(more);
    return packs_of({{"content.yaml", text}}).front().bytes;
  };
  const std::string before = build("Edited: {Extends: Kept}\nRemoved: {Extends: Kept}");
  fill_scratch("patch", {{"old/it.kpak", before},
                         {"new/it.kpak", build("Edited: {Extends: Kept, Scale: 2}")}});
  const std::string patch = scratch_path("patch/it.patch.kpak");
  write_patch(scratch_path("patch/old/it.kpak"), scratch_path("patch/new/it.kpak"), patch);
  return {{"it.kpak", before}, {"it.patch.kpak", *system::read_file(patch).bytes}};
}

std::vector<Parts> pack_seeds() {
  std::vector<Parts> seeds;
  for (const Target* target : {&yaml_target, &schema_target}) {
    for (const Parts& project : target->seeds()) {
      if (find_part(project, "it.snap") == nullptr) {
        seeds.push_back(packs_of(project));
      }
    }
  }
  seeds.push_back(packs_of({{"content.yaml",
                             "Arm: {Type: GameDataModel, Asset: assets/arm.glb}\n"
                             "Hero: {Type: GameDataUnit, Model: Arm}"}},
                           {.server = true}));
  seeds.push_back(pack_and_patch());
  return seeds;
}

/// What was loaded can be saved, and that loads as many entities.
void check_saving(Game& game, Entity root) {
  Prefabs prefabs = game.world().prefabs();
  const auto is_excused = [](ErrorCode code) {
    return code == ErrorCode::out_of_memory || code == ErrorCode::limit_exceeded;
  };
  const Result<std::span<const std::byte>> saved = prefabs.pack(root);
  ensure(saved || is_excused(saved.code()), "a subtree cannot be saved", saved.message());
  if (!saved) {
    return;
  }
  const Result<Entity> copy = prefabs.instantiate_packed(*saved);
  ensure(copy || is_excused(copy.code()), "a saved subtree is refused", copy.message());
  ensure(!copy || game.read_entities(*copy) == game.read_entities(root),
         "a saved subtree has other entities");
}

bool try_subtree(const Parts& input) {
  Game game;
  must(game.world().content().mount(menagerie_pack()));
  Entities entities = game.world().entities();
  bool accepted = true;
  for (const Part& part : input) {
    const std::uint32_t count = entities.count();
    const Result<Entity> root = game.world().prefabs().instantiate_packed(resealed(part.bytes));
    ensure(root || entities.count() == count, "a refused subtree left entities behind");
    if (root) {
      check_saving(game, *root);
    }
    accepted &= root && entities.add_child({}, *root);
    game.play(1);
  }
  game.finish();
  return accepted;
}

/// A compiled prefab has parts that the runtime never saves, such as overrides.
std::string as_subtree(std::span<const std::byte> record) {
  constexpr Id id("PackedEntity");
  const PackItem item{id.hash, content::GameDataPrefab::layout_type.id, id.name, record,
                      hash_bytes(record)};
  const Result<PackLayout> layout = lay_out_pack({&item, 1}, system_allocator());
  std::string bytes;
  for (const std::span<const std::byte> piece : layout->pieces) {
    bytes += text_of(piece);
  }
  return bytes;
}

std::vector<Parts> subtree_seeds() {
  Game game;
  must(game.world().content().mount(menagerie_pack()));
  Prefabs prefabs = game.world().prefabs();
  const Result<Pack> pack = Pack::open_memory(menagerie_pack());
  std::vector<Parts> seeds;
  for (const PackEntry& entry : pack->entries()) {
    if (entry.type == content::GameDataPrefab::layout_type.id) {
      seeds.push_back({{"it.kpak", as_subtree(pack->stored(entry))}});
      seeds.push_back(
          {{"it.kpak", text_of(must(prefabs.pack(must(prefabs.instantiate(Id(entry.key))))))}});
    }
  }
  return seeds;
}

}  // namespace

const Target pack_target{"pack", try_pack, pack_seeds};
const Target subtree_target{"subtree", try_subtree, subtree_seeds};

}  // namespace kiln::fuzz
