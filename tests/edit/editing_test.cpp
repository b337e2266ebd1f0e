// `kiln check --fix` and `kiln rename`.

#include <doctest/doctest.h>
#include <sys/resource.h>

#include <csignal>

#include "edit/edited_files.h"
#include "support/findings.h"

namespace kiln::test {
namespace {

std::string fixed(std::string_view content) {
  const Sandbox project(content);
  project.run("check", {"--fix"});
  return project.read("content.yaml");
}

/// With a byte-order mark, little-endian.
std::string utf16_bytes(std::u16string_view text) {
  std::string bytes = "\xff\xfe";
  for (const char16_t unit : text) {
    bytes += {static_cast<char>(unit), static_cast<char>(unit >> 8U)};
  }
  return bytes;
}

Outcome rename_in(const Sandbox& project, const std::string& from, const std::string& to) {
  return run_kiln({"rename", from, to, project.path()});
}

TEST_CASE("fixes are repeated for the mistakes that others hid, and are reported") {
  const Sandbox project("A:  # Scal\n  Type:   GameDataActorSit\n  'Scal': 2\n  Nonsense: 1\n");
  const Outcome outcome = project.run("check", {"--fix", "--format", "json"});
  CHECK(project.read("content.yaml") ==
        "A:  # Scal\n  Type:   GameDataActorSite\n  'Scale': 2\n  Nonsense: 1\n");
  CHECK(outcome.status == 1);
  CHECK(outcome.json()["diagnostics"].size() == 1);
  CHECK(outcome.json()["changes"].size() == 2);
  CHECK(outcome.json()["changes"][1]["line"].number() == 3);
  CHECK(outcome.json()["changes"][1]["after"].text() == "Scale");
}

TEST_CASE("a fix keeps the encoding, its mark and the line endings") {
  CHECK(fixed("\xef\xbb\xbf"
              "A:\r\n  Type: GameDataActorSite\r\n  scale: 2") ==
        "\xef\xbb\xbf"
        "A:\r\n  Type: GameDataActorSite\r\n  Scale: 2");
  CHECK(fixed(utf16_bytes(u"剑🗡é: {Type: GameDataActorSite, Scal: 2}\r\n")) ==
        utf16_bytes(u"剑🗡é: {Type: GameDataActorSite, Scale: 2}\r\n"));
}

TEST_CASE("a fix that would be an error is left out, and the others are made") {
  for (const std::string harmful : {"A: {Type: GameDataActorSite, Scal: 2, Scale: 3}\n",
                                    "A: {Type: GameDataActorSite, Scale: 2, Scal: 3}\n",
                                    "A: {Type: GameDataActorSite, Scal: 2, Scle: 3}\n",
                                    "Alpha: {Extends: Gamma}\nGamma: {Extends: Alpah}\n"}) {
    CHECK(fixed("B: {Type: GameDataActorSite, Scal: 2}\n" + harmful) ==
          "B: {Type: GameDataActorSite, Scale: 2}\n" + harmful);
  }
}

TEST_CASE("an edit does not overwrite what someone else saved meanwhile") {
  const Sandbox project("old");
  const SourceFile file{"content.yaml", "old"};
  EditedFiles files(project.path());
  files.apply({{{&file, 0, 3}, "ours"}});
  project.write("content.yaml", "theirs");
  CHECK_THROWS_AS(files.save(), EnvironmentError);
  CHECK(project.read("content.yaml") == "theirs");
}

/// Each `@` is a place that a renaming changes.
std::string with_id(std::string text, std::string_view id) {
  for (std::size_t at = text.find('@'); at != std::string::npos;
       at = text.find('@', at + id.size())) {
    text.replace(at, 1, id);
  }
  return text;
}

TEST_CASE("renaming changes the id, links, Extends and Roots, and no other text") {
  const std::string content = R"(# Old
@: {Type: GameDataMaterial}
Child: {Extends: "@"}
Folded:
  Extends: >-
    @
Template:
  Type: GameDataParticle
  Abstract: true
  Systems:
    Old: {Renderer: {Enabled: false, Material: &look !!str @}}
    other: {Parent: Old, Renderer: {Material: *look}}
)";
  const std::string settings = "Packs: {Old: {Roots: ['@']}}\n";
  const Sandbox project(with_id(content, "Old"));
  project.write("kiln.yaml", with_id(settings, "Old"));
  const Outcome dry =
      run_kiln({"rename", "Old", "新", project.path(), "--dry-run", "--format=json"});
  REQUIRE_MESSAGE(dry.status == 0, dry.out);
  CHECK(dry.json()["changes"].size() == 5);
  CHECK(project.read("content.yaml") == with_id(content, "Old"));
  CHECK(rename_in(project, "Old", "新").status == 0);
  CHECK(project.read("content.yaml") == with_id(content, "新"));
  CHECK(project.read("kiln.yaml") == with_id(settings, "新"));
}

TEST_CASE("any id is quoted so that it reads back") {
  for (const std::string id : {"a: b", "it's \"x\", [y] #z\\", "null", "<<", "*a", "010", "old"}) {
    const Sandbox project(
        "Old: {Type: GameDataActorSite}\n"
        "Hit: {Type: GameDataActorScope, ActorArray: [Old, 'Old', \"\\x4fld\"]}\n");
    const Outcome outcome = rename_in(project, "Old", id);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.out, outcome.err);
    const Json links = project.dump()["Hit"]["ActorArray"];
    for (std::size_t index = 0; index < 3; ++index) {
      CHECK(links[index].text() == id);
    }
  }
}

