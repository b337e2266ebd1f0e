// Mistakes that come from guessing, or from the habits of other tools, and the help that each gets.
#include <doctest/doctest.h>

#include "support/findings.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

using Hints = std::vector<std::pair<std::string, std::string>>;

std::string first_help(const Sandbox& project) {
  const Json found = project.check();
  REQUIRE(found.size() > 0);
  return found[0]["help"].text();
}

std::string effect_of(const std::string& system) {
  return "Look: {Type: GameDataMaterial}\nX: {Type: GameDataParticle, Systems: {a: {\n" + system +
         "}}}\n";
}

TEST_CASE("a guessed field or form of a particle system leads to the right one") {
  const Hints hints{
      {"Looping: true", "did you mean `Loop`?"},
      {"Lifetime: 1", "did you mean `StartLifetime`, "},
      {"Material: Look", "it is a field of `Renderer`: put it there"},
      {"Nonsense: 1", "expected `"},
      {"Shape: Sphere", "did you mean `{Type: Sphere}`?"},
      {"Noise: true", "write `{}` to turn it on, or `{Enabled: false}` to turn it off"},
      {"StartSize: 30cm", "it takes no unit"},
      {"Position: (1, 2, 3)", "its brackets are square"},
      {"Emission: {Bursts: {Count: 1}}", "put it in `[...]`"}};
  for (const auto& hint : hints) {
    const std::string help = first_help(Sandbox(effect_of(hint.first)));
    CHECK_MESSAGE(help.starts_with(hint.second), hint.first, ": ", help);
  }
}

TEST_CASE("a guessed definition leads to the right one") {
  const Hints hints{
      {"{Type: GameDataPrefab, Unit: U}", "it is a field of `Root`"},
      {"{Type: GameDataActorText, Text: Hello, world}", "a comma ends a value: put text in quotes"},
      {"{Type: GameDataSequence, Steps: [Wait 1s]}", "a key needs a colon: `Wait: 1s`"},
      {"{Type: GameDataUnit, ActorArray: 'A, B'}", "a list is written `[A, B]`"},
      {"{Type: GameDataUnit, Model: art/orc.glb}", "define a `GameDataModel` with this `Asset`"},
      {"{Type: GameDataUnit, ActorArray: [Drip]}",
       "`{Type: GameDataActorParticle, Particle: Drip}`"},
      {"{Type: GameDataUnit, ActorArray: [Beep]}", "`{Type: GameDataActorSound, Sound: [Beep]}`"},
      {"{Type: GameDataLevel, Root: {Prefab: U}}", "`{Type: GameDataPrefab, Root: {Unit: U}}`"},
      {"{Type: Effect}", "`kiln schema --pages DIR`"}};
  for (const auto& hint : hints) {
    const std::string help =
        first_help(ScenarioProject("U: {Type: GameDataUnit}\nX: " + hint.first));
    CHECK_MESSAGE(help.find(hint.second) != std::string::npos, hint.first, ": ", help);
  }
}

TEST_CASE("a first schema's mistakes say what to write") {
  const Sandbox project("X: {Type: T}");
  declare_types(project, "  T: {Fields: {A: Float}}");
  CHECK(first_help(project).find("`Definition: true`") != std::string::npos);
  declare_types(project, "  T: {Fields: {A: String}}");
  CHECK(first_help(project).find("`Text`") != std::string::npos);
  declare_types(project, "  T: {Fields: {A: GameDataUnit}}");
  CHECK(project.check()[0]["message"].text().ends_with("with `Link<GameDataUnit>`"));
  project.write("types/game.yaml", "");
  project.write("kiln.yaml", "Schemas: [types]");
  CHECK(findings(project) == "invalid-project kiln.yaml:1:11");
  CHECK(first_help(Sandbox("Types: {T: {Enum: [A]}}")).find("`Schemas`") != std::string::npos);
}

TEST_CASE("a system that is given a look, but cannot show it, gets a warning") {
  for (const char* system :
       {"Beam: {}", "Renderer: {Material: Look}", "Trails: {}, Emission: {}"}) {
    CHECK(findings(effect_of(system)) == "no-effect 3:1");
  }
  for (const char* system :
       {"Position: [0, 1, 0]", "Beam: {}, Emission: {}", "Trails: {Enabled: false}",
        "Trails: {}, Renderer: {TrailMaterial: Look}, Emission: {}"}) {
    CHECK(findings(effect_of(system)).empty());
  }
}

TEST_CASE("a burst that the default `MaxParticles` would cut gets a warning") {
  for (const std::string count : {"1001", "{Min: 5, Max: 1001}"}) {
    const Sandbox project(effect_of("Emission: {Bursts: [{Count: " + count + "}]}"));
    CHECK(findings(project) == "no-effect 3:22");
    CHECK(first_help(project) == "give the system `MaxParticles: 1001`, or more");
  }
  for (const char* system : {"Emission: {Bursts: [{Count: 1000}]}",
                             "Emission: {Bursts: [{Count: 30}]}, MaxParticles: 10",
                             "Emission: {Bursts: [{Count: 1001}], Enabled: false}"}) {
    CHECK(findings(effect_of(system)).empty());
  }
}

TEST_CASE("a volume that looks like a percentage gets a warning") {
  CHECK(first_help(ScenarioProject("X: {Extends: Beep, VolumeFactor: 80}"))
            .starts_with("it is no percentage"));
  CHECK(findings(ScenarioProject("X: {Extends: Beep, VolumeFactor: 4}")).empty());
}

TEST_CASE("a guessed command line leads to the right one") {
  CHECK(run_kiln({"help"}).out == run_kiln({"--help"}).out);
  CHECK(run_kiln({"help", "build"}).out == run_kiln({"build", "--help"}).out);
  CHECK(run_kiln({"dump", "Hero"}).err.find("`kiln dump . Hero`") != std::string::npos);
}

}  // namespace
}  // namespace kiln::test
