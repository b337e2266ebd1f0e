// Changes that a file's size and time of modification do not show.

#include <doctest/doctest.h>

#include <filesystem>

#include "build/build.h"
#include "incremental/workshop.h"

namespace kiln::test {
namespace {

namespace fs = std::filesystem;

/// It has been built, and every file has a stamp in the cache.
struct SettledProject : SmallProject {
  SettledProject() {
    make();
    let_files_settle();
    make();
  }
};

/// Counts the files that are read.
struct CountingFiles final : Files {
  explicit CountingFiles(const std::string& root) : disk(root) {}

  system::FileKind kind_of(std::string_view path) const override { return disk.kind_of(path); }
  system::FileContent read(std::string_view path, std::uint64_t limit) const override {
    ++reads;
    return disk.read(path, limit);
  }
  std::vector<system::FolderEntry> list(std::string_view folder) const override {
    ++reads;
    return disk.list(folder);
  }
  std::string identity(std::string_view folder) const override { return disk.identity(folder); }
  system::Stamp stamp(std::string_view path) const override { return disk.stamp(path); }

  DiskFiles disk;
  mutable int reads = 0;
};

TEST_CASE_FIXTURE(SettledProject, "only a file whose stamp has changed is read again") {
  Observations inputs = run_build({{path()}}).inputs;
  const CountingFiles files(path());
  CHECK(refresh(inputs, files, 1).changed.empty());
  CHECK(files.reads == 0);
  overwrite_unnoticed("art/dark.tga", read("art/dark.tga"));
  CHECK(refresh(inputs, files, 1).changed.empty());
  CHECK(files.reads == 1);
}

TEST_CASE("a file that has only just changed has no stamp") {
  const Sandbox folder;
  // A busy machine may stall between the two steps, but not every time.
  bool had_none = false;
  for (int attempt = 0; attempt < 100 && !had_none; ++attempt) {
    folder.write("file", "text");
    had_none = system::stamp_of(folder.path("file")) == system::no_stamp;
  }
  CHECK(had_none);
  let_files_settle();
  CHECK(system::stamp_of(folder.path("file")) > system::absent_stamp);
  CHECK(system::stamp_of(folder.path("none")) == system::absent_stamp);
}

TEST_CASE_FIXTURE(SettledProject, "an edit that keeps size and time of modification is seen") {
  overwrite_unnoticed("art/dark.tga", grey_image(99));
  overwrite_unnoticed("site.yaml", "Site: {Type: GameDataActorSite, Scale: 5}\n");
  let_files_settle();
  CHECK(make_and_compare().work() == "1 baked, 2 reused, 2 compiled");
}

TEST_CASE_FIXTURE(SettledProject, "an edit dated years ago or ahead is seen") {
  unsigned char grey = 50;
  for (const int years : {-20, 20, 0}) {
    write("art/dark.tga", grey_image(++grey));
    fs::last_write_time(path("art/dark.tga"),
                        fs::file_time_type::clock::now() + std::chrono::hours(years * 8760));
    let_files_settle();
    CHECK(make_and_compare().baked() == 1);
    CHECK(make().baked() == 0);
  }
}

TEST_CASE_FIXTURE(SettledProject, "old files in a folder that is moved into place are seen") {
  for (const auto& [name, bytes] : files_in("art")) {
    write(".other/" + name, name == "dark.tga" ? grey_image(99) : bytes);
  }
  let_files_settle();
  make();
  fs::rename(path("art"), path(".old"));
  fs::rename(path(".other"), path("art"));
  CHECK(make_and_compare().why_baked() == "Dark: `art/dark.tga` changed");
}

TEST_CASE_FIXTURE(SmallProject, "what a link leads to is followed") {
  const Sandbox elsewhere;
  fs::create_directory_symlink(elsewhere.path("more"), path("more"));
  make();
  let_files_settle();
  make();
  elsewhere.write("more/other.yaml", "Other: {Type: GameDataActorSite}\n");
  CHECK(make_and_compare().json["stats"]["definitions"].number() == 6);
}

void change_during_build(const std::string& name, const std::string& bytes, bool puts_back) {
  const SettledProject project;
  // By the time that this is baked, all content has been read, and its image has been hashed.
  project.write("more.yaml", "Again: {Type: GameDataTexture, Asset: art/dark.tga, Wrap: Clamp}\n");
  const std::string original = project.read(name);
  CompileOptions options{.threads = 1};
  options.on_progress = [&](const BakeProgress& progress) {
    if (progress.id == "Again") {
      project.overwrite_unnoticed(name, bytes);
    }
  };
  REQUIRE(run_build({{project.path()}, options}).succeeded());
  REQUIRE(project.read(name) == bytes);
  if (puts_back) {
    project.overwrite_unnoticed(name, original);
  }
  project.make_and_compare();
}

TEST_CASE("a file that changes during a build is seen by the next, even if it changes back") {
  for (const bool puts_back : {false, true}) {
    change_during_build("site.yaml", "Site: {Type: GameDataActorSite, Scale: 5}\n", puts_back);
    change_during_build("art/dark.tga", grey_image(99), puts_back);
  }
}

}  // namespace
}  // namespace kiln::test
