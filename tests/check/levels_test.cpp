#include <doctest/doctest.h>

#include "support/findings.h"

namespace kiln::test {
namespace {

const std::string glare = "Sun: {Type: GameDataMaterial, Color: [200, 180, 90]";

TEST_CASE("a warning fails only a strict run, or a project that raises it") {
  const Sandbox project(glare + "}");
  CHECK(project.run("check").status == 0);
  CHECK(project.run("check", {"--strict"}).status == 1);
  project.write("kiln.yaml", "Diagnostics: {suspicious-value: error}");
  CHECK(project.run("build").status == 1);
  project.write("kiln.yaml", "Diagnostics: {suspicious-value: off}");
  CHECK(project.run("check", {"--strict"}).status == 0);
  CHECK(findings(project).empty());
}

TEST_CASE("a definition allows a code for itself and its children, and for no neighbour") {
  CHECK(findings(glare + ", Allow: [suspicious-value]}\n"
                         "Moon: {Type: GameDataMaterial, Color: [90, 90, 90]}\n"
                         "Star: {Extends: Sun, Color: [99, 99, 99]}\n") == "suspicious-value 2:39");
}

TEST_CASE("an error cannot be waved through, and a misspelt code is noticed") {
  CHECK(findings("A: {Type: GameDataUnit, Model: No, Allow: unknown-id}") ==
        "unknown-id 1:32; invalid-project 1:43");
  const Sandbox project;
  project.write("kiln.yaml", "Diagnostics: {no-efect: off}");
  CHECK(project.check()[0]["help"].text() == "did you mean `no-effect`?");
}

TEST_CASE("ids that differ only in case are warned of, in any script") {
  CHECK(findings("Fire: {Type: GameDataUnit}\nfire: {Type: GameDataUnit}") == "similar-id 2:1");
  CHECK(findings("Огонь: {Type: GameDataUnit}\nОГОНЬ: {Type: GameDataUnit}") == "similar-id 2:1");
}

}  // namespace
}  // namespace kiln::test