TEST_CASE("a renaming that could go wrong changes nothing") {
  const auto refusal = [](const std::string& more, const std::string& from, const std::string& to) {
    const std::string content = "&id Old: {Type: GameDataActorSite}\n" + more;
    const Sandbox project(content);
    const Outcome outcome = run_kiln({"rename", from, to, project.path(), "--format=json"});
    CHECK(outcome.status == 1);
    CHECK(project.read("content.yaml") == content);
    return outcome.json()["diagnostics"][0]["code"].text();
  };
  CHECK(refusal("", "Odl", "New") == "unknown-id");
  CHECK(refusal("", "Old", "$New") == "invalid-id");
  CHECK(refusal("NEW: {Extends: Old}", "Old", "New") == "duplicate-id");
  CHECK(refusal("B: {Type: GameDataActorScope, Actors: [Old]}", "Old", "New") == "unknown-field");
  CHECK(refusal("B: {Extends: *id, Socket: *id}", "Old", "New") == "wrong-type");
}

TEST_CASE("an error that hides no link does not stop a renaming") {
  const Sandbox project("Old: {Type: GameDataTexture, Asset: absent.png}");
  CHECK(rename_in(project, "Old", "New").status == 0);
  CHECK(project.read("content.yaml") == "New: {Type: GameDataTexture, Asset: absent.png}");
}

TEST_CASE("a write that fails restores the files before it") {
  const Sandbox project("Old: {Type: GameDataActorSite}");
  project.write("later.yaml", "B: {Extends: Old} #" + std::string(10'000, 'x'));
  rlimit usual{};
  REQUIRE(getrlimit(RLIMIT_FSIZE, &usual) == 0);
  const rlimit small{5'000, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  REQUIRE(setrlimit(RLIMIT_FSIZE, &small) == 0);
  const Outcome outcome = rename_in(project, "Old", "New");
  REQUIRE(setrlimit(RLIMIT_FSIZE, &usual) == 0);
  REQUIRE((std::signal(SIGXFSZ, handler) != SIG_ERR));
  CHECK(outcome.status == 3);
  CHECK(project.read("content.yaml") == "Old: {Type: GameDataActorSite}");
  CHECK(project.read("later.yaml").starts_with("B: {Extends: Old}"));
}

}  // namespace
}  // namespace kiln::test
