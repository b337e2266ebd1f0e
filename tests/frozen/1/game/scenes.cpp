// Entities, behaviours, levels, spawning and pools.
#include <array>

#include "game.h"
#include "kiln/behaviour.h"
#include "kiln/pools.h"
#include "kiln/prefabs.h"

namespace frozen {
namespace {

class Patrol final : public kiln::Behaviour {
 public:
  explicit Patrol(std::string& diary) : diary_(diary) {}
  void post_load() override { diary_ += "load "; }
  void post_create() override { diary_ += "create "; }
  void construct() override { diary_ += "construct "; }
  void pre_initialize() override { diary_ += "pre "; }
  void initialize() override { diary_ += "initialize "; }
  void post_initialize() override { diary_ += "post "; }
  void enter_tree() override { diary_ += "enter "; }
  void ready() override { diary_ += "ready "; }
  void begin_play() override { diary_ += property("Route").value_or<std::string_view>("?"); }
  void physics_step(double seconds) override {
    walked_ += property("Speed").value_or(0.0F) * static_cast<float>(seconds);
    must(entities().set_position(entity(), {walked_, 0, 0}));
  }
  void frame_step(double /*seconds*/) override { expect(type_name() == "Patrol"); }
  void exit_tree() override { diary_ += " exit"; }
  void particle_system_stopped(const kiln::EffectEvent& /*event*/) override { set_stepping(false); }

 private:
  std::string& diary_;
  float walked_ = 0;
};

class Registrar final : public kiln::SpawnListener {
 public:
  void spawned(const kiln::SpawnData& data) override { last = data; }

  kiln::SpawnData last;
};

void enter_level(const std::string& pack) {
  std::string diary;
  kiln::World world = world_with(pack, {.entity_events = true});
  kiln::Entities entities = world.entities();
  must(entities.register_behaviour<Patrol>("Patrol", diary));
  must(world.prefabs().change_level("Valley"));
  expect(run(world, 1, kiln::Event::Kind::ready, "Guard") == 1);
  const kiln::Entity camp = entities.find("Camp", world.prefabs().level());
  const kiln::Entity guard = entities.find("Guard", camp);
  expect(about(must(entities.global_transform(guard)).origin, {12, 0, 0}, 0.1));
  expect(entities.behaviour(guard, "Patrol")->entity() == guard);
  const kiln::Entity tent = entities.next_sibling(entities.first_child(camp));
  expect(entities.name(tent) == "Tent" && entities.property(tent, "Sleepers") == 3);
  expect(entities.property(tent, "Pegs").item(1).as<std::int64_t>() == 2);
  expect(must(entities.resource_field(tent, "Loot", "Weight")) == 0.25F);
  expect(must(entities.local_transform(entities.find("Lid", tent))).position.y == 2);
  expect(about(must(entities.local_transform_2d(entities.find("Flag", tent))).degrees, 90));
  std::array<kiln::Entity, 2> cameras;
  expect(entities.with_behaviour("Camera", cameras) == 1);
  expect(entities.property(cameras[0], "Camera.FieldOfView").as<float>() == 40.0F);
  must(entities.queue_free(guard));
  run(world, 0.1);
  expect(diary == "load construct pre initialize post enter ready north exit", diary.c_str());
}

void edit_tree(kiln::Entities entities) {
  const kiln::Entity cart = must(entities.create("Cart", {.position = {1, 0, 0}}));
  const kiln::Entity load = must(entities.create_detached("Load", kiln::EntityKind::spatial));
  expect(!entities.in_tree(load) && entities.detached({}) == 1);
  must(entities.add_child(cart, load));
  must(entities.set_owner(load, cart));
  must(entities.set_global_position(load, {3, 0, 0}));
  expect(about(must(entities.local_transform(load)).position, {2, 0, 0}));
  must(entities.reparent(load, entities.root(), kiln::Keep::global_transform));
  must(entities.rename(load, "Cart"));
  expect(entities.name(load) == "Cart#2" && !entities.owner(load));
  must(entities.set_property(load, "Tint", kiln::Color{0, 0, 1, 1}));
  std::array<kiln::NamedProperty, 2> properties;
  expect(entities.properties(load, properties) == 1 && properties[0].name == "Tint");
  expect(kiln::name_of(properties[0].value.type()) == "color");
  must(entities.remove_child(load));
  must(entities.destroy(load));
  expect(!entities.alive(load) && entities.count() == 1);
}

void spawn_and_pool(kiln::World& world) {
  kiln::Prefabs prefabs = world.prefabs();
  Registrar registrar;
  prefabs.set_spawn_listener(&registrar);
  const std::byte payload[] = {std::byte{42}};
  const kiln::NamedProperty properties[] = {{"Sleepers", 9}};
  const kiln::Entity tent = must(prefabs.spawn({.prefab = "Tent",
                                                .type = "Coin",
                                                .net_id = 77,
                                                .payload = payload,
                                                .name = "Mine",
                                                .properties = properties}));
  prefabs.set_spawn_listener(nullptr);
  expect(registrar.last.entity == tent && registrar.last.payload[0] == payload[0]);
  expect(prefabs.find_by_net_id(77) == tent && prefabs.spawn_data(tent)->row.is<game::Item>());
  const kiln::Entity copy = must(prefabs.instantiate_packed(must(prefabs.pack(tent))));
  expect(world.entities().property(copy, "Sleepers") == 9);
  expect(!world.entities().in_tree(must(prefabs.instantiate("Camp"))));

  kiln::Pools pools = world.pools();
  must(pools.configure("Tent", {.preload = 2, .cap = 4}));
  must(pools.give_back(must(pools.take("Tent"))));
  must(pools.spawn({.prefab = "Tent"}));
  std::array<kiln::PoolStats, 1> stats;
  expect(pools.dump(stats) == 1 && stats[0].hits == 2 && stats[0].taken == 1);
  pools.clear();
}

}  // namespace

void play_scenes(const std::string& pack) {
  enter_level(pack);
  kiln::World world = world_with(pack);
  edit_tree(world.entities());
  spawn_and_pool(world);
}

}  // namespace frozen
