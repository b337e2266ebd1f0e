#include <doctest/doctest.h>

#include <cstring>

#include "kiln/content/textures.h"
#include "pack/decompression.h"
#include "support/pack_files.h"
#include "support/rationed_allocator.h"

namespace kiln::test {
namespace {

struct Zipped : Sandbox {
  explicit Zipped(int side = 64) : Sandbox(plain_texture("Skin", "skin.tga") + marker("A", 1)) {
    write("kiln.yaml", "Compression: Zstd\n");
    write("skin.tga", grey_image('a', side));
  }
};

const PackEntry& blob_entry_of(const Pack& pack) {
  return *std::ranges::find(pack.entries(), blob_entry_type, &PackEntry::type);
}

TEST_CASE("a compressed pack is smaller, and holds the same") {
  const Zipped project;
  const std::string pack = project.build();
  CHECK(project.read("baked/content.kpak").size() < 64 * 64);
  RationedAllocator allocator;
  {
    World world = world_with(project, {"baked/content.kpak"}, {.allocator = &allocator});
    const std::size_t mounted = allocator.bytes_held;
    const auto skin = world.content().get<content::GameDataTexture>("Skin");
    const std::span<const std::byte> pixels = world.content().blob(skin->baked()->pixels());
    REQUIRE(pixels.size() == 64 * 64 * 4);
    CHECK(reinterpret_cast<std::uintptr_t>(pixels.data()) % 16 == 0);
    CHECK(std::memcmp(&pixels[pixels.size() - 4], "aaa\xff", 4) == 0);
    CHECK(allocator.bytes_held >= mounted + pixels.size());
  }
  CHECK(allocator.bytes_held == 0);
  CHECK(run_kiln({"inspect", pack}).out.find("  compressed from 1") != std::string::npos);
  CHECK(project.run("inspect").out == run_kiln({"inspect", pack}).out);
  project.write("kiln.yaml", "Name: content\n");
  CHECK(project.run("diff", {pack}).out == "no differences\n");
}

TEST_CASE("each pack may have its own compression") {
  const TwoLevels project(
      "  shared: {Compression: None}\nCompression: Zstd\nCompressionLevel: 3\n");
  build_packs(project);
  CHECK(Pack::open_file(project.path("baked/shared.kpak").c_str())->header().packer == 0);
  CHECK(Pack::open_file(project.path("baked/one.kpak").c_str())->header().packer % 100 == 3);
}

TEST_CASE("a compressed pack is the same whether it is built afresh or over an older one") {
  const Zipped project;
  project.build();
  for (const char* settings : {"Compression: Zstd", "{Compression: Zstd, CompressionLevel: 1}"}) {
    project.write("kiln.yaml", settings);
    project.write("more.yaml", marker("B", static_cast<int>(std::strlen(settings))));
    project.build();
    build_packs(project, {"-o", project.path(".fresh"), "-j", "1"});
    CHECK(project.read("baked/content.kpak") == project.read(".fresh/content.kpak"));
    std::remove(project.path(".fresh/content.kpak").c_str());
  }
}

TEST_CASE("every byte of a compressed entry is covered, and its size is limited") {
  const Zipped project(256);
  project.build();
  std::vector<std::byte> bytes = file_bytes(project, "baked/content.kpak");
  const Pack pack = std::move(*Pack::open_memory(bytes));
  const PackEntry& entry = blob_entry_of(pack);
  CHECK(entry.size == entry.plain_size / max_expansion + 1);
  EntryBuffer buffer(system_allocator());
  REQUIRE(pack.read(entry, &buffer)->size() == 256 * 256 * 4);
  for (std::size_t at = entry.offset; at < entry.offset + entry.size; ++at) {
    bytes[at] ^= std::byte{1};
    REQUIRE(pack.read(entry, &buffer).code() == ErrorCode::damaged);
    bytes[at] ^= std::byte{1};
  }
  const auto code_for = [&](std::span<const std::byte> stored, std::uint64_t size) {
    return decompress_entry(stored, size, buffer).code();
  };
  CHECK(code_for(pack.stored(entry), entry.plain_size - 1) == ErrorCode::damaged);
  CHECK(code_for(pack.stored(entry), entry.plain_size + 1) == ErrorCode::damaged);
  CHECK(code_for(pack.stored(entry), entry.plain_size * 2) == ErrorCode::limit_exceeded);
  CHECK(code_for(std::vector<std::byte>(300'000), max_decompressed_size + 1) ==
        ErrorCode::limit_exceeded);
}

TEST_CASE("a runtime without zstd says so when it mounts a compressed pack") {
  const Zipped project;
  const auto mount = [&] {
    const std::string command = fmt::format("'{}' '{}' 2>'{}'", KILN_MOUNT_WITHOUT_ZSTD,
                                            project.build(), project.path(".log"));
    const bool succeeded = std::system(command.c_str()) == 0;
    return succeeded ? "mounted" : project.read(".log");
  };
  CHECK(mount() ==
        "`content.kpak`: the pack is compressed with zstd, and this runtime was built without: "
        "turn on KILN_ZSTD, or set `Compression: None` in kiln.yaml\n");
  project.write("kiln.yaml", "Compression: None\n");
  CHECK(mount() == "mounted");
}

}  // namespace
}  // namespace kiln::test
