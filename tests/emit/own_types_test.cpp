#include <doctest/doctest.h>

#include "inspect/pack_set.h"
#include "kiln/world.h"
#include "support/sandbox.h"

namespace kiln::test {
namespace {

bool has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

/// A project whose one definition `A` is an `Item` with these fields.
class ItemProject : public Sandbox {
 public:
  explicit ItemProject(const std::string& fields) : Sandbox("A: {Type: Item}") {
    write("kiln.yaml", "Schemas: [types.yaml]");
    declare(fields);
  }

  void declare(const std::string& fields, const std::string& sizes = "Small, Large") const {
    write("types.yaml", "Types:\n  Size: {Enum: [" + sizes +
                            "]}\n  Item: {Definition: true, Fields: {" + fields + "}}");
  }
  Outcome write_header() const { return run("schema", {"--header", path(".out/types.h")}); }
  /// Keeps the pack as it is now, under `name`.
  std::string keep_pack(const std::string& name) const {
    build();
    write(name, read("baked/content.kpak"));
    return path(name);
  }
};

/// What a game that was compiled along with `first` makes of the pack `second`.
Status read_with_tables_of(const std::string& first, const std::string& second) {
  PackSet game;
  game.add_file(first);
  Result<World> world = World::create();
  REQUIRE(world->content().add_types(game.own_types()));
  REQUIRE(world->content().mount(second.c_str()));
  return world->content().prepare("A").status();
}

TEST_CASE("a game refuses a pack of another layout") {
  const ItemProject project("X: Int, Y: Int, S: Size");
  const std::string first = project.keep_pack("first.kpak");
  SUBCASE("reordered fields") {
    project.declare("Y: Int, X: Int, S: Size");
  }
  SUBCASE("another type of field") {
    project.declare("X: Float, Y: Int, S: Size");
  }
  SUBCASE("another field in the same place") {
    project.declare("X: Int, Z: Int, S: Size");
  }
  SUBCASE("reordered values") {
    project.declare("X: Int, Y: Int, S: Size", "Large, Small");
  }
  const std::string second = project.keep_pack("second.kpak");
  CHECK(has(read_with_tables_of(first, second).message(), "disagree about"));
  CHECK(has(read_with_tables_of(second, first).message(), "disagree about"));
}

TEST_CASE("writing the header locks the layout, so that games and packs of any age agree") {
  const ItemProject project("X: Int, Y: Int, S: Size");
  REQUIRE(project.write_header().status == 0);
  const std::string first = project.keep_pack("first.kpak");

  project.declare("New: Text, Y: Int, X: Int, S: Size", "Small, Medium, Large");
  CHECK(has(project.run("check").out, "stale-lock"));
  REQUIRE(project.write_header().status == 0);
  CHECK_FALSE(has(project.run("check").out, "stale-lock"));
  const std::string second = project.keep_pack("second.kpak");
  CHECK(read_with_tables_of(first, second));
  CHECK(read_with_tables_of(second, first));

  // A game that still reads a dropped field would find zeros there.
  project.declare("New: Text, X: Int, S: Size", "Small, Medium, Large");
  const std::string third = project.keep_pack("third.kpak");
  CHECK(has(read_with_tables_of(second, third).message(), "`Y` of `Item`"));
  CHECK(read_with_tables_of(third, second));
}

TEST_CASE("a type that extends a built-in one is baked, dumped, verified and played as that") {
  const Sandbox project;
  project.copy_from_source("samples/starter");
  project.write("kiln.yaml", "{Sources: [content], Schemas: [types.yaml]}");
  project.write("types.yaml", R"(Types:
  Figure: {Extends: GameDataModel, Fields: {Mass: Float}}
  Trail: {Extends: GameDataActorParticle, Fields: {Damage: Int}}
  Marker: {Extends: GameDataActor, Fields: {Radius: Float}}
  Boss: {Extends: GameDataUnit, Fields: {Health: Int, Rival: Optional<Link<GameDataUnit>>}}
)");
  project.write("content/own.yaml", R"(
Heavy: {Type: Figure, Extends: Squire, Mass: 90}
Burning: {Type: Trail, Extends: SwordSparks, Damage: 4}
Zone: {Type: Marker, Radius: 2}
King: {Type: Boss, Model: Heavy, ActorArray: [Burning, Zone], Health: 500, Rival: Hero}
)");
  const Json dump = project.dump();
  CHECK(dump["Heavy"]["Baked"].compact() == dump["Squire"]["Baked"].compact());
  CHECK(dump["Heavy"]["Mass"].number() == 90);
  CHECK(dump["King"]["Rival"].text() == "Hero");
  const std::string pack = project.build();
  CHECK(run_kiln({"verify", pack}).status == 0);
  const auto sparks = [](const std::string& path, const std::string& id) {
    const Outcome played = run_kiln({"simulate", path, id, "--format", "json"});
    REQUIRE_MESSAGE(played.status == 0, played.err);
    return played.json()["systems"]["sparks"]["emitted"].number();
  };
  CHECK(sparks(pack, "Hero") > 0);
  CHECK(sparks(pack, "King") == sparks(pack, "Hero"));
  CHECK(sparks(project.path(), "King") == sparks(pack, "Hero"));
}

TEST_CASE("schema refuses what it cannot write, and overwrites only its own files") {
  const ItemProject project("Rule: PackRule");
  CHECK(has(project.write_header().out, "`PackRule` is internal"));
  project.declare("X: Int");
  for (const std::string name : {"", "std", "kiln::content", "a::", "a b", "class"}) {
    CHECK(project.run("schema", {"--header", project.path("a.h"), "--namespace", name}).status ==
          2);
  }
  project.write("README.md", "Mine");
  CHECK(project.run("schema", {"--pages", project.path()}).status == 2);
  CHECK(project.read("README.md") == "Mine");
}

TEST_CASE("pages show a game's types, and its text stays text") {
  const ItemProject project("S: Size, W: {Type: Float, Min: 0, Unit: kg, Doc: 'a | <b> `c|d`'}");
  REQUIRE(project.run("schema", {"--pages", project.path("pages")}).status == 0);
  const std::string page = project.read("pages/types.md");
  CHECK(has(page, "| `S` | [`Size`](types.md#size) | `Small` |"));
  CHECK(has(page, R"(| `0` | a \| \<b\> `c\|d` Unit: kg. Range: at least 0. |)"));
  CHECK_FALSE(has(project.read("pages/README.md"), "particle_program"));
}

TEST_CASE("a new project points its editor at the schema") {
  const Sandbox project;
  REQUIRE(project.run("init").status == 0);
  const Json schemas = Json::parse(project.read(".vscode/settings.json"))["yaml.schemas"];
  for (const std::string& path : schemas.keys()) {
    CHECK(Json::parse(project.read(path)).has("definitions"));
  }
  CHECK(project.read(".vscode/kiln.schema.json") == project.run("schema").out);
}

}  // namespace
}  // namespace kiln::test
