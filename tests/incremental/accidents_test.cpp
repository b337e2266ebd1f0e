// Damage, full disks, killed builds, and builds that run at once.

#include <doctest/doctest.h>

#include <algorithm>
#include <cstring>

#include "build/archive.h"
#include "build/bake_entry.h"
#include "incremental/workshop.h"
#include "source/path.h"
#include "source/system.h"
#include "support/random.h"

namespace kiln::test {
namespace {

/// Makes the next build need every file of the cache.
void force_whole_rebuild(const Workshop& project) {
  system::remove_file(project.path("baked/content.kpak"));
  project.write("site.yaml", "Renamed: {Type: GameDataActorSite}\n");
}

TEST_CASE("damage to any file of the cache is noticed, repaired, and reported once") {
  using Damage = void (*)(std::string&);
  const Damage damages[] = {[](std::string& bytes) { bytes.clear(); },
                            [](std::string& bytes) { bytes += '!'; },
                            [](std::string& bytes) { bytes.front() ^= 1; },
                            [](std::string& bytes) { bytes.back() ^= 1; }};
  for (const Damage damage : damages) {
    for (const std::string folder : {".kiln/bakes", ".kiln/builds"}) {
      const SmallProject project;
      project.make("build", {"--strict"});
      for (auto [name, bytes] : project.files_in(folder)) {
        damage(bytes);
        if (!name.starts_with('.')) {
          project.write(join_path(folder, name), bytes);
        }
      }
      force_whole_rebuild(project);
      const Run run = project.make_and_compare("build", {"--strict"});
      CHECK(run.status == 0);
      CHECK(run.codes() == "damaged-cache");
      CHECK(project.make("build", {"--strict"}).codes() == "");
    }
  }
}

TEST_CASE_FIXTURE(SmallProject, "an unsound bake is baked again, though its hash is right") {
  void (*forge)(BakeOutcome&) = nullptr;
  SUBCASE("its record is noise") {
    forge = [](BakeOutcome& outcome) { std::ranges::fill(outcome.record, std::byte{0x7c}); };
  }
  SUBCASE("its record names a blob that it lacks") {
    forge = [](BakeOutcome& outcome) {
      const auto hash = std::as_bytes(std::span(&outcome.blobs.front().hash, 1));
      const auto found = std::ranges::search(outcome.record, hash);
      REQUIRE_FALSE(found.empty());
      found.front() ^= std::byte{1};
    };
  }
  SUBCASE("it has a blob whose key no pack can hold") {
    forge = [](BakeOutcome& outcome) { outcome.blobs.emplace_back(); };
  }
  make();
  int forged = 0;
  for (const auto& [file, entry] : files_in(".kiln/bakes")) {
    if (file.starts_with('.') || file.ends_with("0000000000000000")) {
      continue;
    }
    const BakeName name{std::stoull(file.substr(0, 16), nullptr, 16),
                        std::stoull(file.substr(16), nullptr, 16)};
    BakeOutcome outcome = decode_entry(entry, name).value();
    forge(outcome);
    write(".kiln/bakes/" + file, encode_head(outcome, name) + entry.substr(head_size_of(entry)));
    ++forged;
  }
  REQUIRE(forged == 3);
  force_whole_rebuild(*this);
  const Run run = make_and_compare();
  CHECK(run.codes() == "damaged-cache");
  CHECK(run.baked() == forged);
}

TEST_CASE_FIXTURE(SmallProject,
                  "damaged blobs, which show only as packs are written, are baked again") {
  make();
  const auto damage_blobs = [&] {
    for (auto [name, bytes] : files_in(".kiln/bakes")) {
      if (!name.starts_with('.') && !name.ends_with("0000000000000000")) {
        bytes.back() ^= 1;
        write(".kiln/bakes/" + name, bytes);
      }
    }
  };
  damage_blobs();
  system::remove_file(path("baked/content.kpak"));
  const Run repaired = make_and_compare();
  CHECK(repaired.baked() == 3);
  CHECK(repaired.json["diagnostics"][0]["message"].text() ==
        "the cache had 3 damaged files, which Kiln has removed");
  damage_blobs();
  CHECK(run("dump").out == run_kiln({"dump", path("baked/content.kpak")}).out);
}

TEST_CASE("an index that holds anything at all, under a right hash, crashes nothing") {
  const SmallProject project;
  project.write("ring.yaml", "Ring: {Type: GameDataActorSound, Sound: [Hum], Scale: 2}\n");
  project.make();
  FolderBytes index = project.files_in(".kiln/builds");
  index.erase(".gitignore");
  const std::string journal_name = index.begin()->first;
  const std::string table_name = index.rbegin()->first;
  const std::uint64_t key = std::stoull(journal_name, nullptr, 16);
  const auto reseal = [&](std::string& bytes) {
    const std::uint64_t hash = hash_text(bytes.substr(0, bytes.size() - sizeof key), key);
    std::memcpy(&bytes[bytes.size() - sizeof hash], &hash, sizeof hash);
  };
  project.write("site.yaml", "Site: {Type: GameDataActorSite, Scale: 2}\n");
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    std::string journal = index[journal_name];
    std::string table = index[table_name];
    const std::size_t seal_at = journal.find(table.substr(table.size() - sizeof key));
    std::string& victim = random.chance() ? journal : table;
    for (int count = 0; count < 3; ++count) {
      victim[random.below(victim.size())] = random.pick("\1\2\x7f\xff");
    }
    reseal(table);
    journal.replace(seal_at, sizeof key, table.substr(table.size() - sizeof key));
    reseal(journal);
    project.write(".kiln/builds/" + journal_name, journal);
    project.write(".kiln/builds/" + table_name, table);
    INFO("round ", round);
    CHECK(project.run("build").status != 2);
  }
}

TEST_CASE("an entry is refused if any byte of it is changed or missing, or its name is another") {
  const std::vector<std::byte> bytes(20, std::byte{7});
  const BakeOutcome outcome{.inputs = {{"a.png", "a.png", 5}},
                            .record = bytes,
                            .blobs = {{hash_bytes(bytes), bytes.size(), bytes}}};
  const BakeName name{1, hash_of_inputs(outcome.inputs)};
  const std::string entry = encode_head(outcome, name) + std::string(bytes.size(), '\7');
  const std::optional<BakeOutcome> decoded = decode_entry(entry, name);
  CHECK((decoded && decoded->blobs[0].bytes == bytes));
  CHECK(!decode_entry(entry, {2, name.inputs}));
  for (std::size_t at = 0; at < entry.size(); ++at) {
    std::string changed = entry;
    changed[at] ^= 0x40;
    CHECK(!decode_entry(changed, name));
    CHECK(!decode_entry(entry.substr(0, at), name));
  }
}

TEST_CASE("a build that is killed, or fills the disk, leaves the last packs") {
  for (const auto at_limit : {ChildRun::AtLimit::killed, ChildRun::AtLimit::disk_is_full}) {
    const SmallProject project;
    const std::string good = project.read(project.build().substr(project.path().size() + 1));
    project.write("art/dark.tga", grey_image(77));
    for (std::uint64_t limit = 0; limit < good.size(); limit += good.size() / 5) {
      CHECK(ChildRun({"build", project.path()}, limit, at_limit).wait() ==
            (at_limit == ChildRun::AtLimit::killed ? -1 : 3));
      CHECK((project.read("baked/content.kpak") == good));
    }
    CHECK(project.make_and_compare().codes() == "");
    project.run("cache", {"--trim", "1GB"});
    CHECK(!project.files_in(".kiln/bakes").upper_bound(".gitignore")->first.starts_with('.'));
  }
}

TEST_CASE_FIXTURE(SmallProject, "a cache that cannot be written costs only time") {
  write(".kiln", "a file where the folder would be");
  CHECK(make_and_compare().codes() == "");
  CHECK(make_and_compare().baked() == 3);
}

TEST_CASE_FIXTURE(SmallProject, "builds at once, with a cache that is being cleared, all succeed") {
  for (unsigned char round = 0; round < 6; ++round) {
    write("art/dark.tga", grey_image(round));
    const ChildRun runs[] = {ChildRun({"build", path()}), ChildRun({"build", path()}),
                             ChildRun({"cache", path(), "--clear"}), ChildRun({"check", path()}),
                             ChildRun({"build", path(), "--server"})};
    for (const ChildRun& each : runs) {
      CHECK(each.wait() == 0);
    }
    CHECK(run_kiln({"verify", path("baked/content.kpak")}).status == 0);
    CHECK(make_and_compare().codes() == "");
  }
}

}  // namespace
}  // namespace kiln::test
