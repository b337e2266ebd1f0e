// Behaviours and arguments: values that are checked against the type that a key or a field names.
#include <doctest/doctest.h>

#include "support/findings.h"

namespace kiln::test {
namespace {

constexpr std::string_view described_types = R"(
  Mood: {Enum: [Calm, Angry]}
  Senses: {Flags: [Sight, Smell]}
  Reach: {Fields: {Min: {Type: Float, NotAbove: Max}, Max: {Type: Float, Default: 5}}}
  Aim: {Union: {Nearest: {}, Named: {Type: Text}}}
  Patrol:
    Extends: Behaviour
    Fields:
      Speed: {Type: Float, Default: 1, Min: 0}
      Route: {Type: Text, Required: true}
      Rest: {Type: Duration, Default: 500ms}
      Ally: Optional<Link<GameDataUnit>>
      Notes: Optional<Asset>
  Guard:
    Extends: Behaviour
    Fields:
      Mood: Mood
      Senses: Senses
      Reach: Reach
      Aim: {Type: Aim, Default: Nearest}
      Fear: {Type: Curve, Default: [[0, 1]]}
      Glow: {Type: Gradient, Default: [[0, Red]]}
      Extra: {Type: Map<PropertyValue>}
  open_door: {Extends: ActionArguments, Fields: {Door: {Type: UInt, Required: true}, Slam: Bool}}
  Call:
    Definition: true
    Fields:
      Action: {Type: Text, Required: true}
      With: {Type: Map<PropertyValue>, CheckedAs: ActionArguments, NamedBy: Action}
)";

struct DescribedProject : Sandbox {
  explicit DescribedProject(const std::string& content) : Sandbox(content) {
    declare_types(*this, described_types);
    REQUIRE(run("schema", {"--lock"}).status == 0);
  }
};

std::string with_behaviours(const std::string& behaviours) {
  return "It: {Type: GameDataPrefab, Root: {Behaviours: {\n" + behaviours +
         "}}}\nHero: {Type: GameDataUnit}\n";
}

std::string normal(std::string_view json) {
  return Json::parse(json).compact();
}

TEST_CASE("a behaviour is packed as what was written and the defaults of the rest") {
  const DescribedProject project(with_behaviours(R"(Patrol: {Route: north, Ally: Hero},
    Guard: {Mood: Angry, Senses: [Smell], Reach: {Min: 1}, Aim: {Named: a}, Extra: {b: 2}})"));
  const Json packed = project.dump()["It"]["Root"]["Behaviours"];
  CHECK(packed["Patrol"].compact() == normal(R"({"Values": {"Route": "north",
    "Ally": {"Link": "Hero"}}, "Defaults": {"Speed": 1, "Rest": 0.5, "Notes": null}})"));
  CHECK(packed["Guard"].compact() == normal(R"({"Values": {"Mood": "Angry", "Senses": ["Smell"],
    "Reach": {"Record": {"Min": 1, "Max": 5}}, "Aim": {"Record": {"Named": "a"}},
    "Extra": {"Record": {"b": 2}}},
    "Defaults": {"Fear": [[0, 1]], "Glow": [[0, {"Color": [1, 0, 0, 1]}]]}})"));
  CHECK(run_kiln({"verify", project.build()}).status == 0);
  CHECK(project.run("dump", {"It", "--origin"}).status == 0);
}

TEST_CASE("a behaviour has all the usual diagnostics") {
  const std::pair<std::string, std::string> rows[] = {
      {"Camera: {}, Body: {}, CollisionShape: {}", ""},
      {"Patorl: {}", "unknown-type 2:1"},
      {"Behaviour: {}", "unknown-type 2:1"},
      {"open_door: {}", "unknown-type 2:1"},
      {"Patrol: {}", "missing-field 2:1"},
      {"Patrol: 3", "wrong-type 2:9"},
      {"Patrol: {Ruote: a}", "unknown-field 2:10"},
      {"Patrol: {Route: a, Speed: -1}", "out-of-range 2:27"},
      {"Patrol: {Route: a, Ally: Her}", "unknown-id 2:26"},
      {"Patrol: {Route: a, Ally: It}", "wrong-link-type 2:26"},
      {"Patrol: {Route: a, Notes: a.txt}", "missing-asset 2:27"},
      {"Guard: {Reach: {Min: 6}}", "min-above-max 2:22"},
      {"Camera: {Height: 2}", "no-effect 2:10"}};
  for (const auto& [behaviours, expected] : rows) {
    CHECK_MESSAGE(findings(DescribedProject(with_behaviours(behaviours))) == expected, behaviours);
  }
}

