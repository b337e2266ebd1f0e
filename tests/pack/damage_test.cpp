#include <doctest/doctest.h>

#include "inspect/dump.h"
#include "inspect/verification.h"
#include "support/findings.h"
#include "support/random.h"
#include "support/repacked.h"

namespace kiln::test {
namespace {

using Bytes = std::vector<std::byte>;

constexpr std::string_view small_content = R"(
Glow: {Type: GameDataParticle, Systems: {a: {SizeOverLifetime: {Size: {Curve: [[0, 1], [1, 2]]}}}}}
Aura: {Type: GameDataActorParticle, Particle: Glow, Socket: hand, Scale: 2}
Gem: {Type: GameDataUnit, Name: 宝石, ActorArray: [Aura]}
)";

Bytes small_pack() {
  const Sandbox project(small_content);
  project.build();
  const std::string text = project.read("baked/content.kpak");
  const std::span<const std::byte> bytes = std::as_bytes(std::span(text));
  return {bytes.begin(), bytes.end()};
}

/// The first thing wrong with a pack; empty if it verifies, in which case it is dumped too.
std::string fault_of(Bytes bytes) try {
  PackSet packs;
  packs.add_bytes(std::move(bytes));
  Diagnostics diagnostics;
  verify_packs(packs, diagnostics);
  if (diagnostics.has_errors()) {
    return diagnostics.all().front().message;
  }
  for (const std::string_view id : packs.ids()) {
    JsonWriter json;
    dump_definition(packs.read(id), packs.tables(), json);
  }
  return "";
} catch (const ContentError& error) {
  return error.what();
}

TEST_CASE("every truncation of a pack is called that") {
  const Bytes pack = small_pack();
  for (std::size_t size = 0; size < pack.size(); ++size) {
    const Bytes cut(pack.begin(), pack.begin() + static_cast<std::ptrdiff_t>(size));
    REQUIRE(std::string(Pack::open_memory(cut).message()).starts_with("the pack is truncated"));
  }
}

TEST_CASE("verification covers every byte") {
  Bytes pack = small_pack();
  REQUIRE(fault_of(pack).empty());
  for (std::size_t at = 0; at < pack.size(); ++at) {
    pack[at] ^= std::byte{0x10};
    REQUIRE_MESSAGE(!fault_of(pack).empty(), "offset ", at);
    pack[at] ^= std::byte{0x10};
  }
}

TEST_CASE("records that are damaged under a right hash are refused, or read safely") {
  const Bytes pack = small_pack();
  CHECK(repacked(pack, [](PackItem&, Bytes&) {}) == pack);
  constexpr std::uint32_t words[] = {0,          1,          3,          4,         64,
                                     0x7f800000, 0x7fffffff, 0xfffffffc, 0xffffffff};
  Random random(4);
  int refused = 0;
  for (int round = 0; round < 1500; ++round) {
    refused += !fault_of(repacked(pack, [&](PackItem&, Bytes& bytes) {
                  if (random.chance()) {
                    std::memcpy(&bytes[random.below(bytes.size() / 4) * 4], &random.pick(words), 4);
                  } else if (random.chance(20)) {
                    bytes.resize(random.below(bytes.size()));
                  }
                })).empty();
  }
  CHECK(refused > 500);
}

TEST_CASE("a pack of a later format is refused by its version") {
  Bytes pack = small_pack();
  pack[offsetof(PackHeader, version)] = std::byte{9};
  CHECK(Pack::open_memory(pack).code() == ErrorCode::unsupported);
  CHECK(fault_of(pack) == "the pack has format version 9, and this Kiln reads up to version 1");
}

TEST_CASE("a definition is prepared only with all that it links to") {
  const Bytes whole = small_pack();
  const Bytes partial = repacked(whole, [](PackItem& item, Bytes&) {
    if (item.name == "Glow") {
      item = {Id("Other").hash, item.type, "Other"};
    }
  });
  Catalog catalog(system_allocator(), {});
  REQUIRE(catalog.mount(std::move(*Pack::open_memory(partial))).code() == ErrorCode::none);
  CHECK(std::string(catalog.prepare("Gem").message()) ==
        "`Aura` links to `Glow`, which no mounted pack has");
  CHECK(catalog.find("Gem").type == nullptr);
  REQUIRE(catalog.mount(std::move(*Pack::open_memory(whole))).code() == ErrorCode::none);
  CHECK(catalog.prepare("Gem").code() == ErrorCode::none);
  CHECK(catalog.find("Glow").id.name == "Glow");
}

TEST_CASE("packs that are each sound cannot together make a definition contain itself") {
  PackSet packs;
  for (const std::string_view content : {"A: {Type: Box, Holds: [B]}\nB: {Type: Box}",
                                         "B: {Type: Box, Holds: [A]}\nA: {Type: Box}"}) {
    const Sandbox project(content);
    declare_types(
        project,
        "  Box: {Definition: true, Fields: {Holds: {Type: List<Link<Box>>, Contains: true}}}");
    project.build();
    const std::string text = project.read("baked/content.kpak");
    const std::span<const std::byte> bytes = std::as_bytes(std::span(text));
    // Each pack keeps only the definition that holds the other.
    packs.add_bytes(repacked(Bytes(bytes.begin(), bytes.end()), [&](PackItem& item, Bytes&) {
      if (item.name.size() == 1 && item.name != content.substr(0, 1)) {
        item = {Id("Unused").hash, item.type, "Unused"};
      }
    }));
  }
  CHECK(packs.catalog().prepare("A").code() == ErrorCode::limit_exceeded);
}

}  // namespace
}  // namespace kiln::test
