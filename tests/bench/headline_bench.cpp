// The headline figures for particles: what one costs in a frame, draw list included, with each
// instruction set, on two threads, in osgParticle, and in variations of each effect. The contenders
// take short turns, so that all meet the same machine, and a figure is the median of its turns.
#include <chrono>
#include <memory>
#include <vector>

#include "../support/rationed_allocator.h"
#include "harness.h"
#include "kiln/world.h"
#include "osg_peer.h"

namespace kiln::bench {
namespace {

constexpr std::string_view content = R"(
Fountain:
  Type: GameDataParticle
  Systems:
    jet:
      SimulationSpace: World
      MaxParticles: 110000
      Emission: {RateOverTime: 50000}
      Shape: {Type: Cone, Radius: 0.1, Angle: 25}
      StartSpeed: {Min: 5, Max: 10}
      StartLifetime: {Min: 1.5, Max: 2.5}
      GravityModifier: 1
      RotationOverLifetime: {Z: {Min: -170, Max: 170}}
      SizeOverLifetime: {Size: {Curve: [[0, 0.25], [0.35, 1], [1, 0.1]]}}
      ColorOverLifetime:
        Color: {Gradient: [[0, "#ffffff"], [0.25, "#a0d8ff"], [0.75, "#2060c0a0"], [1, "#10204000"]]}
Battle:
  Extends: Fountain
  Systems: {jet: {MaxParticles: 128, Emission: {RateOverTime: 50}}}
Storm:
  Extends: Fountain
  Systems:
    jet:
      LimitVelocityOverLifetime: {Drag: 0.5}
      Noise: {Frequency: 0.5, Strength: 1}
      Collision: {Planes: [{Position: [0, -1, 0]}], Bounce: 0.5}
Million:
  Extends: Fountain
  Systems: {jet: {MaxParticles: 1100000, Emission: {RateOverTime: 500000}}}

# Variations, which show that no figure hangs on one choice of values.
Local: {Extends: Fountain, Systems: {jet: {SimulationSpace: Local}}}
RandomStarts:
  Extends: Fountain
  Systems:
    jet:
      Shape: {Type: Sphere, Radius: 1}
      StartSize: {Min: 0.5, Max: 1}
      StartRotation: {Min: 0, Max: 360}
      StartColor: {Min: "#ff8000", Max: "#ffffff"}
MoreKeys:
  Extends: Fountain
  Systems:
    jet:
      SizeOverLifetime:
        Size: {Curve: [[0, 0.2], [0.1, 0.7], [0.3, 1], [0.5, 0.8], [0.6, 0.9], [1, 0.1]]}
      ColorOverLifetime:
        Color:
          Gradient: [[0, "#ffffff"], [0.1, "#e0f0ff"], [0.25, "#a0d8ff"], [0.5, "#60a0e0"],
                     [0.75, "#2060c0a0"], [1, "#10204000"]]
RoomyBattle: {Extends: Battle, Systems: {jet: {MaxParticles: 1000, SimulationSpace: Local}}}
DriftingStorm: {Extends: Storm, Systems: {jet: {Noise: {ScrollSpeed: 0.5}, Collision: {Dampen: 0.2}}}}
)";

struct Workload {
  const char* effect;
  std::size_t capacity;  ///< Its `MaxParticles`.
  PeerEffect peer;
  std::vector<const char*> variations;
};

const std::array<Workload, 4> workloads{{
    {"Fountain", 110'000, {1, 50'000, false}, {"Local", "RandomStarts", "MoreKeys"}},
    {"Battle", 128, {1000, 50, false}, {"RoomyBattle"}},
    {"Storm", 110'000, {1, 50'000, true}, {"DriftingStorm"}},
    {"Million", 1'100'000, {1, 500'000, false}, {}},
}};
constexpr double step_seconds = 1.0 / World::steps_per_second;
constexpr int settling_frames = 5 * World::steps_per_second / 2;  // The longest life.
constexpr int turns = 15;
constexpr std::chrono::milliseconds turn_length{10};

void start(World& world, const char* effect, int instances) {
  for (int instance = 0; instance < instances; ++instance) {
    check(world.effects().create(effect));
  }
}

std::size_t play_frame(World& world, double seconds = step_seconds) {
  world.step(seconds);
  return world.frame().particles.instances.size();
}

std::size_t settle(const PlayFrame& play) {
  for (int frame = 1; frame < settling_frames; ++frame) {
    play();
  }
  return play();
}

struct Contender {
  std::string name;
  PlayFrame play;
  std::vector<double> nanoseconds{};  ///< For a particle in a frame, in each turn.
};

/// Time is taken from the wall, so that two threads can be compared with one.
double time_turn(const PlayFrame& play) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point began = Clock::now();
  std::size_t particles = 0;
  while (particles == 0 || Clock::now() - began < turn_length) {
    particles += play();
  }
  const std::chrono::duration<double, std::nano> taken = Clock::now() - began;
  return taken.count() / static_cast<double>(particles);
}

