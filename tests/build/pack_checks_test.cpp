// Budgets, and warnings of what no pack reaches.
#include <doctest/doctest.h>
#include <fmt/core.h>

#include "support/findings.h"

namespace kiln::test {
namespace {

constexpr std::string_view square =
    "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1 4/1\n";

struct BudgetedStarter : Sandbox {
  BudgetedStarter() { copy_from_source("samples/starter"); }

  /// The diagnostics with these `Budgets`.
  Json within(std::string_view budgets) const {
    write("kiln.yaml", fmt::format("Sources: [content]\nBudgets: {{{}}}\n", budgets));
    return check();
  }

  void add_textured_square() const {
    write("content/square.yaml", "Square: {Type: GameDataModel, Asset: square.obj}\n");
    write("content/square.obj", fmt::format("mtllib square.mtl\nusemtl a\n{}", square));
    write("content/square.mtl", "newmtl a\nmap_Kd square.png\n");
    write("content/square.png", read("assets/spark.png"));
  }
};

TEST_CASE_FIXTURE(BudgetedStarter, "a budget allows its own amount, and names what has more") {
  const Json baked = dump();
  const auto expect = [&](const char* budget, const char* id, const char* field) {
    const double amount = baked[id]["Baked"][field].number();
    CHECK(within(fmt::format("{}: {}", budget, amount)).size() == 0);
    const Json errors = within(fmt::format("{}: {}", budget, amount - 3));
    REQUIRE(errors.size() == 1);
    const std::string message = errors[0]["message"].text();
    CHECK(message.starts_with(fmt::format("`{}` ", id)));
    CHECK(message.ends_with(fmt::format("3 over the budget of {}", amount - 3)));
    CHECK(errors[0]["related"][0]["file"].text() == "kiln.yaml");
    CHECK(errors[0]["related"][0]["line"].number() == 2);
  };
  expect("Triangles", "Squire", "Triangles");
  expect("TextureSize", "SparkSprite", "Width");
  expect("LiveParticles", "Sparks", "MaxParticles");
}

TEST_CASE_FIXTURE(BudgetedStarter, "a model's images count as textures") {
  add_textured_square();
  const Json errors = within("TextureSize: 2");
  CHECK(errors[errors.size() - 1]["message"].text().starts_with("an image of `Square` is "));
}

TEST_CASE_FIXTURE(BudgetedStarter, "a build holds a pack to the byte, and a check comes close") {
  write("content/again.yaml", "Again: {Extends: Clang}\nOnceMore: {Extends: SparkSprite}\n");
  within("");
  const std::size_t size = read(build().substr(path().size() + 1)).size();
  within(fmt::format("PackBytes: {}", size));
  CHECK(run("build").status == 0);
  within(fmt::format("PackBytes: {}", size - 1));
  CHECK(run("build").out.find("which is 1 B over") != std::string::npos);
  CHECK(within(fmt::format("PackBytes: {}", size * 105 / 100)).size() == 0);
  CHECK(within(fmt::format("PackBytes: {}", size * 95 / 100)).size() == 1);
}

TEST_CASE_FIXTURE(BudgetedStarter,
                  "a pack over its budget names the budget and its largest contents") {
  write("kiln.yaml", "Budgets: {PackBytes: 4KiB}\nPacks:\n  hit: {Roots: [Hit]}\n");
  const Json errors = check();
  const Json error = errors[errors.size() - 1];
  CHECK(error["line"].number() == 3);
  CHECK(error["related"][0]["line"].number() == 1);
  CHECK(error["related"][1]["message"].text().starts_with("`Clang` takes "));
}

TEST_CASE_FIXTURE(BudgetedStarter, "a size may have a unit") {
  for (const char* size : {"2048", "2048B", "2KiB", "2 kib", "2.048kB", "0.001953125MiB"}) {
    const Json errors = within(fmt::format("PackBytes: {}", size));
    CHECK_MESSAGE(errors[0]["message"].text().ends_with("budget of 2.0 KiB"), size);
  }
  for (const char* size : {"big", "MiB", "0", "-1MiB", "64M", ".nan", "1e30GB", "''"}) {
    CHECK_MESSAGE(within(fmt::format("PackBytes: {}", size))[0]["code"].text() == "wrong-type",
                  size);
  }
}

TEST_CASE_FIXTURE(BudgetedStarter,
                  "one warning covers an unreached definition and all that it needs") {
  write("kiln.yaml", "Packs: {main: {Roots: [Hero, BigSwordSparks]}}\n");
  const Json warnings = check();
  REQUIRE(warnings.size() == 1);
  CHECK(warnings[0]["message"].text() ==
        "no pack reaches `Hit`, nor what it needs: `SwordClang` and `Clang`");
  CHECK(run("check", {"--strict"}).status == 1);
}

TEST_CASE("templates and the parents of what is packed are not unreached, but a loop is") {
  const Sandbox project(
      "Plain: {Type: Item, Abstract: true}\nSword: {Type: Item}\nBigSword: {Extends: Sword}\n"
      "Egg: {Type: Item, Next: Hen}\nHen: {Type: Item, Next: Egg}\n");
  declare_types(project,
                "  Item: {Doc: A., Definition: true,\n"
                "         Fields: {Next: {Type: Optional<Link<Item>>, Doc: B.}}}\n");
  project.write("kiln.yaml", "Schemas: [types.yaml]\nPacks: {main: {Roots: [BigSword]}}\n");
  CHECK(findings(project) == "unreached-definition 4:1");
}

TEST_CASE_FIXTURE(BudgetedStarter, "a folder gets one warning for the assets that nothing uses") {
  add_textured_square();
  for (const char* name : {"content/old/a.PNG", "content/old/b.wav", "content/old/c.psd",
                           "content/.hidden/d.png", "assets/outside.png"}) {
    write(name, "x");
  }
  const Json warnings = check();
  REQUIRE(warnings.size() == 1);
  CHECK(warnings[0]["file"].text() == "content/old/a.PNG");
  CHECK(warnings[0]["message"].text() ==
        "no definition uses 2 assets in `content/old`: `a.PNG` and `b.wav`");
}

TEST_CASE("an asset that a game's own type names is used") {
  const Sandbox project("Sword: {Type: Item, Icon: sword.png}\n");
  declare_types(project,
                "  Item: {Doc: A., Definition: true, Fields: {Icon: {Type: Asset, Doc: B.}}}\n");
  project.write("sword.png", "x");
  CHECK(findings(project) == "");
}

TEST_CASE("nothing is unreached beside a loose file, or while there are errors") {
  const Sandbox project("Hit: {Type: GameDataActorScope}\n");
  project.write("old.png", "x");
  CHECK(findings(project) == "unreached-asset old.png:1:1");
  CHECK(run_kiln({"check", project.path("content.yaml"), "--strict"}).status == 0);
  project.write("kiln.yaml", "Packs: {main: {Roots: [Hti]}}\n");
  CHECK(findings(project) == "unknown-id kiln.yaml:1:24");
}

}  // namespace
}  // namespace kiln::test
