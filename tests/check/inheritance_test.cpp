#include <doctest/doctest.h>

#include "support/findings.h"

namespace kiln::test {
namespace {

constexpr std::string_view family = R"(
Glow: {Type: GameDataParticle, Systems: {a: {Duration: 2, StartSpeed: {Min: 1, Max: 2}}, b: {}}}
One: {Type: GameDataActorParticle, Particle: Glow, Scale: 2, Fade: true}
Two: {Extends: One}
Gem: {Type: GameDataUnit, ActorArray: [One]}
)";

Json child(const std::string& body) {
  const Sandbox project(family);
  project.write("a/child.yaml", "Child: " + body);
  return project.dump()["Child"];
}

TEST_CASE("maps and records merge by key, across files") {
  const Json systems =
      child("{Extends: Glow, Systems: {c: {}, a: {StartSpeed: {Max: 7}}}}")["Systems"];
  CHECK(systems.keys() == std::vector<std::string>{"a", "b", "c"});
  CHECK(systems["a"]["Duration"].number() == 2);
  CHECK(systems["a"]["StartSpeed"].compact() == R"({"Min":1,"Max":7})");
  CHECK(child("{Extends: Two}")["Scale"].number() == 2);
}

TEST_CASE("a list, or another case of a union, replaces the parent's") {
  CHECK(child("{Extends: Gem, ActorArray: [Two]}")["ActorArray"].compact() == R"(["Two"])");
  CHECK(child("{Extends: Glow, Systems: {a: {StartSpeed: 4}}}")["Systems"]["a"]["StartSpeed"]
            .number() == 4);
}

TEST_CASE("a child can append, remove and reset") {
  CHECK(child("{Extends: Gem, ActorArray: {$append: [Two]}}")["ActorArray"].compact() ==
        R"(["One","Two"])");
  CHECK(child("{Extends: Glow, Systems: {a: $remove}}")["Systems"].keys() ==
        std::vector<std::string>{"b"});
  CHECK_FALSE(child("{Extends: One, Fade: $reset}")["Fade"].boolean());
  CHECK(child("{Extends: One, Scale: {$reset: true}}")["Scale"].is_null());
  CHECK(child("{Extends: One, Socket: '$reset'}")["Socket"].text() == "$reset");
}

TEST_CASE("a template may be incomplete or of an abstract type, and is not packed") {
  const Sandbox project(
      "Big: {Type: GameDataActor, Abstract: true, Scale: 3}\n"
      "Mark: {Extends: Big, Type: GameDataActorSite}\n"
      "Quiet: {Type: GameDataSound, Abstract: true, VolumeFactor: 0.1}\n");
  CHECK(project.dump().keys() == std::vector<std::string>{"Mark"});
  CHECK(project.dump()["Mark"]["Scale"].number() == 3);
}

TEST_CASE("an inherited path starts from the file that spells it") {
  const Sandbox project("Child: {Extends: Parent}");
  declare_types(project, "  Note: {Definition: true, Fields: {File: Asset}}");
  project.write("deep/parent.yaml", "Parent: {Type: Note, File: note.txt}");
  project.write("deep/note.txt", "text");
  CHECK(project.dump()["Child"]["File"].text() == "deep/note.txt");
}

TEST_CASE("a chain of any length does not overflow the stack") {
  std::string content = "D20000: {Type: GameDataActorSite, Scale: 5}\n";
  for (int index = 0; index < 20'000; ++index) {
    content += "D" + std::to_string(index) + ": {Extends: D" + std::to_string(index + 1) + "}\n";
  }
  CHECK(Sandbox(content).run("dump", {"D0"}).json()["D0"]["Scale"].number() == 5);
}

TEST_CASE("a broken parent is reported once, and its children's own mistakes still are") {
  CHECK(
      findings(
          "A: {Type: GameDataActorSite, Scale: big}\nB: {Extends: A}\nC: {Extends: B, Ofset: 1}") ==
      "wrong-type 1:37; unknown-field 3:17");
  CHECK(findings("A: {Type: Nothing}\nB: {Extends: A}\nC: {Type: GameDataUnit, ActorArray: [B]}") ==
        "unknown-type 1:11");
  CHECK(findings("A: {Extends: B}\nB: {Extends: A}\nC: {Extends: B}") == "cycle 1:14");
  CHECK(findings("A: {Type: GameDataUnit, Model: Nope}\nB: {Extends: A}") == "unknown-id 1:32");
}

TEST_CASE("a missing parent, or a missing id line, is one error") {
  CHECK(findings("Bse: {Type: GameDataUnit}\nA: {Extends: Base}\nB: {Extends: Base}") ==
        "unknown-id 2:14");
  CHECK(findings("A:\n  Type: GameDataActorSite\n  B:\n  Type: GameDataUnit\n  Name: b\n") ==
        "duplicate-key 4:3");
}

TEST_CASE("a child cannot change to an unrelated type") {
  CHECK(findings("A: {Type: GameDataUnit}\nB: {Extends: A, Type: GameDataActorSite}") ==
        "wrong-link-type 2:14");
}

}  // namespace
}  // namespace kiln::test
