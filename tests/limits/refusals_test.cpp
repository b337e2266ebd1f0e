// The real program, with many threads in 2 GB of address space, on what passes a limit.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <cstring>
#include <filesystem>

#include "pack/hash.h"
#include "pack/pack_writer.h"
#include "source/system/process.h"
#include "support/pack_files.h"
#include "support/repacked.h"

namespace kiln::test {
namespace {

using doctest::Contains;

system::Exit run_capped(const Sandbox& project, const std::vector<std::string>& command,
                        int kilobytes = 2'000'000) {
  const std::string cap = KILN_IS_SANITIZED ? "" : fmt::format("ulimit -v {}; ", kilobytes);
  system::Launch launch{{"sh", "-c", cap + "exec \"$0\" \"$@\" -j 1024", KILN_PROGRAM},
                        project.path()};
  launch.arguments.insert(launch.arguments.end(), command.begin(), command.end());
  return system::run(launch);
}

/// What a command prints, which must blame the content.
doctest::String refusal(const Sandbox& project,
                        const std::vector<std::string>& command = {"build"}) {
  const system::Exit exit = run_capped(project, command);
  CHECK_MESSAGE(exit.status == 1, exit.err);
  return (exit.out + exit.err).c_str();
}

doctest::String refusal(std::string_view content) {
  return refusal(Sandbox(content));
}

/// `pattern` for each number below `count`: `{0}` is the number, and `{1}` the next.
std::string repeated(int count, std::string_view pattern) {
  std::string text;
  for (int number = 0; number < count; ++number) {
    fmt::format_to(std::back_inserter(text), fmt::runtime(pattern), number, number + 1);
  }
  return text;
}

/// A project with one more file, which is among its sources.
struct WithFile : Sandbox {
  WithFile(std::string_view name, std::string_view bytes, std::string_view content = "")
      : Sandbox(content) {
    write("kiln.yaml", "Sources: [.]");
    write(name, bytes);
  }
};

/// A project whose type `Item` has a list and a text.
struct WithItems : Sandbox {
  explicit WithItems(std::string_view content, std::string_view more_types = "")
      : Sandbox(content) {
    write("kiln.yaml", "Schemas: [.types.yaml]");
    write(".types.yaml", fmt::format("Types:\n  Item: {{Definition: true, Fields: {{Numbers: "
                                     "{{Type: List<Int>}}, Words: {{Type: Text}}}}}}\n{}",
                                     more_types));
  }
};

constexpr std::string_view one_texture = "It: {Type: GameDataTexture, Asset: it.tga}";

TEST_CASE("a file that is too large is refused unread") {
  const WithFile project("it.tga", "", one_texture);
  std::filesystem::resize_file(project.path("it.tga"), (std::uint64_t{2} << 30U) + 1);
  CHECK(refusal(project) == Contains("`it.tga`: it is larger than the limit of 2048 MiB"));
  std::filesystem::resize_file(project.path("content.yaml"), (std::uint64_t{64} << 20U) + 1);
  CHECK(refusal(project) == Contains("`content.yaml`: it is larger than the limit of 64 MiB"));
}

TEST_CASE("nesting is refused in every format") {
  const std::string brackets(100'000, '[');
  CHECK(refusal("A: " + brackets) == Contains("nested more than 128 deep"));
  CHECK(refusal("A:\n" + repeated(50'000, "- ")) == Contains("nested more than 128 deep"));
  CHECK(refusal(WithFile("it.json", brackets)) == Contains("nested more than 128 deep"));
  CHECK(refusal(WithFile("it.gltf", "{" + brackets, "It: {Type: GameDataModel, Asset: it.gltf}")) ==
        Contains("nests over 128 deep"));
}

TEST_CASE("a file with too many values is refused" * doctest::skip(KILN_IS_SANITIZED)) {
  std::string numbers = "1";
  for (int more = 0; more < 10'000'000; ++more) {
    numbers += ",1";
  }
  CHECK(refusal(WithFile("it.json", '[' + numbers + ']')) ==
        Contains("this file has more than 10000000 values"));
  CHECK(
      refusal(WithFile("it.csv", "Id,Type\n" + repeated(1000, std::string(10'000, ',') + '\n'))) ==
      Contains("or 10000000 cells"));
}

TEST_CASE("a table may be as wide as a spreadsheet") {
  const auto table = [](std::size_t columns) {
    return "Id,Type\nA,GameDataActorSite" + std::string(columns - 2, ',');
  };
  CHECK(run_capped(WithFile("it.csv", table(16384)), {"build"}).status == 0);
  CHECK(refusal(WithFile("it.csv", table(16385))) == Contains("more than 16384 columns"));
}

TEST_CASE("what doubles at each step is refused before it is expanded") {
  CHECK(refusal(".a0: &a0 [x]\n" + repeated(60, ".a{1}: &a{1} [*a{0}, *a{0}]\n")) ==
        Contains("aliases expand to more than 4000000 values"));
  CHECK(refusal("P0: {Type: GameDataPrefab, Root: {}}\n" +
                repeated(50,
                         "P{1}: {{Type: GameDataPrefab, Root: {{Children: "
                         "{{a: {{Prefab: P{0}}}, b: {{Prefab: P{0}}}}}}}}}\n")) ==
        Contains("`P19` expands to 1048575 entities, but the limit is 1000000"));
  CHECK(refusal("S0: {Type: GameDataSequence, Steps: [{Wait: 1}]}\n" +
                repeated(50,
                         "S{1}: {{Type: GameDataSequence, Steps: "
                         "[{{Sequence: {{Link: S{0}}}}}, {{Sequence: {{Link: S{0}}}}}]}}\n")) ==
        Contains("has more than 65536 steps"));
}

TEST_CASE("the defaults of a type are limited in size and in depth") {
  const std::string leaf = "  R0: {Fields: {A: {Type: Int}}}\n";
  CHECK(refusal(WithItems("", leaf + repeated(12,
                                              "  R{1}: {{Fields: {{A: {{Type: R{0}}}, "
                                              "B: {{Type: R{0}}}, C: {{Type: R{0}}}}}}}\n"))) ==
        Contains("the defaults of `R10` hold more than 100000 values"));
  const auto chain = [&](int depth) {
    return leaf + repeated(depth, "  R{1}: {{Fields: {{A: {{Type: R{0}}}}}}}\n");
  };
  CHECK(run_capped(WithItems("", chain(16)), {"build"}).status == 0);
  CHECK(refusal(WithItems("", chain(17))) == Contains("or records 16 deep"));
  CHECK(refusal(WithItems("", repeated(40, "  R{0}: {{Fields: {{A: {{Type: R{1}}}}}}}\n") +
                                  "  R40: {Fields: {A: {Type: Int}}}")) ==
        Contains("or records 16 deep"));
}

TEST_CASE("what a project repeats through parents and aliases is limited as a whole") {
  const Contains too_much("`Extends` and aliases expand to more than 100000000 values");
  const std::string words(640'000, 'a');
  CHECK(refusal(WithItems("A: {Type: Item, Numbers: [" + repeated(20'000, "1,") + "]}\n" +
                          repeated(5001, "B{0}: {{Extends: A}}\n"))) == too_much);
  CHECK(refusal(
            WithItems("B0: {Type: Item, Words: " + words.substr(0, 64'000) + "}\n" +
                      repeated(7000, "B{1}: {{Extends: B{0}, Numbers: {{$append: [1, 2]}}}}\n"))) ==
        too_much);
  const WithItems aliases("");
  for (int file = 0; file < 30; ++file) {
    aliases.write(
        fmt::format("{}.yaml", file),
        fmt::format(".a: &a {}\n", words.substr(0, 64'000)) +
            fmt::format("I{}: {{Type: Item, Numbers: [{}]}}", file, repeated(3900, "*a,")));
  }
  CHECK(refusal(aliases) == too_much);
}

TEST_CASE("a flood of mistakes is cut short, and says so") {
  const auto is_cut_short = [](const doctest::String& printed) {
    return printed == Contains("what follows here is not checked") &&
           printed == Contains(": 1000 errors");
  };
  CHECK(
      is_cut_short(refusal(WithItems("A: {Type: Item, Numbers: [" + repeated(3000, "x,") + "]}"))));
  CHECK(is_cut_short(refusal(WithItems("A:\n Type: Item\n" + repeated(3000, " F{0}: 1\n")))));
  CHECK(is_cut_short(refusal(WithItems("A:\n Type: Item\n" + repeated(3000, " Words: a\n")))));
  CHECK(is_cut_short(refusal(WithFile("it.csv", "Id,Type\n" + repeated(3000, ",Item\n")))));
  CHECK(refusal(repeated(3000, "B{0}: {{Extends: B{1}}}\n") + "B3000: {Extends: B0}") ==
        Contains("-> 2981 more -> `B0`"));
}

TEST_CASE("an effect is refused for its particles, systems, keys and prewarming") {
  const auto effect = [](const std::string& systems) {
    return refusal("It: {Type: GameDataParticle, Systems: {" + systems + "}}");
  };
  CHECK(effect("a: {MaxParticles: 16000001}") == Contains("must be at most 16000000"));
  CHECK(effect(repeated(5, "s{0}: {{MaxParticles: 16000000}},")) == Contains("more than 64000000"));
  CHECK(effect(repeated(257, "s{0}: {{}},")) == Contains("257 systems; the limit is 256"));
  CHECK(effect("a: {StartSize: {Curve: [" + repeated(1025, "[0.{0:04}, {0}],") + "]}}") ==
        Contains("more than 1024 keys"));
  CHECK(effect("a: {Prewarm: true, StartLifetime: 1h}") == Contains("the limit is 36000"));
}

TEST_CASE("an asset is refused for what it claims, before that takes memory") {
  std::string image = grey_image('a');
  image.replace(12, 4, 4, '\xff');
  CHECK(refusal(WithFile("it.tga", image, one_texture)) == Contains("a side may be 16384 at most"));

  const auto model = [](const std::string& nodes, const std::string& primitives) {
    return refusal(
        WithFile("it.gltf",
                 fmt::format(R"({{"asset": {{"version": "2.0"}}, "nodes": [{}{{"mesh": 0}}],
          "meshes": [{{"primitives": [{}{{"attributes": {{"POSITION": 0}}}}]}}],
          "accessors": [{{"componentType": 5126, "type": "VEC3", "count": 120000000}}]}})",
                             nodes, primitives),
                 "It: {Type: GameDataModel, Asset: it.gltf}"));
  };
  CHECK(model("", R"({"attributes": {"POSITION": 0}},)") ==
        Contains("more than 400000000 numbers"));
  CHECK(model(repeated(1000, repeated(1000, "{{{{}}}},")), "") ==
        Contains("more than 1000000 nodes"));
}

TEST_CASE("a lack of memory names the asset, and is not remembered as its fault" *
          doctest::skip(KILN_IS_SANITIZED)) {
  // 8192 pixels a side, in runs of 128.
  std::string image = grey_image('a', 0);
  image[2] = 11;
  image[13] = image[15] = 32;
  const WithFile project("it.tga",
                         image + repeated(8192 * 64,
                                          "\xff"
                                          "a"),
                         one_texture);
  for (int run = 0; run < 2; ++run) {
    const system::Exit exit = run_capped(project, {"check"}, 250'000);
    CHECK(exit.status == 3);
    CHECK(exit.err == "error: there is not enough memory to bake `It`\n");
  }
}

TEST_CASE("as many threads as may be asked for leave room to build and to play") {
  const Sandbox project;
  for (int file = 0; file < 1024; ++file) {
    project.write(fmt::format("{}.yaml", file), marker(fmt::format("M{}", file), 2));
  }
  const system::Exit exit = run_capped(project, {"simulate", ".", "M7"});
  CHECK_MESSAGE(exit.status == 0, exit.err);
}

template <class T>
void replace_all(std::vector<std::byte>& bytes, T old, T forged) {
  const auto sought = std::as_bytes(std::span(&old, 1));
  for (std::size_t at = 0; at + sizeof old <= bytes.size(); ++at) {
    if (std::memcmp(&bytes[at], sought.data(), sizeof old) == 0) {
      std::memcpy(&bytes[at], &forged, sizeof forged);
    }
  }
}

TEST_CASE("the runtime refuses an effect that passes a limit, though its hashes are right") {
  const Sandbox project(
      "It: {Type: GameDataParticle, Systems: "
      "{a: {MaxParticles: 12345, Prewarm: true, Duration: 5.25, Emission: {RateOverTime: 1}}}}");
  project.build();
  // The effect's program is a blob, which goes by its hash.
  const auto with = [&](auto old, auto forged) {
    std::uint64_t old_key = 0;
    std::uint64_t new_key = 0;
    const auto forge = [&](PackItem& item, std::vector<std::byte>& bytes) {
      if (item.key == hash_bytes(bytes)) {
        replace_all(bytes, old, forged);
        old_key = item.key;
        new_key = item.key = hash_bytes(bytes);
      }
    };
    const auto relink = [&](PackItem& /*item*/, std::vector<std::byte>& bytes) {
      replace_all(bytes, old_key, new_key);
    };
    project.write("it.kpak",
                  repacked(repacked(file_bytes(project, "baked/content.kpak"), forge), relink));
    return refusal(project, {"simulate", "it.kpak", "It"});
  };
  CHECK(with(12345U, 16'000'001U) == Contains("of the particle program is malformed"));
  CHECK(with(5.25F, 100'000.0F) == Contains("the particle program passes a limit"));
}

TEST_CASE("a compressed entry that claims too much is refused before it takes memory") {
  const Sandbox project(plain_texture("Skin", "it.tga"));
  project.write("it.tga", grey_image('a', 64));
  project.write("kiln.yaml", "Compression: Zstd");
  const Pack pack = std::move(*Pack::open_file(project.build().c_str()));
  std::vector<PackItem> items;
  for (const PackEntry& entry : pack.entries()) {
    items.push_back({entry.key, entry.type, pack.name(entry), pack.stored(entry), entry.hash,
                     entry.source_hash});
  }
  PackIndexer indexer(system_allocator());
  REQUIRE(indexer.start(items));
  std::vector<std::byte> body;
  for (const PackIndexer::Row row : indexer.order()) {
    const PackEntry& entry = pack.entries()[row.item];
    const std::uint64_t claim = entry.plain_size == 64 * 64 * 4 ? 3'000'000'000 : entry.plain_size;
    const auto padding = indexer.place(row, entry.size, claim, entry.codec);
    body.insert(body.end(), padding.begin(), padding.end());
    body.insert(body.end(), items[row.item].bytes.begin(), items[row.item].bytes.end());
  }
  const Array<std::byte> head = indexer.finish(pack.header());
  body.insert(body.begin(), head.begin(), head.end());
  project.write("it.kpak", body);
  CHECK(refusal(project, {"verify", "it.kpak"}) ==
        Contains("claim to hold 3000000000, and the limits are 256 MiB"));
}

}  // namespace
}  // namespace kiln::test
