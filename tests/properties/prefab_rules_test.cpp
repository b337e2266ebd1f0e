// What a prefab may override and add, and how far it may expand.
#include <doctest/doctest.h>

#include <fmt/core.h>

#include "support/findings.h"

namespace kiln::test {
namespace {

/// `Camp` has `Guard`, a `Knight` that is given a `Torch`. `root` is a level's, on line 7.
std::string level_over_camp(std::string_view root) {
  return fmt::format(
      R"(Knight: {{Type: GameDataPrefab, Root: {{Properties: {{health: 10}}, Children: {{
  Arm: {{Children: {{Hand: {{Properties: {{grip: 0.5, tint: {{Color: Red}}, item: null}}}}}}}},
  Mind: {{Kind: Entity}}, Badge: {{Kind: Entity2D}}}}}}}}
Camp: {{Type: GameDataPrefab, Root: {{Children: {{Guard: {{Prefab: Knight,
  Overrides: {{Arm/Hand: {{Children: {{Torch: {{}}}}}}}}}}}}}}}}
It: {{Type: GameDataLevel, Root: {{
{}}}}})",
      root);
}

std::string overriding(std::string_view overrides) {
  return level_over_camp(fmt::format("Prefab: Camp, Overrides: {{\n{}}}", overrides));
}

std::string help_of(const std::string& content) {
  return Sandbox(content).check().items().at(0)["help"].text();
}

