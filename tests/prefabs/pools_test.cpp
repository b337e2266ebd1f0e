#include <vector>

#include "kiln/animations.h"
#include "prefabs/prefab_game.h"

namespace kiln::test {
namespace {

struct Pooling : PrefabGame {
  Pooling()
      : PrefabGame(R"(
Body: {Extends: Figure, BirthStandDeathAnimation: {StandAnimation: Wave, DeathAnimation: Fall}}
Streak: {Extends: Drip, Systems: {drops: {Trails: {Lifetime: 1}, StartSpeed: 9, Renderer: {TrailMaterial: Ink}}}}
Ink: {Type: GameDataMaterial}
Trail: {Type: GameDataActorParticle, Particle: Streak, Socket: hand, Fade: true}
Imp: {Type: GameDataUnit, Model: Body, ActorArray: [Trail], DeathRemovalDelay: 5}
Enemy:
  Type: GameDataPrefab
  Root: {Unit: Imp, Position: [1, 0, 0], Properties: {Health: 10}, Behaviours: {Note: {}}, Children: {Claw: {}}})") {
  }

  PoolStats stats() const {
    std::array<PoolStats, 1> found;
    REQUIRE(pools.dump(found) == 1);
    return found[0];
  }
  Entity spawn() { return must(pools.spawn({.prefab = "Enemy"})); }
};

TEST_CASE_FIXTURE(Pooling, "what is preloaded waits unseen, and is counted") {
  REQUIRE(pools.configure("Enemy", {.preload = 3}));
  play(1);
  CHECK((journal.take().empty() && world.events().empty() && world.frame().meshes.empty()));
  CHECK(entities.detached({}) == 0);
  CHECK(stats().prefab.name == "Enemy");
  CHECK(stats().idle == 3);
  const std::size_t bytes_of_three = stats().bytes;
  CHECK(bytes_of_three > 3 * sizeof(Note));
  const Entity taken = must(pools.take("Enemy"));
  CHECK_FALSE(entities.in_tree(taken));
  CHECK(stats().bytes == bytes_of_three / 3 * 2);
  for (int more = 0; more < 3; ++more) {
    spawn();
  }
  CHECK((stats().idle == 0 && stats().taken == 4 && stats().hits == 3 && stats().misses == 1));
  REQUIRE(entities.destroy(taken));
  CHECK(stats().taken == 3);
}

TEST_CASE_FIXTURE(Pooling, "a reused object cannot be told from a new one") {
  const auto look = [&](Entity enemy) {
    play(20);
    const Frame frame = world.frame();
    REQUIRE(frame.meshes.size() == 1);
    return std::array<float, 7>{
        frame.meshes[0].transform.origin.x,
        frame.meshes[0].transform.origin.y,
        static_cast<float>(frame.particles.instances.size()),
        static_cast<float>(frame.particles.strips.vertices.size()),
        entities.property(enemy, "Health").value_or(0.0F),
        static_cast<float>(entities.properties(enemy, {}) + entities.count()),
        static_cast<float>(static_cast<Note*>(entities.behaviour(enemy, "Note"))->scribble)};
  };
  journal.wanted = "created ready begin";
  const Entity first = spawn();
  const std::string callbacks = journal.take();
  const auto as_new = look(first);
  CHECK(as_new[3] > 0);

  const Scope scope = actors.scope_of(first);
  const Entity claw = entities.find("Claw", first);
  REQUIRE(entities.set_position(first, {50, 0, 0}));
  REQUIRE(entities.set_property(first, "Health", 0));
  REQUIRE(entities.set_property(first, "Poisoned", true));
  REQUIRE(entities.rename(claw, "Stump"));
  REQUIRE(actors.spawn("Trail", {.parent = claw}));
  REQUIRE(world.animations().play(actors.model(scope), "Rise", {.looping = true}));
  static_cast<Note*>(entities.behaviour(first, "Note"))->scribble = 9;
  play(7);
  REQUIRE(pools.give_back(first));
  CHECK((world.frame().meshes.empty() && world.frame().particles.instances.empty()));

  const Entity second = spawn();
  CHECK(stats().hits == 1);
  CHECK(journal.take() == callbacks);
  CHECK(look(second) == as_new);
  CHECK(entities.find("Enemy/Claw"));
  CHECK_FALSE((entities.alive(first) || entities.alive(claw) || actors.alive(scope)));
}

TEST_CASE_FIXTURE(Pooling, "only what a pool gave can be returned, and only once") {
  const Entity enemy = spawn();
  CHECK(pools.give_back(entities.find("Claw", enemy)).code() == ErrorCode::invalid_argument);
  CHECK(pools.give_back(place("Enemy")).code() == ErrorCode::invalid_argument);
  journal.then = [&](std::string_view /*callback*/, Behaviour& /*note*/) {
    CHECK(pools.give_back(enemy).code() == ErrorCode::invalid_argument);
  };
  REQUIRE(pools.give_back(enemy));
  journal.then = nullptr;
  spawn();
  CHECK(pools.give_back(enemy).code() == ErrorCode::stale_handle);
  CHECK((stats().idle == 0 && stats().taken == 1));
  CHECK(pools.take("Beep").code() == ErrorCode::wrong_type);
  CHECK(pools.configure("Enemy", {.preload = 3, .cap = 2}).code() == ErrorCode::invalid_argument);
}

TEST_CASE_FIXTURE(Pooling, "one that is returned past the cap is freed") {
  REQUIRE(pools.configure("Enemy", {.cap = 2}));
  for (const Entity enemy : {spawn(), spawn(), spawn()}) {
    REQUIRE(pools.give_back(enemy));
  }
  CHECK((stats().idle == 2 && journal.live == 2));
  REQUIRE(pools.configure("Enemy", {.cap = 1}));
  CHECK(journal.live == 1);
  pools.clear();
  CHECK(entities.count() == 0);
}

TEST_CASE_FIXTURE(Pooling, "each is freed once it has waited for the idle time") {
  REQUIRE(pools.configure("Enemy", {.preload = 2, .idle_seconds = 1}));
  const Entity enemy = spawn();
  play(30);
  REQUIRE(pools.give_back(enemy));
  play(29);
  CHECK(stats().idle == 2);
  const std::size_t held = memory.bytes_held;
  play(1);
  CHECK(stats().idle == 1);
  CHECK(memory.bytes_held < held);
  play(30);
  CHECK((stats().idle == 0 && journal.live == 0));
}

TEST_CASE_FIXTURE(Pooling, "even the first spawn of each preloaded unit allocates nothing") {
  journal.wanted = "";
  REQUIRE(pools.configure("Enemy", {.preload = 100}));
  const std::size_t before = memory.allocations;
  for (std::uint64_t net_id = 1; net_id <= 100; ++net_id) {
    REQUIRE(pools.spawn({.prefab = "Enemy", .net_id = net_id}));
  }
  CHECK(memory.allocations == before);
  CHECK(world.effects().count() == 100);
}

TEST_CASE_FIXTURE(Pooling, "preloaded units are spawned and returned with no allocation") {
  journal.wanted = "";
  journal.then = [&](std::string_view callback, Behaviour& note) {
    if (callback == "physics" && entities.property(note.entity(), "Health") == Property(0)) {
      REQUIRE(pools.give_back(note.entity()));
    }
  };
  REQUIRE(pools.configure("Enemy", {.preload = 8}));
  const auto wave = [&] {
    std::array<Entity, 8> enemies{};
    for (std::size_t index = 0; index < enemies.size(); ++index) {
      enemies[index] = must(pools.spawn({.prefab = "Enemy", .net_id = index + 1}));
    }
    play(3);
    for (const Entity enemy : enemies) {
      REQUIRE(entities.set_property(enemy, "Health", 0));
    }
    play(1);
  };
  wave();
  wave();
  const std::size_t before = memory.allocations;
  for (int round = 0; round < 40; ++round) {
    wave();
  }
  CHECK(memory.allocations == before);
  CHECK(stats().misses == 0);
}

TEST_CASE_FIXTURE(Pooling, "what waits is made anew when the packs change") {
  REQUIRE(pools.configure("Enemy", {.preload = 2}));
  const Entity old = spawn();
  const PrefabProject mod("Enemy: {Type: GameDataPrefab, Root: {Properties: {Health: 99}}}");
  REQUIRE(world.content().mount(mod.build().c_str()));
  REQUIRE(pools.give_back(old));
  CHECK(entities.property(spawn(), "Health") == Property(99));
  CHECK(entities.property(spawn(), "Health") == Property(99));
  CHECK(stats().misses == 0);
}

TEST_CASE("a behaviour that waits in a pool or for its level cannot reach its entity") {
  struct Listed : Behaviour {
    explicit Listed(std::vector<Behaviour*>& all) { all.push_back(this); }
  };
  std::vector<Behaviour*> listed;
  PrefabGame game("Eye: {Type: GameDataPrefab, Root: {Behaviours: {Camera: {}}}}");
  REQUIRE(game.entities.register_behaviour<Listed>("Camera", listed));
  REQUIRE(game.pools.configure("Eye", {.preload = 1}));
  REQUIRE(game.prefabs.change_level("Eye"));
  REQUIRE(listed.size() == 2);
  for (const Behaviour* behaviour : listed) {
    CHECK(game.entities.destroy(behaviour->entity()).code() == ErrorCode::stale_handle);
  }
  game.play(1);
  const Entity taken = must(game.pools.take("Eye"));
  CHECK(listed[0]->entity() == taken);
  CHECK(listed[1]->entity() == game.prefabs.level());
}

TEST_CASE_FIXTURE(Pooling, "a spawn that is refused costs the pool nothing") {
  REQUIRE(pools.configure("Enemy", {.preload = 2}));
  REQUIRE(pools.spawn({.prefab = "Enemy", .net_id = 1}));
  CHECK_FALSE(pools.spawn({.prefab = "Enemy", .net_id = 1}));
  CHECK_FALSE(pools.spawn({.prefab = "Enemy", .name = "a/b"}));
  CHECK((stats().idle == 1 && stats().taken == 1));
}

TEST_CASE_FIXTURE(Pooling, "a preload that runs out of memory leaves the pool as it was") {
  REQUIRE(pools.configure("Enemy", {.preload = 1, .cap = 1}));
  memory.allowed = memory.allocations + 100;
  CHECK(pools.configure("Enemy", {.preload = 1000}).code() == ErrorCode::out_of_memory);
  memory.allowed = SIZE_MAX;
  CHECK((stats().idle == 1 && journal.live == 1));
  for (const Entity enemy : {spawn(), spawn()}) {
    REQUIRE(pools.give_back(enemy));
  }
  CHECK(stats().idle == 1);
}

}  // namespace
}  // namespace kiln::test
