// What units cost: a frame of the starter sample's hero, who is animated and throws sparks from his
// sword, beside a frame of the same sparks with no actors; scopes at rest; and spawning.
#include <string>
#include <vector>

#include "harness.h"
#include "kiln/world.h"
#include "scaling.h"

namespace kiln::bench {
namespace {

constexpr std::string_view content = R"(
Plain: {Type: GameDataUnit, Model: Squire}
Spot: {Type: GameDataActorSite}
Post: {Type: GameDataUnit, ActorArray: [Spot]})";

constexpr double frame_seconds = 1.0 / World::steps_per_second;
/// The frames until the number of sparks is steady, and until all else is.
constexpr int with_sparks = 60;
constexpr int without_sparks = 2;
constexpr int runs = 10;

std::vector<Scope> spawn(World& world, Id id, std::size_t count) {
  std::vector<Scope> scopes;
  scopes.reserve(count);
  for (std::size_t index = 0; index < count; ++index) {
    const Vector3 position{static_cast<float>(index), 0, 0};
    scopes.push_back(*require(world.actors().spawn(id, {.transform = {position}})));
  }
  return scopes;
}

/// The seconds that `frame` takes once the world has settled.
template <class Frame>
double steady_seconds(int settling_frames, Frame frame) {
  for (int count = 0; count < settling_frames; ++count) {
    frame();
  }
  return least_seconds(runs, frame);
}

/// Every unit is moved in every frame, and the draw lists are written.
double walking(const std::string& pack, Id id, std::size_t count, int settling_frames) {
  World world = open_world(pack);
  const std::vector<Scope> scopes = spawn(world, id, count);
  float way = 0;
  return steady_seconds(settling_frames, [&] {
    way += 0.02F;
    for (const Scope scope : scopes) {
      const Vector3 position{static_cast<float>(scope.index), 0, way};
      check(world.entities().set_position(world.actors().entity(scope), position));
    }
    world.step(frame_seconds);
    world.frame();
  });
}

double sparks_alone(const std::string& pack, std::size_t count) {
  World world = open_world(pack);
  for (std::size_t index = 0; index < count; ++index) {
    check(world.effects().create("Sparks"));
  }
  return steady_seconds(with_sparks, [&] {
    world.step(frame_seconds);
    world.frame();
  });
}

/// Only the creating is timed.
double creating_sparks(const std::string& pack, std::size_t count) {
  World world = open_world(pack);
  check(world.effects().reserve(
      std::array{EffectQuota{"Sparks", static_cast<std::uint32_t>(count)}}));
  std::vector<Effect> effects(count);
  const auto create_all = [&] {
    for (Effect& effect : effects) {
      effect = *require(world.effects().create("Sparks"));
    }
  };
  return least_seconds(runs / 2, create_all, [&] {
    for (const Effect effect : effects) {
      world.effects().destroy(effect);
    }
  });
}

double resting(const std::string& pack, Id id, std::size_t count, bool server) {
  World world = open_world(pack, {.server = server});
  spawn(world, id, count);
  return steady_seconds(without_sparks, [&] { world.step(frame_seconds); });
}

/// Spawns and destroys `count`, once their memory is there.
double spawning(const std::string& pack, Id id, std::size_t count, bool server) {
  World world = open_world(pack, {.server = server});
  const auto live_and_die = [&] {
    for (const Scope scope : spawn(world, id, count)) {
      check(world.actors().destroy(scope));
    }
  };
  return least_seconds(runs / 2, live_and_die, [&] { world.step(frame_seconds); });
}

/// What the machine's caches alone make of the two sizes: a unit takes about 4 KB.
double floor_seconds(std::size_t count) {
  std::vector<std::array<std::uint64_t, 8>> lines(count * 64);
  return least_seconds(runs, [&] {
    for (std::array<std::uint64_t, 8>& line : lines) {
      ++line[0];
    }
    asm volatile("" : : "r"(lines.data()) : "memory");
  });
}

void measure(const ScalingTable& table) {
  const Project project(content);
  const std::string pack = project.build();
  constexpr std::size_t few = 1000;
  table.row("floor: changing 4 KB, in one flat array", few, floor_seconds);
  table.row("frame: walking, animated, with sparks", few,
            [&](std::size_t count) { return walking(pack, "Hero", count, with_sparks); });
  table.row("frame: walking, animated, no sparks", few,
            [&](std::size_t count) { return walking(pack, "Plain", count, without_sparks); });
  table.row("frame: walking, with only a site", few,
            [&](std::size_t count) { return walking(pack, "Post", count, without_sparks); });
  table.row("frame: the sparks, with no actors", few,
            [&](std::size_t count) { return sparks_alone(pack, count); });
  table.row("step: at rest, with only a site", few,
            [&](std::size_t count) { return resting(pack, "Post", count, false); });
  table.row("step: at rest, on a server", few,
            [&](std::size_t count) { return resting(pack, "Hero", count, true); });
  table.row("create: the sparks, reserved", few,
            [&](std::size_t count) { return creating_sparks(pack, count); });
  table.row("spawn and destroy: animated, with sparks", few,
            [&](std::size_t count) { return spawning(pack, "Hero", count, false); });
  table.row("spawn and destroy: with only a site", few,
            [&](std::size_t count) { return spawning(pack, "Post", count, false); });
  table.row("spawn and destroy: on a server", few,
            [&](std::size_t count) { return spawning(pack, "Hero", count, true); });
}

}  // namespace
}  // namespace kiln::bench

int main(int argc, char** argv) {
  kiln::bench::measure({argc, argv});
}