void race(std::vector<Contender>& contenders) {
  for (int turn = 0; turn < turns; ++turn) {
    for (Contender& contender : contenders) {
      time_turn(contender.play);  // Brings its memory back into the caches.
      contender.nanoseconds.push_back(time_turn(contender.play));
    }
  }
  const auto median = [](Contender& contender) {
    std::ranges::sort(contender.nanoseconds);
    return contender.nanoseconds[turns / 2];
  };
  const double first = median(contenders[0]);
  for (Contender& contender : contenders) {
    const double own = median(contender);
    std::printf("  %-22s %7.2f ns %6.2f times as %s\n", contender.name.c_str(), own,
                std::max(own / first, first / own), own < first ? "fast" : "long");
  }
}

/// A settled effect in a world of its own.
PlayFrame play_with_kiln(const std::string& pack, const char* effect, int instances,
                         Jobs* jobs = nullptr, double frame_seconds = step_seconds) {
  const auto world = std::make_shared<World>(open_world(pack, {.jobs = jobs}));
  start(*world, effect, instances);
  PlayFrame play = [=] { return play_frame(*world, frame_seconds); };
  settle(play);
  return play;
}

void run(const Workload& workload, const std::string& pack, Jobs& two_threads) {
  const int instances = workload.peer.instances;
  test::RationedAllocator allocator;
  World alone = open_world(pack, {.allocator = &allocator});
  const std::size_t bytes_before = allocator.bytes_held;
  start(alone, workload.effect, instances);
  const std::size_t alive = settle([&] { return play_frame(alone); });
  const std::size_t records = instances * workload.capacity * sizeof(ParticleInstance);
  std::printf("%s: %d x %zu particles, %.1f bytes each besides the draw list\n", workload.effect,
              instances, alive / instances,
              static_cast<double>(allocator.bytes_held - bytes_before - records) /
                  static_cast<double>(alive));

  const InstructionSet best = alone.effects().instruction_set();
  const auto on_one_thread = [&](InstructionSet set) {
    return Contender{std::string(name_of(set)), [&alone, set] {
                       check(alone.effects().set_instruction_set(set));
                       return play_frame(alone);
                     }};
  };
  std::vector<Contender> contenders{
      on_one_thread(best),
      {"on two threads", play_with_kiln(pack, workload.effect, instances, &two_threads)},
      // A game's frames seldom fall on steps, so its records are interpolated.
      {"between steps",
       play_with_kiln(pack, workload.effect, instances, nullptr, step_seconds * 1.003)}};
  for (const char* variation : workload.variations) {
    contenders.push_back({variation, play_with_kiln(pack, variation, instances)});
  }
  for (const InstructionSet set : instruction_sets) {
    if (set != best && alone.effects().set_instruction_set(set)) {
      contenders.push_back(on_one_thread(set));
    }
  }
  if (PlayFrame peer = play_with_osg(workload.peer, step_seconds)) {
    settle(peer);
    contenders.push_back({"osgParticle", std::move(peer)});
  } else {
    std::puts("  osgParticle is left out: install libopenscenegraph-dev to compare with it");
  }
  race(contenders);
}

}  // namespace
}  // namespace kiln::bench

/// With arguments, it runs only the workloads that they name.
int main(int count, char** arguments) {
  using namespace kiln::bench;
  const std::vector<std::string_view> names(arguments + 1, arguments + count);
  for (const std::string_view name : names) {
    if (std::ranges::count(workloads, name, &Workload::effect) == 0) {
      std::fputs("usage: headline_bench [Fountain|Battle|Storm|Million]...\n", stderr);
      return 2;
    }
  }
  const Project project(content);
  const std::string pack = project.build();
  kiln::Result<kiln::ThreadPool> pool = require(kiln::ThreadPool::create(2));
  std::puts("A particle in a frame, draw list included, against the first of each list:");
  for (const Workload& workload : workloads) {
    if (names.empty() || std::ranges::count(names, workload.effect) > 0) {
      run(workload, pack, *pool);
    }
  }
}
