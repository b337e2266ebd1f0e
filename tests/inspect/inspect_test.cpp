// `kiln deps` and `kiln dump --origin`.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "support/findings.h"

namespace kiln::test {
namespace {

constexpr std::string_view types = R"(  Thing:
    Definition: true
    Doc: A thing.
    Fields:
      Uses: {Type: List<Link<Thing>>, Doc: Other things.}
      File: {Type: Optional<Asset>, Doc: A file.}
      Size: {Type: Int, Default: 7, Doc: A size.}
)";

struct Things : Sandbox {
  explicit Things(std::string_view content) : Sandbox(content) {
    declare_types(*this, types);
    write("a.txt", "");
  }

  std::string deps(const std::vector<std::string>& arguments) const {
    const Outcome outcome = run("deps", arguments);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.out, outcome.err);
    return outcome.out;
  }
};

constexpr std::string_view family = R"(Base: {Type: Thing, Abstract: true, Uses: [Leaf]}
Top:
  Extends: Base
  Uses: {$append: [Middle]}
Middle: {Type: Thing, Uses: [Top]}
Leaf: {Type: Thing, File: a.txt}
Unused: {Type: Thing}
)";

TEST_CASE("deps shows links, parents and files, and opens each once") {
  const Things project(family);
  CHECK(project.deps({"--id", "Top"}) == R"(Top (Thing)
├─ Extends: Base (Thing)
│  └─ Uses: Leaf (Thing)
│     └─ File: a.txt
├─ Uses: Leaf (Thing) [repeated]
└─ Uses: Middle (Thing)
   └─ Uses: Top (Thing) [repeated]
)");
  CHECK(project.deps({"--id", "a.txt", "--reverse"})
            .starts_with("a.txt\n└─ Leaf (Thing), by File\n"));
  const Json graph = Json::parse(project.deps({"--id", "Top", "--format", "json"}));
  CHECK(graph["nodes"].size() == 5);
  CHECK(graph["edges"].size() == 6);
  CHECK(graph["edges"][0]["kind"].text() == "extends");
  CHECK(project.run("deps", {"--id", "Tpo"}).err.find("`Top`") != std::string::npos);
}

TEST_CASE("deps reads packs") {
  const Things project(family);
  const std::string pack = project.build();
  CHECK(run_kiln({"deps", pack, "--id", "Leaf"}).out == "Leaf (Thing)\n└─ File: a.txt\n");
  const Json why = run_kiln({"deps", pack, "--id", "Leaf", "--why", "--format=json"}).json();
  CHECK(why["packs"][0]["chain"].compact() == R"(["Middle","Top","Leaf"])");
}

TEST_CASE("--why gives the chain from a root or an included file, for each pack") {
  const Things project(family);
  project.write("more.yaml", "More: {Type: Thing, Uses: [Leaf]}");
  project.write("kiln.yaml",
                "Schemas: [types.yaml]\nPacks: {a: {Roots: [Middle]}, b: {Include: [more.*]}}");
  CHECK(project.deps({"--id", "Leaf", "--why"}) == R"(pack a
  Middle (Thing): `Roots` names it
  → Uses: Top (Thing)
  → Uses: Leaf (Thing)
pack b
  More (Thing): `Include` has `more.*`
  → Uses: Leaf (Thing)
pack shared
  Leaf (Thing): it is shared, and needed by `a` and `b`
)");
  CHECK(project.deps({"--id", "Unused", "--why"}) == "Unused (Thing) is in no pack\n");
}

TEST_CASE("an id stays text in Graphviz") {
  const Things project(R"('a"];\N&lt;': {Type: Thing})");
  CHECK(project.deps({"--id", R"(a"];\N&lt;)", "--format", "dot"})
            .find(R"x([label="a\"];\\N&amp;lt; (Thing)")x") != std::string::npos);
}

TEST_CASE("the output for a deep and heavily shared graph grows only with its edges") {
  constexpr int count = 5000;
  std::string content;
  for (int index = 0; index < count; ++index) {
    content += fmt::format("T{}: {{Type: Thing, Uses: [T{}, T{}]}}\n", index, (index + 1) % count,
                           (index + 2) % count);
  }
  const Things project(content);
  CHECK(project.deps({"--id", "T0"}).size() < std::size_t{count} * 2 * 200);
  CHECK(Json::parse(project.deps({"--id", "T0", "--reverse", "--format=json"}))["edges"].size() ==
        std::size_t{count} * 2);
}

TEST_CASE("--origin gives the line of each value, inherited or not") {
  const Things project(family);
  const Json top = project.run("dump", {"Top", "--origin"}).json()["Top"];
  CHECK(top["Type"]["line"].number() == 1);
  CHECK(top["Uses"][0]["value"].text() == "Leaf");
  CHECK(top["Uses"][0]["line"].number() == 1);
  CHECK(top["Uses"][1]["file"].text() == "content.yaml");
  CHECK(top["Uses"][1]["line"].number() == 4);
  CHECK(top["Size"]["value"].number() == 7);
  CHECK(top["Size"]["default"].boolean());
  CHECK(run_kiln({"dump", project.build(), "--origin"}).status == 2);
}

TEST_CASE("--origin covers the maps, unions and modules of the starter project") {
  const Sandbox project;
  project.copy_from_source("samples/starter");
  const Json systems = project.run("dump", {"--origin"}).json()["Sparks"]["Systems"];
  CHECK(systems[systems.keys().front()]["Renderer"]["Material"]["file"].text() ==
        "content/sparks.yaml");
}

}  // namespace
}  // namespace kiln::test