TEST_CASE("an override reaches through nested prefabs, and to what they add") {
  CHECK(findings(overriding(
            R"(Guard: {Properties: {health: 5}}, Guard/Arm/Hand/Torch: {Scale: [2, 2, 2]},
    Guard/Arm/Hand: {Properties: {grip: 1, tint: null, item: {Link: Knight}}})")) == "");
}

TEST_CASE("an override of a path that is not there is an error, with a suggestion") {
  CHECK(findings(overriding("Guard/Amr/Hand: {}")) == "unknown-entity 8:1");
  CHECK(help_of(overriding("Guard/Amr/Hand: {}")) == "did you mean `Guard/Arm/Hand`?");
  CHECK(help_of(overriding("Gaurd: {}")) == "did you mean `Guard`?");
  CHECK(help_of(overriding("Camp/Guard: {}")).starts_with("a path starts below the root"));
  for (const char* path : {"''", "Guard/", "/Guard", "Guard//Arm"}) {
    CHECK(findings(overriding(fmt::format("{}: {{}}", path))) == "unknown-entity 8:1");
  }
  CHECK(findings(overriding("Guard: {Children: {New: {}}},\nGuard/New: {}")) ==
        "unknown-entity 9:1");
  CHECK(findings(level_over_camp("Children: {A: {}}, Overrides: {A: {}}")) ==
        "unknown-entity 7:32");
}

TEST_CASE("an override is checked against a variant as that is") {
  const std::string content = level_over_camp("Prefab: Armless, Overrides: {Arm: {}, Mind: {}}") +
                              "\nArmless: {Extends: Knight, Root: {Children: {Arm: $remove}}}";
  CHECK(findings(content) == "unknown-entity 7:30");
}

TEST_CASE("an overridden property must be there, and keep its type") {
  CHECK(findings(overriding("Guard: {Properties: {helth: 5}}")) == "unknown-field 8:22");
  CHECK(help_of(overriding("Guard: {Properties: {helth: 5}}")) == "did you mean `health`?");
  CHECK(findings(overriding("Guard: {Properties: {health: 5.5}}")) == "wrong-type 8:30");
  CHECK(help_of(overriding("Guard/Arm/Hand: {Properties: {tint: Blue}}")) ==
        "write `{Color: ...}`");
  CHECK(findings(level_over_camp("Prefab: Knight, Properties: {mana: 1}")) == "unknown-field 7:30");
}

TEST_CASE("a child cannot take the name of one that the prefab has") {
  CHECK(findings(level_over_camp("Prefab: Camp, Children: {Guard: {}}")) == "duplicate-key 7:26");
  CHECK(findings(overriding("Guard/Arm/Hand: {Children: {Torch: {}}}")) == "duplicate-key 8:29");
}

TEST_CASE("a name is not empty or too long, and has no slash") {
  const auto named = [](const std::string& name) {
    return findings(level_over_camp(fmt::format("Children: {{? {} : {{}}}}", name)));
  };
  CHECK(named("''") == "invalid-id 7:14");
  CHECK(named("a/b") == "invalid-id 7:14");
  CHECK(named("..") == "invalid-id 7:14");
  for (const char* name : {"''", "a/b", "Patrol.Speed"}) {
    CHECK(findings(level_over_camp(fmt::format("Properties: {{{}: 1}}", name))) ==
          "invalid-id 7:14");
  }
  CHECK(named(std::string(1024, 'a')) == "");
  CHECK(named(std::string(1025, 'a')) == "invalid-id 7:14");
  CHECK(findings(level_over_camp("Name: a/b")) == "invalid-id 7:7");
  CHECK(findings("a/b: {Type: GameDataPrefab, Root: {}}") == "invalid-id 1:1");
}

TEST_CASE("a 2D entity is placed by two numbers and an angle") {
  const Sandbox project(
      level_over_camp("Kind: Entity2D, Position: [1, 2], Rotation: 90, Scale: {X: 3, Y: 4}"));
  CHECK(findings(project) == "");
  const Json root = project.dump()["It"]["Root"];
  CHECK(root["Position"].compact() == "[1,2,0]");
  CHECK(root["Rotation"].compact() == "[0,0,90]");
  CHECK(root["Scale"].compact() == "[3,4,1]");
}

TEST_CASE("a transform must suit the kind of its entity, wherever that is set") {
  CHECK(findings(overriding("Guard/Badge: {Position: [1, 2], Rotation: [0, 0, 5]}")) == "");
  CHECK(findings(overriding("Guard/Badge: {Position: [1, 2, 3]}")) == "no-effect 8:15");
  CHECK(findings(overriding("Guard/Badge: {Rotation: [0, 90, 0]}")) == "no-effect 8:15");
  CHECK(findings(overriding("Guard/Mind: {Scale: [1, 2, 3]}")) == "no-effect 8:14");
  CHECK(findings(overriding("Guard: {Rotation: 90}")) == "wrong-type 8:19");
  CHECK(findings(overriding("Guard: {Orientation: [0, 0.707, 0, 0.707]}")) == "");
  CHECK(findings(overriding("Guard: {Orientation: [0, 90, 0, 1]}")) == "out-of-range 8:22");
  CHECK(findings(overriding("Guard: {Rotation: [0, 1, 0], Orientation: [0, 0, 0, 1]}")) ==
        "no-effect 8:9");
}

TEST_CASE("a prefab that contains itself is one error") {
  CHECK(findings("A: {Type: GameDataPrefab, Root: {Prefab: A}}") == "cycle 1:42");
  const Sandbox project(R"(A: {Type: GameDataPrefab, Root: {Children: {b: {Prefab: B}}}}
B: {Type: GameDataPrefab, Root: {Prefab: C, Overrides: {c: {Children: {a: {Prefab: A}}}}}}
C: {Type: GameDataPrefab, Root: {Children: {c: {}}}})");
  CHECK(findings(project) == "cycle 1:57");
  CHECK(findings("A: {Type: GameDataPrefab, Root: {Properties: {next: {Link: A}}}}") == "");
}

TEST_CASE("nothing is said of what lies in a prefab that has an error") {
  CHECK(findings(R"(A: {Type: GameDataPrefab, Root: {Chlidren: {a: {}}}}
B: {Type: GameDataPrefab, Root: {Children: {b: {Prefab: A, Properties: {c: 1}}}}}
C: {Type: GameDataLevel, Root: {Prefab: B, Overrides: {b/a: {Rotation: 9}}}})") ==
        "unknown-field 1:34");
}

TEST_CASE("a prefab may expand to a million entities, and no more") {
  // With ten of the one before in each, P5 has 111,111 entities and P40 more than 2^64.
  std::string content = "P0: {Type: GameDataPrefab, Root: {}}\n";
  const auto add = [&](std::string_view id, int inner, int count, std::string_view more = "") {
    content += fmt::format("{}: {{Type: GameDataPrefab, Root: {{Children: {{", id);
    for (int index = 0; index < count; ++index) {
      content += fmt::format("c{}: {{Prefab: P{}}}, ", index, inner);
    }
    content += fmt::format("{}}}}}}}\n", more);
  };
  for (int level = 1; level <= 5; ++level) {
    add(fmt::format("P{}", level), level - 1, 10);
  }
  add("Million", 5, 9);
  CHECK(findings(content) == "");
  add("OneMore", 5, 9, "extra: {}");
  CHECK(findings(content) == "limit-exceeded 8:1");
  for (int level = 6; level <= 40; ++level) {
    add(fmt::format("P{}", level), level - 1, 10);
  }
  CHECK(findings(content).starts_with("limit-exceeded 8:1; limit-exceeded 9:1"));
}

TEST_CASE("an instance is told that it cannot take away what its prefab has") {
  CHECK(findings(overriding("Guard: {Unit: null}")) == "no-effect 8:9");
  CHECK(findings(level_over_camp("Prefab: Camp, Scope: null")) == "no-effect 7:15");
  CHECK(findings(level_over_camp("Prefab: Camp") + "\nBare: {Extends: It, Root: {Unit: null}}") ==
        "");
  CHECK(help_of(overriding("Guard: $remove")) ==
        "`$remove` takes away only what comes through `Extends`");
}

}  // namespace
}  // namespace kiln::test
