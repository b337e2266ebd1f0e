// The headline figures for particles: what one costs in a frame, draw list included, with each
// instruction set, on two threads, and in osgParticle. The contenders take turns, so that all meet
// the same machine, and a figure is the quickest of its turns, since noise only ever adds.
#include <chrono>
#include <vector>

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
)";

struct Workload {
  const char* effect;
  std::size_t capacity;  ///< Its `MaxParticles`.
  PeerEffect peer;
};

constexpr std::array<Workload, 4> workloads{{{"Fountain", 110'000, {1, 50'000, false}},
                                             {"Battle", 128, {1000, 50, false}},
                                             {"Storm", 110'000, {1, 50'000, true}},
                                             {"Million", 1'100'000, {1, 500'000, false}}}};
constexpr double frame_seconds = 1.0 / World::steps_per_second;
constexpr int settling_frames = 3 * World::steps_per_second;
constexpr int turns = 20;
constexpr std::chrono::milliseconds turn_length{20};

class CountingAllocator final : public Allocator {
 public:
  void* allocate(std::size_t size, std::size_t alignment) override {
    used += size;
    return system_allocator().allocate(size, alignment);
  }
  void release(void* block, std::size_t size, std::size_t alignment) override {
    used -= size;
    system_allocator().release(block, size, alignment);
  }

  std::size_t used = 0;
};

World empty_world(const std::string& pack, const WorldOptions& options) {
  Result<World> world = require(World::create(options));
  static_cast<void>(require(world->content().mount(pack.c_str())));
  return std::move(*world);
}

void start(World& world, const Workload& workload) {
  for (int instance = 0; instance < workload.peer.instances; ++instance) {
    static_cast<void>(require(world.effects().create(workload.effect)));
  }
}

std::size_t play_frame(World& world) {
  world.step(frame_seconds);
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
  double nanoseconds = 1e9;  ///< For a particle in a frame.
};

/// Time is taken from the wall, so that two threads can be compared with one.
void take_turn(Contender& contender) {
  using Clock = std::chrono::steady_clock;
  contender.play();  // Brings its memory back into the caches.
  const Clock::time_point began = Clock::now();
  std::size_t particles = 0;
  while (particles == 0 || Clock::now() - began < turn_length) {
    particles += contender.play();
  }
  const std::chrono::duration<double, std::nano> taken = Clock::now() - began;
  contender.nanoseconds =
      std::min(contender.nanoseconds, taken.count() / static_cast<double>(particles));
}

void run(const Workload& workload, const std::string& pack, Jobs& two_threads) {
  CountingAllocator allocator;
  World alone = empty_world(pack, {.allocator = &allocator});
  const std::size_t bytes_before = allocator.used;
  start(alone, workload);
  const std::size_t alive = settle([&] { return play_frame(alone); });
  const std::size_t records =
      workload.peer.instances * workload.capacity * sizeof(ParticleInstance);
  std::printf(
      "%s: %d x %zu particles, %.1f bytes each besides the draw list\n", workload.effect,
      workload.peer.instances, alive / workload.peer.instances,
      static_cast<double>(allocator.used - bytes_before - records) / static_cast<double>(alive));

  const InstructionSet best = alone.effects().instruction_set();
  const auto on_one_thread = [&](InstructionSet set) {
    return Contender{std::string(name_of(set)), [&alone, set] {
                       static_cast<void>(require(alone.effects().set_instruction_set(set)));
                       return play_frame(alone);
                     }};
  };
  std::vector<Contender> contenders{on_one_thread(best)};
  World shared = empty_world(pack, {.jobs = &two_threads});
  start(shared, workload);
  contenders.push_back({contenders[0].name + ", 2 threads", [&] { return play_frame(shared); }});
  settle(contenders.back().play);
  for (const InstructionSet set : instruction_sets) {
    if (set != best && alone.effects().set_instruction_set(set)) {
      contenders.push_back(on_one_thread(set));
    }
  }
  if (PlayFrame peer = play_with_osg(workload.peer, frame_seconds)) {
    settle(peer);
    contenders.push_back({"osgParticle", std::move(peer)});
  } else {
    std::puts("  osgParticle is left out: install libopenscenegraph-dev to compare with it");
  }

  for (int turn = 0; turn < turns; ++turn) {
    std::ranges::for_each(contenders, take_turn);
  }
  for (const Contender& contender : contenders) {
    std::printf("  %-18s %7.2f ns  %6.2f times the first\n", contender.name.c_str(),
                contender.nanoseconds, contender.nanoseconds / contenders[0].nanoseconds);
  }
}

}  // namespace
}  // namespace kiln::bench

int main() {
  using namespace kiln::bench;
  const Project project(content);
  const std::string pack = project.build();
  kiln::Result<kiln::ThreadPool> pool = require(kiln::ThreadPool::create(2));
  std::puts("A particle in a frame, draw list included:");
  for (const Workload& workload : workloads) {
    run(workload, pack, *pool);
  }
}
