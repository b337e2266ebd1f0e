// Schemas grow, and packs and games of different ages still meet.
#include "compatibility/frozen_project.h"
#include "frozen/1/game/game_types.h"
#include "grown_types.h"

namespace kiln::test {
namespace {

World world_reading(std::span<const layout::Type* const> types, const std::string& pack) {
  World world = std::move(*World::create());
  REQUIRE(world.content().add_types(types));
  REQUIRE(error_of(world.content().mount(pack.c_str())) == "");
  return world;
}

TEST_CASE("an old pack loads once its schema has gained a field, a base field and an enum value") {
  World world = world_reading(grown::definition_types, frozen_path("packs/game.kpak"));
  const Result<grown::Weapon> sword = world.content().get<grown::Weapon>("Sword");
  REQUIRE(error_of(sword) == "");
  CHECK(std::string(sword->lore()) == "unknown");
  REQUIRE(sword->reach().size() == 2);
  CHECK(sword->reach()[1] == 2);
  CHECK(sword->glyphs()[1].glows());

  CHECK(sword->rarity() == grown::Rarity::rare);
  CHECK(world.content().get<grown::Item>("Coin")->rarity() == grown::Rarity::common);
  CHECK(sword->weight() == 3);
  CHECK(sword->serial() == 0x123456789);
  CHECK(sword->glyphs()[1].power() == 9);
}

TEST_CASE("an old game passes over new fields, and refuses only what uses a new value") {
  const FrozenProject project;
  const Sandbox sources;
  sources.copy_from_source("tests/compatibility");
  project.write("types.yaml", sources.read("grown_types.yaml"));
  project.replace("content/own.yaml", "Weight: 3", "Weight: 3\n  Lore: old\n  Reach: [5]");
  project.write("content/new.yaml", "Rag: {Type: Item, Rarity: Junk}");
  build_packs(project);

  World old_game = world_reading(game::definition_types, project.path("baked/game.kpak"));
  const Result<game::Weapon> sword = old_game.content().get<game::Weapon>("Sword");
  REQUIRE(error_of(sword) == "");
  CHECK(sword->rarity() == game::Rarity::rare);
  CHECK(sword->serial() == 0x123456789);
  CHECK(sword->glyphs()[1].power() == 9);
  CHECK(error_of(old_game.content().prepare("Rag")) ==
        "`Rag` cannot be used: its field `Rarity` has a value that this Kiln does not know");

  World new_game = world_reading(grown::definition_types, project.path("baked/game.kpak"));
  CHECK(std::string(new_game.content().get<grown::Weapon>("Sword")->lore()) == "old");
  CHECK(new_game.content().get<grown::Item>("Rag")->rarity() == grown::Rarity::junk);
}

// So it is for a game whose names Kiln takes in a later release.
TEST_CASE("a game's types may have the names of built-in ones, and get none of their meaning") {
  const Sandbox project(R"(
Title: {Type: GameDataFont, Weight: Bold, Blend: Soft}
Hull: {Type: GameDataModel}
Glow: {Type: GameDataMaterial, Blend: Additive}
Eye: {Type: GameDataPrefab, Root: {Behaviours: {Camera: {Shake: 2}}}}
)");
  project.write("kiln.yaml", "Schemas: [types.yaml]");
  project.write("types.yaml", R"(Types:
  BlendMode: {Enum: [Hard, Soft]}
  ProjectFile: {Enum: [Mine]}
  GameDataFont: {Definition: true, Fields: {Weight: Text, Blend: BlendMode}}
  GameDataModel: {Definition: true, Fields: {Mass: Float}}
  Camera: {Extends: Behaviour, Fields: {Shake: Float}}
)");
  const Json dump = project.dump();
  CHECK(dump["Title"].compact() == R"({"Type":"GameDataFont","Weight":"Bold","Blend":"Soft"})");
  CHECK(dump["Hull"].compact() == R"({"Type":"GameDataModel","Mass":0})");
  CHECK(dump["Glow"]["Blend"].text() == "Additive");
  CHECK(run_kiln({"verify", project.build()}).status == 0);
  CHECK(project.run("snapshot", {"--update"}).status == 0);

  const Json definitions = project.run("schema").json()["definitions"];
  CHECK(definitions["BlendMode"].compact().find("Soft") != std::string::npos);
  CHECK(definitions["kiln.BlendMode"].compact().find("Additive") != std::string::npos);
}

}  // namespace
}  // namespace kiln::test
