// What units cost: a frame of the starter sample's hero, who is animated and throws sparks from his
// sword, beside a frame of the same sparks with no actors; scopes at rest; and spawning.
#include <cstdio>
#include <string>
#include <vector>

#include "harness.h"
#include "kiln/world.h"

namespace {

using kiln::bench::least_seconds;
using kiln::bench::require;

constexpr std::string_view content = R"(
Plain: {Type: GameDataUnit, Model: Squire}
Spot: {Type: GameDataActorSite}
Post: {Type: GameDataUnit, ActorArray: [Spot]})";

constexpr double frame_seconds = 1.0 / kiln::World::steps_per_second;
constexpr int settling_frames = 60;
constexpr int runs = 20;

kiln::World open_world(const std::string& pack, bool server = false) {
  kiln::World world = std::move(*require(kiln::World::create({.server = server})));
  static_cast<void>(require(world.content().mount(pack.c_str())));
  return world;
}

std::vector<kiln::Scope> spawn(kiln::World& world, kiln::Id id, int count) {
  std::vector<kiln::Scope> scopes;
  scopes.reserve(static_cast<std::size_t>(count));
  for (int index = 0; index < count; ++index) {
    const kiln::Vector3 position{static_cast<float>(index), 0, 0};
    scopes.push_back(*require(world.actors().spawn(id, {.transform = {position}})));
  }
  return scopes;
}

/// The milliseconds that `frame` takes once the world has settled.
template <class Frame>
double steady_milliseconds(Frame frame) {
  for (int count = 0; count < settling_frames; ++count) {
    frame();
  }
  return least_seconds(runs, frame) * 1e3;
}

/// Every unit is moved in every frame, and the draw lists are written.
double walking(const std::string& pack, kiln::Id id, int count) {
  kiln::World world = open_world(pack);
  const std::vector<kiln::Scope> scopes = spawn(world, id, count);
  float way = 0;
  return steady_milliseconds([&] {
    way += 0.02F;
    for (const kiln::Scope scope : scopes) {
      const kiln::Vector3 position{static_cast<float>(scope.index), 0, way};
      static_cast<void>(
          require(world.entities().set_position(world.actors().entity(scope), position)));
    }
    world.step(frame_seconds);
    world.frame();
  });
}

double sparks_alone(const std::string& pack, int count) {
  kiln::World world = open_world(pack);
  for (int index = 0; index < count; ++index) {
    static_cast<void>(require(world.effects().create("Sparks")));
  }
  return steady_milliseconds([&] {
    world.step(frame_seconds);
    world.frame();
  });
}

double resting(const std::string& pack, kiln::Id id, int count, bool server) {
  kiln::World world = open_world(pack, server);
  spawn(world, id, count);
  return steady_milliseconds([&] { world.step(frame_seconds); });
}

/// The milliseconds that it takes to spawn and destroy `count`, once their memory is there.
double spawning(const std::string& pack, kiln::Id id, int count, bool server) {
  kiln::World world = open_world(pack, server);
  const auto live_and_die = [&] {
    for (const kiln::Scope scope : spawn(world, id, count)) {
      static_cast<void>(require(world.actors().destroy(scope)));
    }
  };
  return least_seconds(runs / 2, live_and_die, [&] { world.step(frame_seconds); }) * 1e3;
}

template <class Measure>
void report(const char* what, Measure measure) {
  const double few = measure(1'000);
  const double many = measure(10'000);
  std::printf("%-46s %9.4f %9.4f %6.1f\n", what, few, many, many / few);
}

}  // namespace

int main() {
  const kiln::bench::Project project(content);
  const std::string pack = project.build();
  std::printf("%-46s %9s %9s %6s\n", "Milliseconds", "1,000", "10,000", "ratio");
  report("A frame: walking, animated, with sparks",
         [&](int count) { return walking(pack, "Hero", count); });
  report("A frame: walking, animated", [&](int count) { return walking(pack, "Plain", count); });
  report("A frame: walking, with only a site",
         [&](int count) { return walking(pack, "Post", count); });
  report("A frame: the sparks, with no actors",
         [&](int count) { return sparks_alone(pack, count); });
  report("A step: at rest, with only a site",
         [&](int count) { return resting(pack, "Post", count, false); });
  report("A step: at rest, on a server",
         [&](int count) { return resting(pack, "Hero", count, true); });
  report("Spawn and destroy: animated, with sparks",
         [&](int count) { return spawning(pack, "Hero", count, false); });
  report("Spawn and destroy: with only a site",
         [&](int count) { return spawning(pack, "Post", count, false); });
  report("Spawn and destroy: on a server",
         [&](int count) { return spawning(pack, "Hero", count, true); });
}
