// `kiln cache`, the cache's limit, and how little of the content a build holds in memory.

#include <doctest/doctest.h>

#include "build/bake_cache.h"
#include "build/compilation.h"
#include "incremental/workshop.h"

namespace kiln::test {
namespace {

Json cache_of(const Workshop& project, Words options = {}) {
  options.insert(options.end(), {"--format", "json"});
  const Outcome outcome = project.run("cache", options);
  REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
  return outcome.json();
}

double bytes_on_disk(const Workshop& project) {
  std::size_t size = 0;
  for (const std::string folder : {".kiln/bakes", ".kiln/builds"}) {
    for (const auto& [name, bytes] : project.files_in(folder)) {
      size += name == ".gitignore" ? 0 : bytes.size();
    }
  }
  return static_cast<double>(size);
}

TEST_CASE_FIXTURE(SmallProject, "kiln cache tells what the cache holds, and clears only that") {
  CHECK(run("cache").out.ends_with(".kiln: 0 bakes, 0 builds, 0 B of at most 10.0 GiB\n"));
  make();
  const Json usage = cache_of(*this);
  CHECK(usage["bakes"].number() == 3);
  CHECK(usage["builds"].number() == 1);
  CHECK(usage["bytes"].number() == bytes_on_disk(*this));
  write(".kiln/bakes/notes.txt", "mine");
  CHECK(cache_of(*this, {"--clear"})["freed"].number() == usage["bytes"].number());
  CHECK(bytes_on_disk(*this) == 4);
  CHECK(make_and_compare().baked() == 3);
}

TEST_CASE_FIXTURE(SmallProject, "a size that is none is refused") {
  const Outcome outcome = run("cache", {"--limit", "plenty"});
  CHECK(outcome.status == 2);
  CHECK(outcome.err ==
        "error: --limit must be a size above 0, such as `500MB` or `2GiB`, but is `plenty`\n");
}

TEST_CASE_FIXTURE(SmallProject, "builds keep within the limit, and drop what they need last") {
  write("art/dark.tga", grey_image(0, 64));
  make();
  // Room for one more version of that image, which bakes to about 2.7 kB.
  const double limit = bytes_on_disk(*this) + 4000;
  CHECK(cache_of(*this, {"--limit", std::to_string(limit)})["limit"].number() == limit);
  for (unsigned char grey = 1; grey <= 4; ++grey) {
    let_files_settle();
    write("art/dark.tga", grey_image(grey, 64));
    CHECK(make().baked() == 1);
    CHECK(bytes_on_disk(*this) <= limit);
  }
  write("art/dark.tga", grey_image(3, 64));
  CHECK(make_and_compare().baked() == 0);
  write("art/dark.tga", grey_image(1, 64));
  CHECK(make_and_compare().baked() == 1);
}

TEST_CASE_FIXTURE(SmallProject, "a limit below what the project needs costs only time") {
  make();
  const double most = bytes_on_disk(*this) - 300;
  cache_of(*this, {"--limit", std::to_string(most)});
  for (unsigned char grey = 1; grey <= 3; ++grey) {
    CHECK(bytes_on_disk(*this) <= most);
    write("art/dark.tga", grey_image(grey));
    CHECK(make_and_compare().codes() == "");
  }
}

TEST_CASE_FIXTURE(SmallProject,
                  "a build holds no blob in memory, whether it baked it or found it") {
  for (int round = 0; round < 2; ++round) {
    const Compilation compilation(
        {path()}, {},
        {std::make_shared<ObservedFiles>(std::make_shared<DiskFiles>(path())),
         std::make_shared<BakeCache>(path(".kiln"), nullptr, BakeCache::Blobs::on_disk)});
    const SourceDefinition& hum = *compilation.definitions().find("Hum");
    CHECK(compilation.compiled(hum).bake->blobs.at(0).bytes.capacity() == 0);
    std::vector<std::byte> buffer;
    const PackContent& content = compilation.content();
    const std::span<const std::byte> samples =
        content.read_blob(hum.index, content.definitions[hum.index].blobs[0], buffer);
    CHECK(std::ranges::count(samples, std::byte{1}) == 64);
  }
}

}  // namespace
}  // namespace kiln::test