TEST_CASE("a variant merges behaviours by type and by field") {
  const DescribedProject project(with_behaviours("Patrol: {Route: a, Rest: 2}, Camera: {}") + R"(
Fast: {Extends: It, Root: {Behaviours: {Patrol: {Speed: 3, Rest: $reset}, Camera: $remove}}})");
  CHECK(project.dump()["Fast"]["Root"]["Behaviours"].compact() ==
        normal(R"({"Patrol": {"Values": {"Speed": 3, "Route": "a"},
                              "Defaults": {"Rest": 0.5, "Ally": null, "Notes": null}}})"));
}

TEST_CASE("a behaviour is judged with the layers under it") {
  const auto instance = [](const std::string& behaviours) {
    return findings(DescribedProject(
        with_behaviours("Camera: {Far: 5000}") + "P: {Extends: It, Root: {Behaviours: {Patrol: " +
        "{Route: a}}}}\nA: {Type: GameDataLevel, Root: {Children: {" + behaviours + "}}}"));
  };
  CHECK(instance("a: {Prefab: P, Behaviours: {Patrol: {Speed: 2}, Camera: {Near: 2000}}}") == "");
  CHECK(instance("\na: {Prefab: It, Behaviours: {Patrol: {Speed: 2}}}") == "missing-field 6:30");
  CHECK(instance("\na: {Prefab: P, Behaviours: {Camera: {Near: 6000}}}") == "min-above-max 6:44");
}

TEST_CASE("what a behaviour links to is packed with it, and renamed in it") {
  const DescribedProject project(with_behaviours("Patrol: {Route: Hero, Ally: Hero}"));
  project.write("kiln.yaml", "{Schemas: [types.yaml], Packs: {level: {Roots: [It]}}}");
  CHECK(project.dump()["Hero"]["Type"].text() == "GameDataUnit");
  REQUIRE(run_kiln({"rename", "Hero", "King", project.path()}).status == 0);
  CHECK(project.read("content.yaml").find("{Route: Hero, Ally: King}") != std::string::npos);
}

TEST_CASE("arguments are checked if their name is declared, and free if it is not") {
  const DescribedProject project(R"(
A: {Type: Call, With: {Door: 7}, Action: open_door}
B: {Extends: A, With: {Slam: yes}}
C: {Extends: A, Action: wave, With: {Hand: left}})");
  const Json dump = project.dump();
  CHECK(dump["A"]["With"].compact() == normal(R"({"Door": 7, "Slam": false})"));
  CHECK(dump["B"]["With"].compact() == normal(R"({"Door": 7, "Slam": true})"));
  CHECK(dump["C"]["With"].compact() == normal(R"({"Hand": "left"})"));

  const auto call = [](const std::string& fields) {
    return findings(DescribedProject("A: {Type: Call,\n" + fields + "}"));
  };
  CHECK(call("Action: open_door") == "missing-field 2:9");
  CHECK(call("Action: open_door, With: {Door: a}") == "wrong-type 2:33");
  CHECK(call("Action: open_dor") == "suspicious-value 2:9");
  CHECK(call("With: {Door: 1}, Abstract: true") == "missing-field 2:1");
}

TEST_CASE("self-describing types need no lock and no header") {
  const Sandbox project(with_behaviours("Doze: {}"));
  declare_types(project, "  Mood: {Enum: [Calm]}\n  Doze: {Extends: Behaviour, Fields: {M: Mood}}");
  CHECK(findings(project) == "");
  REQUIRE(project.run("schema", {"--header", project.path("types.h")}).status == 0);
  CHECK(project.read("types.h").find("Doze") == std::string::npos);
  CHECK(project.read("layout.lock").find("Doze") == std::string::npos);
  REQUIRE(project.run("schema", {"--pages", project.path("pages")}).status == 0);
  CHECK(project.read("pages/behaviours.md").find("[`Doze`](types.md#doze)") != std::string::npos);
}

TEST_CASE("a schema that misuses the keys for them is refused") {
  for (const std::string field :
       {"Camera", "{Type: Int, NamedBy: N}", "{Type: Int, CheckedAs: Behaviour}",
        "{Type: Map<BehaviourSettings>, CheckedAs: EntityTemplate}",
        "{Type: Map<PropertyValue>, CheckedAs: Behaviour, NamedBy: N}",
        "{Type: Map<PropertyValue>, CheckedAs: Behaviour, NamedBy: Q}", "{Type: Int, Short: [X]}",
        "{Type: Vector3, Short: [Y, X, 0]}", "{Type: Vector2, Short: [0, 0]}"}) {
    const Sandbox project("");
    declare_types(project, "  A: {Fields: {N: Text, F: " + field + "}}");
    CHECK_MESSAGE(findings(project) == "invalid-schema types.yaml:2:25", field);
  }
}

}  // namespace
}  // namespace kiln::test
