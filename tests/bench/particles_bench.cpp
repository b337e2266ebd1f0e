// What a particle costs in a frame, with each instruction set that the machine has, and with the
// best on two threads. A figure is the least time of several batches of frames, since noise only
// ever adds.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "kiln/world.h"

namespace {

struct Workload {
  const char* effect;
  int instances;
};

constexpr std::array<Workload, 4> workloads{
    {{"Geyser", 1}, {"Skirmish", 1000}, {"Gale", 1}, {"Fireworks", 1}}};
constexpr double frame_seconds = 1.0 / kiln::World::steps_per_second;
constexpr int settling_frames = 240;
constexpr int batches = 10;
constexpr int frames_per_batch = 20;

template <class Outcome>
void require(const Outcome& outcome) {
  if (!outcome) {
    std::fprintf(stderr, "%s\n", outcome.message());
    std::exit(EXIT_FAILURE);
  }
}

/// Nanoseconds a particle a frame, draw list included.
double measure(kiln::World& world) {
  double least = 1e9;
  for (int batch = 0; batch < batches; ++batch) {
    std::size_t drawn = 0;
    const auto start = std::chrono::steady_clock::now();
    for (int frame = 0; frame < frames_per_batch; ++frame) {
      world.step(frame_seconds);
      drawn += world.frame().particles.instances.size();
    }
    const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
    least = std::min(least, taken.count() / static_cast<double>(drawn));
  }
  return least;
}

kiln::Result<kiln::World> settled_world(const Workload& workload, kiln::Jobs* jobs) {
  kiln::Result<kiln::World> world = kiln::World::create({.jobs = jobs});
  require(world);
  require(world->content().mount(KILN_BENCH_PACK));
  for (int instance = 0; instance < workload.instances; ++instance) {
    require(world->effects().create(workload.effect));
  }
  for (int frame = 0; frame < settling_frames; ++frame) {
    world->step(frame_seconds);
  }
  return world;
}

void run(const Workload& workload) {
  kiln::Result<kiln::World> world = settled_world(workload, nullptr);
  std::printf("%-10s %7zu particles", workload.effect, world->frame().particles.instances.size());
  for (const kiln::InstructionSet set : kiln::instruction_sets) {
    if (world->effects().set_instruction_set(set)) {
      std::printf("  %s %6.2f", std::string(name_of(set)).c_str(), measure(*world));
    }
  }
  kiln::Result<kiln::ThreadPool> pool = kiln::ThreadPool::create(2);
  require(pool);
  std::printf("  two threads %6.2f\n", measure(*settled_world(workload, &*pool)));
}

}  // namespace

int main() {
  std::puts("Nanoseconds a particle a frame, draw list included:");
  for (const Workload& workload : workloads) {
    run(workload);
  }
}
