#include <algorithm>
#include <cstring>
#include <vector>

#include "pack/format.h"
#include "pack/hash.h"
#include "prefabs/prefab_game.h"

namespace kiln::test {
namespace {

struct Saving : PrefabGame {
  Saving()
      : PrefabGame(R"(
Hero: {Type: GameDataUnit, Model: Figure}
Guard:
  Type: GameDataPrefab
  Root:
    Unit: Hero
    Rotation: [10, 20, 30]
    Properties: {Clash: {Link: Beep}, Bag: {Record: {Coins: [1, two]}}, Tint: {Color: Red}, Nothing: null}
    Behaviours: {Note: {Route: [[1, 2, 3]]}, Camera: {}}
    Children: {Map: {Kind: Entity2D, Rotation: 33}, Group: {Kind: Entity}}
Camp: {Type: GameDataPrefab, Root: {Children: {Guard: {Prefab: Guard, Scale: [1, 2, 3]}}}})") {}

  std::vector<std::byte> save(Entity entity) {
    const std::span<const std::byte> bytes = must(prefabs.pack(entity));
    return {bytes.begin(), bytes.end()};
  }

  Entity camp = place("Camp");
  Entity guard = entities.find("Guard", camp);
};

TEST_CASE_FIXTURE(Saving, "a packed subtree comes back as it was, to the bit") {
  REQUIRE(entities.set_property(guard, "Note.Word", "friend"));
  REQUIRE(entities.set_property(guard, "Seen.Far", Id(Id("Boop").hash)));
  REQUIRE(entities.copy_resource(guard, "Clash"));
  REQUIRE(entities.set_resource_field(guard, "Clash", "FadeTime", 2));
  REQUIRE(entities.set_position(camp, {0.1F, 0.2F, 0.3F}));
  const Matrix before = must(entities.global_transform(entities.find("Map", guard)));
  const Property bag = entities.property(guard, "Bag");
  std::vector<std::byte> bytes = save(camp);
  REQUIRE(entities.destroy(camp));

  bytes.insert(bytes.begin(), std::byte{});
  camp = must(prefabs.instantiate_packed(std::span(bytes).subspan(1)));
  bytes.clear();
  journal.take();
  REQUIRE(entities.add_child({}, camp));
  CHECK(journal.take() == "enter:Guard ready:Guard");
  guard = entities.find("Camp/Guard");
  const Matrix after = must(entities.global_transform(entities.find("Map", guard)));
  CHECK(std::ranges::equal(std::as_bytes(std::span(&before, 1)),
                           std::as_bytes(std::span(&after, 1))));
  CHECK(must(entities.kind(entities.find("Group", guard))) == EntityKind::plain);
  CHECK(entities.property(guard, "Note.Word") == Property("friend"));
  CHECK(entities.property(guard, "Seen.Far") == Property(Id("Boop")));
  CHECK(entities.property(guard, "Bag") == bag);
  CHECK(bag.field("Coins").item(1) == Property("two"));
  CHECK(must(entities.resource_field(guard, "Clash", "FadeTime")) == Property(2.0F));
  CHECK(must(entities.resource_field(place("Guard"), "Clash", "FadeTime")) != Property(2.0F));
  CHECK(actors.definition(actors.scope_of(guard)).id.name == "Hero");
  const std::vector<std::byte> again = save(camp);
  CHECK(save(must(prefabs.instantiate_packed(again))) == again);
}

TEST_CASE_FIXTURE(Saving, "only what the root owns is packed") {
  const Entity kept = must(entities.create("Kept", {}, guard));
  const Entity stray = must(entities.create("Stray", {}, camp));
  REQUIRE(entities.set_owner(kept, camp));
  REQUIRE(entities.set_owner(must(entities.create("Below", {}, stray)), camp));
  const Entity copy = must(prefabs.instantiate_packed(save(camp)));
  CHECK(entities.find("Guard/Kept", copy));
  CHECK(entities.find("Guard/Map", copy));
  CHECK_FALSE(entities.find("Stray", copy));
  CHECK_FALSE(entities.find("Kept", must(prefabs.instantiate_packed(save(guard)))));
  CHECK(prefabs.pack({}).code() == ErrorCode::stale_handle);
}

TEST_CASE_FIXTURE(Saving, "kiln dump reads a packed subtree") {
  REQUIRE(entities.set_property(guard, "Health", 7));
  const Sandbox folder;
  folder.write("save.kpak", save(camp));
  const Outcome outcome = run_kiln({"dump", folder.path("save.kpak")});
  REQUIRE_MESSAGE(outcome.status == 0, outcome.out, outcome.err);
  const Json saved = outcome.json()["PackedEntity"]["Root"]["Children"]["Guard"];
  CHECK(saved["Unit"].text() == "Hero");
  CHECK(saved["Properties"]["Health"].number() == 7);
}

TEST_CASE_FIXTURE(Saving, "a subtree is packed down to the stated depth, and refused past it") {
  Entity last = camp;
  for (std::uint32_t depth = 0; depth <= Prefabs::max_packed_depth; ++depth) {
    if (depth == Prefabs::max_packed_depth) {
      CHECK(prefabs.instantiate_packed(save(camp)));
    }
    last = must(entities.create("Link", {}, last));
    REQUIRE(entities.set_owner(last, camp));
  }
  CHECK(prefabs.pack(camp).code() == ErrorCode::limit_exceeded);
}

TEST_CASE_FIXTURE(Saving, "damaged bytes are an error or a whole instance, even with true hashes") {
  const std::vector<std::byte> good = save(camp);
  const std::uint32_t count = entities.count();
  for (std::size_t size = 0; size < good.size(); size += 7) {
    REQUIRE_FALSE(prefabs.instantiate_packed(std::span(good).first(size)));
  }
  int refused = 0;
  for (std::size_t at = layout::load<PackEntry>(&good[sizeof(PackHeader)]).offset; at < good.size();
       ++at) {
    std::vector<std::byte> bytes = good;
    bytes[at] ^= static_cast<std::byte>(1U << (at / 4 % 8));
    auto header = layout::load<PackHeader>(bytes.data());
    auto entry = layout::load<PackEntry>(&bytes[sizeof header]);
    entry.hash = hash_bytes(std::span(bytes).subspan(entry.offset, entry.size));
    std::memcpy(&bytes[sizeof header], &entry, sizeof entry);
    header.index_hash =
        hash_bytes(std::span(bytes).subspan(sizeof header, sizeof entry + header.names_size));
    header.header_hash =
        hash_bytes(std::as_bytes(std::span(&header, 1)).first(offsetof(PackHeader, header_hash)));
    std::memcpy(bytes.data(), &header, sizeof header);
    const Result<Entity> entity = prefabs.instantiate_packed(bytes);
    refused += entity ? 0 : 1;
    if (entity) {
      REQUIRE(entities.add_child({}, *entity));
      static_cast<void>(prefabs.pack(*entity));
      REQUIRE(entities.destroy(*entity));
    }
    REQUIRE(entities.count() == count);
  }
  CHECK(refused > 100);
  CHECK(refused < static_cast<int>(good.size()) - 300);
}

TEST_CASE_FIXTURE(Saving, "owners come back too, so that a part can be packed again by itself") {
  const Entity map = entities.find("Map", guard);
  REQUIRE(entities.set_owner(must(entities.create("Pin", {}, map)), guard));
  REQUIRE(entities.set_owner(must(entities.create("Note", {}, map)), camp));
  const Entity copy = must(prefabs.instantiate_packed(save(camp)));
  const Entity copied_guard = entities.find("Guard", copy);
  CHECK(entities.owner(entities.find("Map/Pin", copied_guard)) == copied_guard);
  CHECK(entities.owner(entities.find("Map/Note", copied_guard)) == copy);
  CHECK(save(copied_guard) == save(guard));
}

}  // namespace
}  // namespace kiln::test
