// The cost of mounting, polling and swapping the pack of a large project, while effects play.
// The floor maps the pack again and compares it with the old mapping: the least for a swap that
// trusts nothing, once everything is prepared.

#include <sys/mman.h>

#include <cstring>
#include <vector>

#include "harness.h"
#include "kiln/world.h"

namespace kiln::bench {
namespace {

/// A file of a real project holds about this much: an effect, and the actor that plays it.
constexpr int file_count = 10'000;
constexpr int live_count = 100;
constexpr int runs = 15;

std::string actor_id(int index) {
  return "Actor" + std::to_string(index);
}

std::string content_with(int first_size) {
  std::string content;
  for (int index = 0; index < file_count; ++index) {
    const std::string effect = "Effect" + std::to_string(index);
    content += effect + ": {Type: GameDataParticle, Systems: {a: {MaxParticles: 64, StartSize: " +
               std::to_string(index == 0 ? first_size : index) +
               ", Emission: {RateOverTime: 10}}}}\n" + actor_id(index) +
               ": {Type: GameDataActorParticle, Particle: " + effect + "}\n";
  }
  return content;
}

double floor_seconds(const std::string& first, const std::string& second) {
  const std::size_t size = std::filesystem::file_size(first);
  const auto map = [&](const std::string& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    void* bytes = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    close(descriptor);
    return bytes;
  };
  void* old = map(first);
  volatile int order = 0;
  const double seconds = least_seconds(runs, [&] {
    void* fresh = map(second);
    order = std::memcmp(old, fresh, size);
    munmap(fresh, size);
  });
  munmap(old, size);
  return seconds;
}

void run() {
  const Project projects[] = {Project(content_with(1)), Project(content_with(2))};
  const std::string builds[] = {projects[0].build(), projects[1].build()};
  const std::string live = builds[0] + ".live";
  int turn = 0;
  const auto deliver = [&] {
    std::filesystem::remove(live);
    std::filesystem::create_hard_link(builds[turn++ % 2], live);
  };
  deliver();

  World world = std::move(*require(World::create()));
  Content content = world.content();
  const auto report = [](const char* what, double seconds) {
    std::printf("%-44s %9.4f ms\n", what, seconds * 1e3);
  };
  std::printf("%d definitions in %ju bytes\n", 2 * file_count, std::filesystem::file_size(live));
  report("floor: map and compare", floor_seconds(builds[0], live));
  report("mount", least_seconds(
                      runs, [&] { (void)require(content.mount(live.c_str())); },
                      [&] { (void)require(content.unmount(live.c_str())); }));
  (void)require(content.mount(live.c_str()));
  report("files_changed", least_seconds(runs, [&] { content.files_changed(); }));

  const auto swap_seconds = [&] {
    return least_seconds(
        runs, [&] { (void)require(content.reload()); }, deliver);
  };
  for (int index = 0; index < live_count; ++index) {
    (void)require(world.actors().spawn(actor_id(index)));
  }
  world.step(0.25);
  deliver();
  report("swap, with 100 effects playing", swap_seconds());
  for (int index = 0; index < file_count; ++index) {
    (void)require(content.prepare(actor_id(index)));
  }
  report("swap, with every definition prepared too", swap_seconds());
}

}  // namespace
}  // namespace kiln::bench

int main() {
  kiln::bench::run();
}
