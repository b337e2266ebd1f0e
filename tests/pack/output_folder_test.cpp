// How packs come into the output folder, and how they leave it.

#include <doctest/doctest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "build/compilation.h"
#include "build/pack_folder.h"
#include "pack/hash.h"
#include "support/pack_files.h"

namespace kiln::test {
namespace {

constexpr std::string_view usual_files =
    "content.kiln-manifest.json one.kpak shared.kpak two.kpak ";

std::string files_in(const std::string& folder) {
  std::string names;
  for (const system::FolderEntry& entry : system::list_folder(folder)) {
    names += entry.name + ' ';
  }
  return names;
}

/// A project as it is now, compiled.
struct Compiled : Compilation {
  explicit Compiled(const Sandbox& project) : Compilation({project.path()}, {.threads = 1}) {
    REQUIRE(succeeded());
  }
  PackOutput write(std::string_view receipt = "") const {
    return write_packs(pack_source(), packs(), output_folder(), receipt);
  }
};

/// "+-+" where the first and third packs were rewritten.
std::string rewrites(const PackOutput& output) {
  std::string marks;
  for (const WrittenPack& pack : output.packs) {
    marks += pack.rewritten ? '+' : '-';
  }
  return marks;
}

/// Writes in a child process whose files cannot pass `limit` bytes, and returns its wait status.
/// At the limit it is killed, or else its write fails as on a full disk.
int write_with_limit(const Compiled& compiled, rlim_t limit, bool is_killed) {
  const pid_t child = fork();
  if (child == 0) {
    const rlimit most{limit, limit};
    setrlimit(RLIMIT_FSIZE, &most);
    std::signal(SIGXFSZ, is_killed ? +[](int) { raise(SIGKILL); } : SIG_IGN);
    try {
      compiled.write();
    } catch (const EnvironmentError&) {
      _exit(3);
    }
    _exit(0);
  }
  int status = 0;
  waitpid(child, &status, 0);
  return status;
}

TEST_CASE("only the packs that change are rewritten, with or without a receipt") {
  const TwoLevels project;
  const PackOutput first = Compiled(project).write();
  CHECK(rewrites(first) == "+++");
  const FileStamp stamp = stamp_of_file(project.path("baked/one.kpak").c_str());
  CHECK(rewrites(Compiled(project).write()) == "---");
  CHECK(rewrites(Compiled(project).write("damaged receipt")) == "---");
  project.set_scales(1, 5, 3);
  CHECK(rewrites(Compiled(project).write(first.receipt)) == "-+-");
  CHECK(stamp_of_file(project.path("baked/one.kpak").c_str()) == stamp);
  CHECK(files_in(project.path("baked")) == usual_files);
}

TEST_CASE("an output that was tampered with is noticed and repaired") {
  const TwoLevels project;
  const Compiled compiled(project);
  PackOutput output = compiled.write();
  for (const std::string file : {"baked/shared.kpak", "baked/content.kiln-manifest.json"}) {
    REQUIRE(intact_output(project.path("baked"), output.receipt)->packs.size() == 3);
    const std::string good = project.read(file);
    std::FILE* in_place = std::fopen(project.path(file).c_str(), "r+");
    std::fseek(in_place, -2, SEEK_END);
    std::fputc('!', in_place);
    std::fclose(in_place);
    CHECK(!intact_output(project.path("baked"), output.receipt));
    output = compiled.write(output.receipt);
    CHECK(project.read(file) == good);
  }
}

TEST_CASE(
    "a killed or disk-full build leaves the last packs, and the next one its litter no longer") {
  const TwoLevels project;
  const PackOutput first = Compiled(project).write();
  const std::string one = project.read("baked/one.kpak");
  project.set_scales(4, 5, 6);
  project.write("skin.tga", grey_image('b', 64));
  const Compiled compiled(project);
  // The two levels fit, and the shared pack, which comes last, does not.
  CHECK(WEXITSTATUS(write_with_limit(compiled, 8000, false)) == 3);
  CHECK(files_in(project.path("baked")) == usual_files);
  CHECK(WIFSIGNALED(write_with_limit(compiled, 8000, true)));
  CHECK(staged_files_in(project.path("baked")).size() == 3);
  CHECK(project.read("baked/one.kpak") == one);
  CHECK(run_kiln({"verify", project.path("baked")}).status == 0);
  CHECK(!intact_output(project.path("baked"), first.receipt));
  CHECK(rewrites(compiled.write(first.receipt)) == "+++");
  CHECK(files_in(project.path("baked")) == usual_files);
}

TEST_CASE("a pack that is no longer made is removed, but nothing that Kiln did not make") {
  const TwoLevels project;
  Compiled(project).write();
  project.write("baked/mod.kpak", project.read("baked/one.kpak"));
  project.write("baked/two.kpak", "the user's own");
  project.write("kiln.yaml", "Name: content\n");
  CHECK(Compiled(project).write().removed ==
        std::vector{project.path("baked/one.kpak"), project.path("baked/shared.kpak")});
  CHECK(files_in(project.path("baked")) ==
        "content.kiln-manifest.json content.kpak mod.kpak two.kpak ");
}

TEST_CASE("a renamed project takes its old files away, and another project's stay") {
  const Sandbox project(marker("A", 1));
  const Sandbox other(marker("B", 1));
  other.write("kiln.yaml", "Name: other\n");
  const PackOutput first = Compiled(project).write();
  build_packs(other, {"-o", project.path("baked")});
  project.write("kiln.yaml", "Name: new\n");
  Compiled(project).write(first.receipt);
  CHECK(files_in(project.path("baked")) ==
        "new.kiln-manifest.json new.kpak other.kiln-manifest.json other.kpak ");
}

TEST_CASE("packs that a killed build had put in place are still known as Kiln's") {
  const TwoLevels project;
  Compiled(project).write();
  std::rename(project.path("baked/content.kiln-manifest.json").c_str(),
              project.path("baked/.1-0-content.kiln-manifest.json.kiln-staged").c_str());
  project.write("kiln.yaml", "Name: content\n");
  Compiled(project).write();
  CHECK(files_in(project.path("baked")) == "content.kiln-manifest.json content.kpak ");
}

TEST_CASE("a manifest cannot have a file outside its folder removed") {
  const Sandbox project(marker("A", 1));
  project.write("keep.kpak", "");
  project.write(
      "baked/content.kiln-manifest.json",
      fmt::format(R"({{"packs": [{{"name": "../keep", "xxh3": "{:016x}"}}, 5]}})", hash_bytes({})));
  CHECK(Compiled(project).write().removed.empty());
}

TEST_CASE("builds at once leave the whole output of one of them") {
  const TwoLevels project;
  const Compiled first(project);
  project.set_scales(4, 5, 6);
  const Compiled second(project);
  for (int round = 0; round < 20; ++round) {
    std::thread other([&] { first.write(); });
    second.write();
    other.join();
    World world = world_with(project, two_level_packs);
    CHECK(marker_scale(world, "Both") - marker_scale(world, "OnlyOne") == 2);
    CHECK(marker_scale(world, "Both") - marker_scale(world, "OnlyTwo") == 1);
    CHECK(files_in(project.path("baked")) == usual_files);
  }
}

TEST_CASE("blobs are streamed: a pack of 64 MiB is written with a few of them in memory") {
  constexpr std::uint64_t blob_size = 1 << 20;
  struct CountingSink final : PackSink {
    // A head that is appended is no blob.
    void begin(std::uint64_t head_size) override { written = head_size == 0 ? -1 : 0; }
    void append(std::span<const std::byte> bytes) override {
      written += bytes.size() >= 64 ? 1 : 0;
    }
    void end(std::span<const std::byte> /*head*/) override {}
    int written = 0;
  };
  for (const int level : {0, 1}) {
    CountingSink sink;
    int read = 0;
    int most_held = 0;
    PackDraft draft{.facts = {.packer = packer_of(level)}};
    for (std::uint64_t key = 1; key <= 64; ++key) {
      draft.add({key, blob_entry_type, {}, {}, key}, blob_size);
    }
    draft.read = [&](std::size_t /*item*/, std::vector<std::byte>& buffer) {
      static const std::string zeros(blob_size, '\0');
      CHECK(buffer.empty());
      most_held = std::max(most_held, ++read - sink.written);
      return std::as_bytes(std::span(zeros));
    };
    stream_pack(draft, nullptr, 1, sink);
    CHECK(sink.written == 64);
    CHECK(most_held == (level == 0 ? 1 : 16));
  }
}

}  // namespace
}  // namespace kiln::test
