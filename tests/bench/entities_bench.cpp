// What entities cost: spawning, spawning from a pool, moving, stepping and freeing, at two sizes.
// The floor for a move is the same arithmetic over flat arrays.
#include <vector>

#include "harness.h"
#include "kiln/behaviour.h"
#include "kiln/pools.h"
#include "kiln/world.h"

namespace kiln::bench {
namespace {

constexpr std::string_view crates_and_soldiers = R"(
Crate:
  Type: GameDataPrefab
  Root:
    Properties: {Health: 10}
    Behaviours: {Body: {}}
    Children: {Lid: {Position: [0, 1, 0]}, Lock: {Position: [0, 0, 1]}, Label: {}}
Soldier: {Type: GameDataPrefab, Root: {Unit: Hero}}
)";
constexpr int runs = 7;
constexpr double frame_seconds = 1.0 / World::steps_per_second;

struct Counter final : Behaviour {
  void physics_step(double seconds) override { total += seconds; }
  double total = 0;
};

void print(const char* what, std::size_t count, double seconds) {
  std::printf("%-44s %7zu %10.1f ns each\n", what, count,
              seconds * 1e9 / static_cast<double>(count));
}

World open(const std::string& pack) {
  Result<World> world = require(World::create());
  static_cast<void>(require(world->content().mount(pack.c_str())));
  return std::move(*world);
}

void measure_spawns(const std::string& pack, const char* prefab, std::uint32_t count) {
  World world = open(pack);
  std::vector<Entity> live(count);
  const std::string name = prefab;
  const auto spawn_all = [&](auto source) {
    for (Entity& entity : live) {
      entity = *require(source.spawn({.prefab = prefab}));
    }
  };
  print(("spawn " + name).c_str(), count,
        least_seconds(
            runs, [&] { spawn_all(world.prefabs()); },
            [&] {
              for (const Entity entity : live) {
                static_cast<void>(world.actors().destroy(world.actors().scope_of(entity)));
                static_cast<void>(world.entities().destroy(entity));
              }
              world.step(0);
            }));
  static_cast<void>(require(world.pools().configure(prefab, {.preload = count, .cap = count})));
  const auto take = [&] { spawn_all(world.pools()); };
  const auto give_back = [&] {
    for (const Entity entity : live) {
      static_cast<void>(require(world.pools().give_back(entity)));
    }
    world.step(0);
  };
  print(("spawn " + name + " from a pool").c_str(), count, least_seconds(runs, take, give_back));
  take();
  print(("return " + name + " to it").c_str(), count, least_seconds(runs, give_back, take));
}

Vector3 transformed(const Matrix& m, Vector3 v, float w) {
  return {m.x.x * v.x + m.y.x * v.y + m.z.x * v.z + m.origin.x * w,
          m.x.y * v.x + m.y.y * v.y + m.z.y * v.z + m.origin.y * w,
          m.x.z * v.x + m.y.z * v.y + m.z.z * v.z + m.origin.z * w};
}

void measure_floor(std::size_t count) {
  std::vector<Matrix> locals(count);
  std::vector<Matrix> globals(count);
  print("floor: a matrix product, in flat arrays", count, least_seconds(runs, [&] {
          for (std::size_t at = 0; at < count; ++at) {
            const Matrix above = globals[at / 4 * 4];
            const Matrix& own = locals[at];
            globals[at] = {transformed(above, own.x, 0), transformed(above, own.y, 0),
                           transformed(above, own.z, 0), transformed(above, own.origin, 1)};
          }
        }));
}

void measure_tree(const std::string& pack, std::size_t count) {
  World world = open(pack);
  Entities entities = world.entities();
  std::vector<Entity> crates(count / 4);
  std::vector<Entity> all;
  for (Entity& crate : crates) {
    crate = *require(world.prefabs().spawn({.prefab = "Crate"}));
    all.insert(all.end(), {crate, entities.find("Lid", crate), entities.find("Lock", crate),
                           entities.find("Label", crate)});
  }
  float x = 0;
  print("move, and read the global transform", count, least_seconds(runs, [&] {
          for (const Entity crate : crates) {
            static_cast<void>(entities.set_position(crate, {++x, 0, 0}));
          }
          for (const Entity entity : all) {
            static_cast<void>(entities.global_transform(entity));
          }
        }));
  measure_floor(count);
  constexpr int frames = 1000;
  print("a frame in which all of those rest", frames, least_seconds(runs, [&] {
          for (int frame = 0; frame < frames; ++frame) {
            world.step(frame_seconds);
          }
        }));
  static_cast<void>(require(entities.register_behaviour<Counter>("Counter")));
  for (const Entity entity : all) {
    static_cast<void>(require(entities.add_behaviour(entity, "Counter")));
  }
  print("step a behaviour", count, least_seconds(runs, [&] { world.step(frame_seconds); }));
  print("rename among siblings", crates.size(), least_seconds(runs, [&] {
          const char* name = entities.name(crates[0]) == "Box" ? "Chest" : "Box";
          for (const Entity crate : crates) {
            static_cast<void>(entities.rename(crate, name));
          }
        }));
  print("free", count, least_seconds(1, [&] {
          for (const Entity crate : crates) {
            static_cast<void>(entities.queue_free(crate));
          }
          world.step(0);
        }));
}

}  // namespace
}  // namespace kiln::bench

int main() {
  const kiln::bench::Project project(kiln::bench::crates_and_soldiers);
  const std::string pack = project.build();
  for (const std::uint32_t count : {10'000, 100'000}) {
    kiln::bench::measure_spawns(pack, "Crate", count / 4);
    kiln::bench::measure_spawns(pack, "Soldier", count / 100);
    kiln::bench::measure_tree(pack, count);
  }
}
