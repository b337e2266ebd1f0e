#include <algorithm>

#include "kiln/content/units.h"
#include "prefabs/prefab_game.h"

namespace kiln::test {
namespace {

struct Spawning : PrefabGame, SpawnListener {
  Spawning()
      : PrefabGame(R"(
Orc: {Type: GameDataPrefab, Root: {Behaviours: {Note: {}}, Unit: Brute, Children: {Axe: {Behaviours: {Note: {}}}}}}
Brute: {Type: GameDataUnit, Name: Big orc, Model: Figure})") {
    prefabs.set_spawn_listener(this);
  }

  void spawned(const SpawnData& data) override {
    journal.text += " spawned:" + std::to_string(data.net_id);
  }
};

TEST_CASE_FIXTURE(Spawning, "the phases come in order, and the spawned event before begin-play") {
  journal.wanted = "all";
  const Entity orc = must(prefabs.spawn({.prefab = "Orc", .net_id = 7}));
  CHECK(journal.take() ==
        "created:Orc created:Axe construct:Orc construct:Axe before:Orc before:Axe initialize:Orc "
        "initialize:Axe after:Orc after:Axe enter:Orc enter:Axe ready:Axe ready:Orc spawned:7 "
        "begin:Orc begin:Axe");
  REQUIRE(entities.remove_child(orc));
  REQUIRE(entities.add_child({}, orc));
  CHECK(journal.take() == "exit:Axe exit:Orc enter:Orc enter:Axe");
}

TEST_CASE_FIXTURE(Spawning, "every phase can read the spawn data, and find the object by net id") {
  std::array payload{std::byte{4}, std::byte{2}};
  const std::array<NamedProperty, 1> properties{{{"Note.Speed", 3}}};
  int callbacks = 0;
  journal.then = [&](std::string_view /*callback*/, Behaviour& note) {
    ++callbacks;
    payload = {};
    const std::optional<SpawnData> data = prefabs.spawn_data(note.entity());
    REQUIRE(data);
    CHECK(data->net_id == 77);
    CHECK(data->row.id.name == "Brute");
    CHECK(data->row.as<content::GameDataUnit>()->name() == "Big orc");
    CHECK(std::ranges::equal(data->payload, std::array{std::byte{4}, std::byte{2}}));
    CHECK(prefabs.find_by_net_id(77) == data->entity);
    CHECK(entities.property(data->entity, "Note.Speed") == Property(3.0F));
    check_near(position("Grom/Axe"), {1, 2, 3});
  };
  const Entity orc = must(prefabs.spawn({.prefab = "Orc",
                                         .type = "Brute",
                                         .net_id = 77,
                                         .payload = payload,
                                         .transform = Transform{{1, 2, 3}},
                                         .name = "Grom",
                                         .properties = properties}));
  REQUIRE(entities.destroy(orc));
  CHECK(callbacks == 18);
  CHECK_FALSE(prefabs.find_by_net_id(77));
  CHECK_FALSE(prefabs.spawn_data(orc));
}

TEST_CASE_FIXTURE(Spawning, "a row of the game's table names its own prefab") {
  static constexpr std::uint32_t fallback[] = {20, 0, 0, 0, 0};
  static constexpr layout::Member members[] = {{.name = "Body",
                                                .place = 4,
                                                .shape = {layout::Kind::link},
                                                .type = &content::GameDataUnit::layout_type,
                                                .required = true}};
  const Sandbox table("Brute: {Type: GameDataUnit}");
  table.write("kiln.yaml", "{Schemas: [.types.yaml], Sources: [content.yaml, monsters.csv]}");
  table.write(".types.yaml",
              "Types: {Monster: {Definition: true, Fields: {Body: {Type: Link<GameDataUnit>}}}}");
  table.write("monsters.csv", "Id,Type,Body\n1001,Monster,Brute\n");
  const std::string pack = table.build();
  REQUIRE(table.run("schema", {"--lock"}).status == 0);
  const std::string lock = table.read("layout.lock");
  const auto id = static_cast<std::uint32_t>(std::stoul(lock.substr(lock.find("0x")), nullptr, 16));
  static const layout::Type monster{"Monster", id, nullptr, members, fallback};
  const std::array types{&monster};
  REQUIRE(world.content().add_types(types));
  REQUIRE(world.content().mount(pack.c_str()));

  const Entity entity = must(prefabs.spawn({.type = "1001"}));
  CHECK(actors.definition(actors.scope_of(entity)).id.name == "Brute");
  CHECK(prefabs.spawn_data(entity)->row.type == &monster);
  CHECK(prefabs.spawn({.type = "Beep"}).code() == ErrorCode::not_found);
  CHECK(prefabs.spawn({}).code() == ErrorCode::invalid_argument);
}

TEST_CASE_FIXTURE(Spawning, "a clash of names or of net ids destroys nothing") {
  const Entity first = must(prefabs.spawn({.prefab = "Orc", .net_id = 1, .name = "Grom"}));
  const Entity second = must(prefabs.spawn({.prefab = "Orc", .net_id = 2, .name = "Grom"}));
  CHECK(entities.find("Grom") == first);
  CHECK(entities.find("Grom#2") == second);
  journal.take();
  const Result<Entity> third = prefabs.spawn({.prefab = "Orc", .net_id = 2});
  CHECK(std::string(third.message()) == "`Grom#2` has the net id 2 already");
  CHECK(journal.take().empty());
  CHECK(prefabs.find_by_net_id(2) == second);
  CHECK(entities.count() == 4);
}

TEST_CASE_FIXTURE(Spawning, "an object may be destroyed at any point of its own spawn") {
  for (int fatal = 1; fatal <= 16; ++fatal) {
    CAPTURE(fatal);
    int callbacks = 0;
    int inside = 0;
    journal.then = [&](std::string_view callback, Behaviour& /*note*/) {
      inside += callback == "enter" ? 1 : callback == "exit" ? -1 : 0;
      REQUIRE((callbacks < fatal || callback == "exit"));
      if (++callbacks == fatal) {
        REQUIRE(entities.destroy(prefabs.find_by_net_id(5)));
      }
    };
    CHECK(prefabs.spawn({.prefab = "Orc", .net_id = 5}).code() == ErrorCode::stale_handle);
    play(1);
    CHECK((inside == 0 && journal.live == 0 && entities.count() == 0 && !actors.next_scope()));
  }
}

}  // namespace
}  // namespace kiln::test
