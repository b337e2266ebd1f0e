// What `kiln import` reads, writes and refuses.
#include <filesystem>

#include "unity/prefabs.h"
#include "unity/unity_file.h"

namespace kiln::test {
namespace {

std::string campfire() {
  Sandbox sample;
  sample.copy_from_source("tests/unity/sample");
  return sample.read("Assets/Campfire.prefab");
}

std::string import_campfire(std::string_view bytes) {
  const UnityProject project;
  project.add("Campfire.prefab", 1, bytes);
  CHECK(project.messages("Campfire.prefab").empty());
  const Outcome checked = run_kiln({"check", project.files.path("out"), "--strict"});
  CHECK_MESSAGE(checked.status == 0, checked.out);
  return project.files.read("out/effects/Campfire.yaml");
}

TEST_CASE("a prefab becomes tidy YAML, however it was saved") {
  const std::string clean = campfire();
  const std::string effect = import_campfire(clean);
  check_golden("unity/campfire.yaml", effect);
  std::string windows = "\xef\xbb\xbf";
  std::string wide = "\xff\xfe";
  for (const char c : clean) {
    windows += c == '\n' ? "\r\n" : std::string(1, c);
    wide += {c, '\0'};
  }
  CHECK(import_campfire(windows) == effect);
  CHECK(import_campfire(wide) == effect);
}

TEST_CASE("a prefab that is cut anywhere is read, or refused with one error") {
  const std::string whole = campfire();
  for (std::size_t size = 0; size < whole.size(); size += 13) {
    SourceFile file;
    Arena arena;
    Diagnostics diagnostics;
    const auto objects = unity::read_unity_file(whole.substr(0, size), file, arena, diagnostics);
    CHECK(diagnostics.count(Severity::error) == (objects ? 0 : 1));
  }
}

TEST_CASE("what is no text prefab is refused with what to do, and nothing is written") {
  const std::pair<std::string, std::string> cases[] = {
      {std::string("\0\0\x0a\x3b\0\0\x20\x10\0\0\0\x11\0\0\x10\0\0\0\0\0", 20) + "2019.4.1f1",
       "Force Text"},
      {"version https://git-lfs.github.com/spec/v1\noid sha256:" + std::string(64, 'a') +
           "\nsize 9\n",
       "git lfs pull"},
      {unity_header + "<<<<<<< HEAD\n=======\n>>>>>>> theirs\n", "merge conflict"},
      {"", "no objects"},
      {unity_header + unity_object("Transform", 1, "a: " + std::string(500, '[')), "too deeply"},
      {unity_header + GameObject().text(), "no particle system"}};
  for (const auto& [bytes, advice] : cases) {
    const UnityProject project;
    project.add("Fx.prefab", 1, bytes);
    const Outcome outcome = project.import();
    CHECK(outcome.status == 1);
    CHECK_MESSAGE(mentions(outcome.out, advice), outcome.out);
    CHECK(!std::filesystem::exists(project.files.path("out")));
  }
}

TEST_CASE("nothing is overwritten without --force, and a refusal writes nothing") {
  const UnityProject project({{"looping: 0"}});
  CHECK(project.import().status == 0);
  CHECK(project.import("Fx.prefab", {"--format", "json"}).json()["files"].size() == 0);
  project.files.write("out/effects/Fx.yaml", "# mine\n");
  project.add("Another.prefab", 2, unity_header + GameObject{"looping: 0"}.text());
  const Outcome refused = project.import("");
  CHECK(refused.status == 2);
  CHECK(mentions(refused.err, "`effects/Fx.yaml`; `--force`"));
  CHECK(project.files.read("out/effects/Fx.yaml") == "# mine\n");
  CHECK(!std::filesystem::exists(project.files.path("out/effects/Another.yaml")));
  CHECK(project.import("", {"--force"}).status == 0);
  CHECK(project.dump("").size() == 2);
}

TEST_CASE("a folder's sound prefabs are imported, with the ids that they have alone") {
  const UnityProject project;
  const std::string effect = unity_header + GameObject{"looping: 0"}.text();
  project.add("Fire/Hit.prefab", 1, effect);
  project.add("Ice/hit.prefab", 2, effect);
  project.add("Door.prefab", 3, unity_header + GameObject().text());
  project.add("Broken.prefab", 4, "?");
  CHECK(project.dump("Ice/hit.prefab").keys() == std::vector<std::string>{"hit_000002"});
  const Outcome outcome = project.import("", {"--format", "json"});
  CHECK(outcome.status == 1);
  CHECK(outcome.json()["effects"].number() == 2);
  CHECK(outcome.json()["skipped"].number() == 1);
  CHECK(outcome.json()["files"].compact() == R"(["effects/Hit_000001.yaml"])");
}

TEST_CASE("names stay text, and files stay in the folder") {
  const UnityProject project;
  std::string text = unity_header + GameObject{.name = "root", .id = 1000}.text();
  std::int64_t id = 0;
  for (const std::string name :
       {"null", "'a: #b'", "火花", "007", "$reset", "'<<'", "x", "X", R"("a\nb")"}) {
    text += GameObject{"looping: 0", "", "", name, id += 10, 1001}.text();
  }
  project.add("a: ..\\..\\b.prefab", 1, text);
  std::vector<std::string> names = project.dump("")["a: ..\\..\\b"]["Systems"].keys();
  std::ranges::sort(names);
  CHECK(names == std::vector<std::string>{"007", "X_2", "_$reset", "_<<", "a b", "a: #b", "null",
                                          "x", "火花"});
  CHECK(std::filesystem::exists(project.files.path("out/effects/a________b.yaml")));
}

}  // namespace
}  // namespace kiln::test
