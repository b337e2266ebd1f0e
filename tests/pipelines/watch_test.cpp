// `--watch`: which changes start a build, and that the builds go on.
#include <doctest/doctest.h>

#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <utility>

#include "build/build.h"
#include "build/pipeline/input_watch.h"
#include "source/system.h"
#include "source/system/process.h"
#include "support/sandbox.h"

namespace kiln::test {
namespace {

namespace fs = std::filesystem;

/// The system's watch, but where that would wait for ever it throws. The system has queued an
/// event by the time that the change returns, so nothing here depends on timing.
class ImpatientWatch final : public system::FolderWatch {
 public:
  struct Idle {};

  bool watch(const std::set<std::string>& folders) override { return real_->watch(folders); }
  std::vector<system::FolderChange> wait(
      std::optional<std::chrono::milliseconds> patience) override {
    std::vector<system::FolderChange> changes = real_->wait(std::chrono::milliseconds(0));
    if (changes.empty() && !patience) {
      throw Idle();
    }
    if (changes.empty() && patience > std::chrono::milliseconds(100) && during_long_pause) {
      std::exchange(during_long_pause, nullptr)();
      return wait(patience);
    }
    return changes;
  }

  std::function<void()> during_long_pause;

 private:
  std::unique_ptr<FolderWatch> real_ = system::make_folder_watch();
};

std::string unit_named(std::string_view id) {
  return fmt::format("{}: {{Type: GameDataUnit}}\n", id);
}

struct WatchedProject : Sandbox {
  WatchedProject() {
    write("kiln.yaml", "Sources: [content]");
    write("content/a.yaml", unit_named("A"));
    rebuild();
    settle();
  }

  void rebuild() { report = run_build({.location = {path()}}); }

  /// Builds for as long as the watch asks for it, and returns how often that was.
  int settle() {
    for (int builds = 0;; ++builds) {
      try {
        watch.wait_for_change(report.inputs);
      } catch (const ImpatientWatch::Idle&) {
        return builds;
      }
      rebuild();
    }
  }

  /// How many definitions it has once it has settled, or -1 if it has an error.
  int definitions() {
    settle();
    return report.succeeded() ? static_cast<int>(report.stats.definitions) : -1;
  }

  ImpatientWatch folders;
  InputWatch watch{path(), folders, 1};
  BuildReport report;
};

TEST_CASE("a watch follows saving in place and by rename, and passes over what changes nothing") {
  WatchedProject project;
  std::ofstream(project.path("content/a.yaml")) << unit_named("A") << unit_named("B");
  CHECK(project.definitions() == 2);
  fs::rename(project.path("content/a.yaml"), project.path("content/a.yaml~"));
  project.write("content/a.yaml", unit_named("A"));
  fs::remove(project.path("content/a.yaml~"));
  CHECK(project.settle() == 1);
  CHECK(project.definitions() == 1);

  project.write("content/a.yaml", unit_named("A"));
  CHECK(project.settle() == 0);
  std::ofstream(project.path("content/.a.yaml.swp")) << "scratch";
  CHECK(project.settle() == 0);
}

TEST_CASE("a watch follows folders as they come, move and go") {
  WatchedProject project;
  project.write("content/new/deep/b.yaml", unit_named("B"));
  CHECK(project.definitions() == 2);
  fs::rename(project.path("content/new"), project.path("content/old"));
  CHECK(project.definitions() == 2);
  project.write("content/old/deep/c.yaml", unit_named("C"));
  CHECK(project.definitions() == 3);
  // The same files in another folder of the same name.
  fs::rename(project.path("content"), project.path("gone"));
  fs::copy(project.path("gone"), project.path("content"), fs::copy_options::recursive);
  CHECK(project.definitions() == 3);
  fs::remove(project.path("content/old/deep/c.yaml"));
  CHECK(project.definitions() == 2);
  fs::remove_all(project.path("content"));
  CHECK(project.definitions() == -1);
  project.write("content/a.yaml", unit_named("A"));
  CHECK(project.definitions() == 1);
}

TEST_CASE("a change in a new folder before that is watched is not missed") {
  WatchedProject project;
  project.write("content/new/b.yaml", unit_named("B"));
  project.watch.wait_for_change(project.report.inputs);
  project.rebuild();
  project.write("content/new/c.yaml", unit_named("C"));
  CHECK(project.definitions() == 3);
}

TEST_CASE("a watch sees a missing asset arrive, settings change, and a link's target change") {
  WatchedProject project;
  project.write("content/b.yaml", "B: {Type: GameDataSound, Asset: /art/sounds/b.wav}");
  CHECK(project.definitions() == -1);
  fs::create_directories(project.path("art/sounds"));
  CHECK(project.definitions() == -1);
  fs::copy(source_path("samples/starter/assets/clang.wav"), project.path("art/sounds/b.wav"));
  CHECK(project.definitions() == 2);

  project.write("kiln.yaml", "Sources: [");
  CHECK(project.definitions() == -1);
  project.write("kiln.yaml", "Sources: [content]");
  CHECK(project.definitions() == 2);

  const Sandbox outside(unit_named("C"));
  fs::create_symlink(outside.path("content.yaml"), project.path("content/link.yaml"));
  CHECK(project.definitions() == 3);
  outside.write("content.yaml", unit_named("C") + unit_named("D"));
  CHECK(project.definitions() == 4);
}

TEST_CASE("a file that Kiln has only begun to replace starts no build") {
  WatchedProject project;
  const system::ReplacementFile unfinished(project.path("content/a.yaml"));
  // A watch begins by looking at every input.
  ImpatientWatch folders;
  InputWatch watch(project.path(), folders, 1);
  CHECK_THROWS_AS(watch.wait_for_change(project.report.inputs), ImpatientWatch::Idle);
}

TEST_CASE("a burst is one build, and a file is not built while it is being written") {
  WatchedProject project;
  for (int index = 0; index < 200; ++index) {
    project.write(fmt::format("content/{}.yaml", index), unit_named(fmt::format("U{}", index)));
  }
  CHECK(project.settle() == 1);
  CHECK(project.definitions() == 201);

  std::ofstream slow(project.path("content/a.yaml"));
  project.folders.during_long_pause = [&] {
    slow << unit_named("A") << unit_named("B");
    slow.close();
  };
  CHECK(project.settle() == 1);
  CHECK(project.definitions() == 202);
}

TEST_CASE("kiln build --watch prints each result, and goes on after an error") {
  const Sandbox project(unit_named("A"));
  project.write("kiln.yaml", "{Name: game, Platforms: {console: {}}}");
  system::Process kiln({{KILN_PROGRAM, "build", project.path(), "--watch", "--format", "json",
                         "--platform", "console"}});
  const auto next_code = [&] {
    const std::optional<std::string> result = kiln.read_until("\n}\n");
    REQUIRE(result);
    const std::vector<Json> found = Json::parse(*result + '}')["diagnostics"].items();
    return found.empty() ? "" : found[0]["code"].text();
  };
  CHECK(next_code() == "");
  const std::string first = project.read("baked/game.kpak");
  project.write("content.yaml", "A: [");
  CHECK(next_code() == "syntax");
  CHECK(project.read("baked/game.kpak") == first);
  project.write("content.yaml", unit_named("B"));
  CHECK(next_code() == "");
  CHECK(run_kiln({"dump", project.path("baked/game.kpak"), "B"}).status == 0);
  project.write("kiln.yaml", "Name: game");
  CHECK(next_code() == "usage");
  project.write("kiln.yaml", "{Name: game, Platforms: {console: {}}}");
  CHECK(next_code() == "");
}

}  // namespace
}  // namespace kiln::test
