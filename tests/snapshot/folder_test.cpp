// The files of snapshots: their names, what git and editors do to them, and whose they are.
#include <set>
#include <thread>

#include "snapshot/studio.h"
#include "source/path.h"
#include "source/text_file.h"

namespace kiln::test {
namespace {

std::string scopes_named(const std::vector<std::string>& ids) {
  std::string content;
  for (const std::string& id : ids) {
    content += "'" + id + "': {Type: GameDataActorScope}\n";
  }
  return content;
}

TEST_CASE("every id has a file of its own that any system can check out") {
  const std::vector<std::string> ids{"Fire",
                                     "fire",
                                     "FIRE",
                                     "../up",
                                     "a/b",
                                     "a_b",
                                     "a\\b",
                                     "NUL",
                                     "com1",
                                     "aux.x",
                                     ".dot",
                                     "what?*",
                                     "-rf",
                                     "火花",
                                     "É",
                                     "é",
                                     "c:d",
                                     "a~b",
                                     std::string(255, 'x')};
  const Studio project(scopes_named(ids));
  project.update();
  std::set<std::string> folded;
  for (const auto& [name, text] : project.files()) {
    INFO(name);
    CHECK(name.size() < 100);
    CHECK(name.find_first_of("\\:*?\"<>| ") == std::string::npos);
    CHECK((name == "a_b.snap" || has(name, "~")));
    folded.insert(lower_case(name));
  }
  CHECK(folded.size() == ids.size());
  CHECK(folded.rbegin()->starts_with("火花~"));
  CHECK(project.verdicts() == "");
}

TEST_CASE("an id that differs only in case moves no other's file") {
  const Studio project(scopes_named({"Fire"}));
  project.update();
  project.write("content.yaml", scopes_named({"fire", "Fire"}));
  CHECK(project.verdicts() == "new fire");
  project.update();
  CHECK(project.files().contains("Fire.snap"));
  const Studio::Files before = project.files();
  project.write("content.yaml", scopes_named({"fire"}));
  project.update();
  CHECK(project.touched_since(before) == "Fire.snap");
}

TEST_CASE("a snapshot matches however it was checked out, and an update leaves it so") {
  const Studio project(shot);
  project.update();
  std::string windows;
  for (const char letter : project.read("snapshots/Shot.snap")) {
    windows += letter == '\n' ? "\r\n" : std::string(1, letter);
  }
  for (const std::string& form :
       {windows, "\xef\xbb\xbf" + windows, windows.substr(0, windows.size() - 2),
        encode_text(windows, {.encoding = Encoding::utf16_little})}) {
    project.write("snapshots/Shot.snap", form);
    CHECK(project.verdicts() == "");
    project.update();
    CHECK(project.read("snapshots/Shot.snap") == form);
  }
}

TEST_CASE("a damaged snapshot is an error at its line, which an update mends") {
  const Studio project(shot);
  project.update();
  const std::string whole = project.read("snapshots/Shot.snap");
  std::string code = "invalid-snapshot";
  int line = 3;
  SUBCASE("a merge conflict") {
    project.edit("snapshots/Shot.snap", "  id: Shot\n",
                 "<<<<<<< ours\n  id: Shot\n=======\n  id: Shot\n>>>>>>> theirs\n");
    code = "merge-conflict";
  }
  SUBCASE("a line that is no fact") {
    project.edit("snapshots/Shot.snap", "id: Shot", "id");
  }
  SUBCASE("a later format") {
    project.edit("snapshots/Shot.snap", "format 1.", "format 12.");
    line = 1;
  }
  CHECK(project.verdicts() == "invalid Shot, " + code);
  CHECK(project.report()["diagnostics"][0]["line"].number() == line);
  project.update();
  CHECK(project.read("snapshots/Shot.snap") == whole);
}

TEST_CASE("a snapshot that is cut short does not pass") {
  const Studio project(scopes_named({"Hit"}));
  project.update();
  const std::string whole = project.read("snapshots/Hit.snap");
  for (std::size_t size = 0; size + 1 < whole.size(); size += 13) {
    project.write("snapshots/Hit.snap", whole.substr(0, size));
    CHECK(project.run("snapshot").status == 1);
  }
}

TEST_CASE("files that are not Kiln's are neither removed nor overwritten") {
  const Studio project(scopes_named({"Gone", "Hit"}));
  project.update();
  for (const char* name : {"Hit.snap", "menu.test.js.snap", "Gone.png", "notes.txt"}) {
    project.write(std::string("snapshots/") + name, "mine");
  }
  const Studio::Files before = project.files();
  project.write("content.yaml", scopes_named({"Hit"}));
  CHECK(project.verdicts({"--update"}) == "removed Gone, invalid Hit, invalid-snapshot");
  CHECK(project.run("snapshot", {"--update"}).status == 1);
  CHECK(project.touched_since(before) == "Gone.snap");
}

TEST_CASE("a folder that holds content is not taken for snapshots") {
  const Studio project;
  project.write("snapshots/mixer.yaml", scopes_named({"Quiet"}));
  CHECK(project.verdicts({"--update"}) == "invalid-snapshot");
  project.update({"--folder", "golden"});
  CHECK(project.files("golden").contains("Quiet.snap"));
  CHECK(project.dump().has("Quiet"));
}

TEST_CASE("builds pass over snapshots, and `init` brings none") {
  const Studio project(shot);
  project.update({"--pictures"});
  REQUIRE(project.files().contains("Shot.png"));
  CHECK(project.check().size() == 0);
  const Studio fresh;
  CHECK(fresh.run("init").status == 0);
  CHECK_FALSE(std::filesystem::exists(fresh.path("snapshots")));
}

TEST_CASE("one loose file does not remove the snapshots of its neighbours") {
  const Studio project(shot);
  project.write("other.yaml", scopes_named({"Other"}));
  project.update();
  CHECK(run_kiln({"snapshot", project.path("other.yaml"), "--update"}).status == 0);
  CHECK(project.files().contains("Shot.snap"));
}

TEST_CASE("updates that run at once leave whole snapshots") {
  const Studio project;
  project.copy_from_source("samples/starter");
  int other_status = -1;
  std::thread other([&] { other_status = project.run("snapshot", {"--update"}).status; });
  const int status = project.run("snapshot", {"--update"}).status;
  other.join();
  CHECK(status == 0);
  CHECK(other_status == 0);
  CHECK(project.verdicts() == "");
}

}  // namespace
}  // namespace kiln::test
