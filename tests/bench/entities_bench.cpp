// What entities cost: spawning, spawning from a pool, moving, stepping, freeing, and deep chains.
// The floor for a move is the same arithmetic over flat arrays.
#include <vector>

#include "harness.h"
#include "kiln/behaviour.h"
#include "kiln/pools.h"
#include "kiln/world.h"
#include "scaling.h"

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

/// Once their memory is there.
double spawning(const std::string& pack, const char* prefab, std::size_t count) {
  World world = open_world(pack);
  std::vector<Entity> live(count);
  const auto spawn_all = [&] {
    for (Entity& entity : live) {
      entity = *require(world.prefabs().spawn({.prefab = prefab}));
    }
  };
  return least_seconds(runs, spawn_all, [&] {
    for (const Entity entity : live) {
      static_cast<void>(world.actors().destroy(world.actors().scope_of(entity)));
      static_cast<void>(world.entities().destroy(entity));
    }
    world.step(0);
  });
}

enum class Way : std::uint8_t { out, back };

double pooling(const std::string& pack, const char* prefab, std::size_t count, Way timed) {
  World world = open_world(pack);
  std::vector<Entity> live(count);
  const auto size = static_cast<std::uint32_t>(count);
  check(world.pools().configure(prefab, {.preload = size, .cap = size}));
  const auto take = [&] {
    for (Entity& entity : live) {
      entity = *require(world.pools().spawn({.prefab = prefab}));
    }
  };
  const auto give_back = [&] {
    for (const Entity entity : live) {
      check(world.pools().give_back(entity));
    }
    world.step(0);
  };
  if (timed == Way::out) {
    return least_seconds(runs, take, give_back);
  }
  take();
  return least_seconds(runs, give_back, take);
}

Vector3 transformed(const Matrix& m, Vector3 v, float w) {
  return {m.x.x * v.x + m.y.x * v.y + m.z.x * v.z + m.origin.x * w,
          m.x.y * v.x + m.y.y * v.y + m.z.y * v.z + m.origin.y * w,
          m.x.z * v.x + m.y.z * v.y + m.z.z * v.z + m.origin.z * w};
}

double floor_seconds(std::size_t count) {
  std::vector<Matrix> locals(count);
  std::vector<Matrix> globals(count);
  return least_seconds(runs, [&] {
    for (std::size_t at = 0; at < count; ++at) {
      const Matrix above = globals[at / 4 * 4];
      const Matrix& own = locals[at];
      globals[at] = {transformed(above, own.x, 0), transformed(above, own.y, 0),
                     transformed(above, own.z, 0), transformed(above, own.origin, 1)};
    }
  });
}

/// A world of `count` entities, in crates of four.
class Yard {
 public:
  Yard(const std::string& pack, std::size_t count) : world_(open_world(pack)), crates_(count / 4) {
    fill();
  }

  double moving() {
    float x = 0;
    return least_seconds(runs, [&] {
      for (const Entity crate : crates_) {
        static_cast<void>(entities_.set_position(crate, {++x, 0, 0}));
      }
      for (const Entity entity : all_) {
        static_cast<void>(entities_.global_transform(entity));
      }
    });
  }
  double resting() {
    return least_seconds(runs, [&] { world_.step(frame_seconds); });
  }
  double stepping() {
    check(entities_.register_behaviour<Counter>("Counter"));
    for (const Entity entity : all_) {
      check(entities_.add_behaviour(entity, "Counter"));
    }
    return resting();
  }
  double renaming() {
    return least_seconds(runs, [&] {
      const char* name = entities_.name(crates_[0]) == "Box" ? "Chest" : "Box";
      for (const Entity crate : crates_) {
        check(entities_.rename(crate, name));
      }
    });
  }
  double freeing() {
    const auto free_all = [&] {
      for (const Entity crate : crates_) {
        check(entities_.queue_free(crate));
      }
      world_.step(0);
    };
    return least_seconds(runs, free_all, [&] { fill(); });
  }

 private:
  void fill() {
    all_.clear();
    for (Entity& crate : crates_) {
      crate = *require(world_.prefabs().spawn({.prefab = "Crate"}));
      all_.insert(all_.end(), {crate, entities_.find("Lid", crate), entities_.find("Lock", crate),
                               entities_.find("Label", crate)});
    }
    world_.step(0);
  }

  World world_;
  Entities entities_ = world_.entities();
  std::vector<Entity> crates_;
  std::vector<Entity> all_;
};

/// Each link hangs from the one before, is owned by the first, and asks for its spawn data.
double chaining(const std::string& pack, std::size_t count) {
  World world = open_world(pack);
  Entity top;
  const auto build = [&] {
    Entity last = top = *require(world.prefabs().spawn({.prefab = "Crate"}));
    for (std::size_t made = 0; made < count; ++made) {
      last = *require(world.entities().create("Link", {}, last));
      check(world.entities().set_owner(last, top));
      static_cast<void>(world.prefabs().spawn_data(last));
    }
  };
  return least_seconds(runs, build, [&] {
    check(world.entities().destroy(top));
    world.step(0);
  });
}

void measure(const ScalingTable& table) {
  const Project project(crates_and_soldiers);
  const std::string pack = project.build();
  for (const auto& [prefab, few] : {std::pair{"Crate", 2500}, {"Soldier", 1000}}) {
    const auto name = [id = prefab](const char* what) { return std::string(what) + ": " + id; };
    table.row(name("spawn"), few,
              [&, id = prefab](std::size_t count) { return spawning(pack, id, count); });
    table.row(name("spawn from a pool"), few,
              [&, id = prefab](std::size_t count) { return pooling(pack, id, count, Way::out); });
    table.row(name("return to a pool"), few,
              [&, id = prefab](std::size_t count) { return pooling(pack, id, count, Way::back); });
  }
  constexpr std::size_t few = 10'000;
  table.row("floor: a matrix product, in flat arrays", few, floor_seconds);
  for (const auto& [name, work] : {std::pair{"move, and read the global transform", &Yard::moving},
                                   {"a frame in which all rest", &Yard::resting},
                                   {"step a behaviour", &Yard::stepping},
                                   {"rename a quarter, among their siblings", &Yard::renaming},
                                   {"free", &Yard::freeing}}) {
    table.row(name, few, [&, timed = work](std::size_t count) {
      Yard yard(pack, count);
      return (yard.*timed)();
    });
  }
  table.row("a chain: create, set the owner, read spawn data", few,
            [&](std::size_t count) { return chaining(pack, count); });
}

}  // namespace
}  // namespace kiln::bench

int main(int argc, char** argv) {
  kiln::bench::measure({argc, argv});
}
