// The paths that use threads, with enough work for several, in one program for the `thread` preset.
// Those of the shared cache and the watch are in tests/pipelines/.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <atomic>
#include <thread>

#include "support/pack_files.h"
#include "tour.h"

namespace kiln::test {
namespace {

/// Runs a command with one thread and with several, which must print the same.
void check_alike(const Sandbox& project, const std::string& command,
                 std::vector<std::string> rest) {
  rest.insert(rest.end(), {"-j", "4"});
  const Outcome together = project.run(command, rest);
  REQUIRE_MESSAGE(together.status == 0, together.out, together.err);
  rest.back() = "1";
  CHECK(project.run(command, rest).out == together.out);
}

TEST_CASE("threads: commands give what they give alone") {
  constexpr std::string_view more = R"(
Storm:
  Type: GameDataParticle
  Systems:
    core: {MaxParticles: 20000, StartLifetime: 0.1, Emission: {Bursts: [{Count: 20000}]}, Shape: {},
           Collision: {Type: Planes, Planes: [{}]}, SubEmitters: [{Type: Death, System: puff}]}
    puff: {MaxParticles: 2000, Emission: {Bursts: [{Count: 1}]}}
    tail: {MaxParticles: 50, Emission: {RateOverTime: 200}, Trails: {}, Lights: {}}
Statue: {Type: GameDataActorModel, Model: Figure}
)";
  const ScenarioProject project(more);
  project.write("kiln.yaml",
                "Compression: Zstd\nSnapshots: {Rules: [{Times: [0.05], PictureWidth: 32},"
                " {Ids: [Storm, 'M*'], Skip: true}]}");
  for (int file = 0; file < 70; ++file) {
    const std::string id = fmt::format("M{}", file);
    project.write(id + ".tga", grey_image(static_cast<char>(file)));
    project.write(id + ".yaml", marker(id, file + 1) + plain_texture(id + "Skin", id + ".tga") +
                                    fmt::format("{0}Child: {{Extends: {0}}}", id));
  }
  REQUIRE(project.run("build", {"-j", "4"}).status == 0);
  project.write("M3.tga", grey_image('z'));
  REQUIRE(project.run("build", {"-j", "4"}).status == 0);
  check_alike(project, "dump", {});
  check_alike(project, "simulate", {"Storm", "--time", "0.15", "--instances", "3"});
  check_alike(project, "simulate", {"Drip", "--time", "0.3", "--instances", "200"});
  check_alike(project, "inspect", {"--html", "--thumbnails", "6"});
  check_alike(project, "preview",
              {"Statue", "-o", project.path(".it.gif"), "--size", "96x96", "--duration", "0.1"});
  REQUIRE(project.run("snapshot", {"--update", "--pictures", "-j", "4"}).status == 0);
  check_alike(project, "snapshot", {});
}

TEST_CASE("threads: others prepare while a world plays, reloads and defines effects") {
  const TourPacks packs;
  Result<ThreadPool> pool = ThreadPool::create(3);
  Tour tour(packs, system_allocator(), &*pool);
  for (const Tour::Act& act : tour.opening()) {
    REQUIRE(act.call());
  }
  std::atomic<int> failures = 0;
  const auto load = [&, content = tour.content()](const std::stop_token& stop) mutable {
    while (!stop.stop_requested()) {
      for (const char* id : {"Salute", "Cave", "Hero", "Boop", "Drip"}) {
        failures += content.prepare(id) ? 0 : 1;
        std::this_thread::yield();
      }
    }
  };
  std::array loaders{std::jthread(load), std::jthread(load)};
  for (int round = 0; round < 4; ++round) {
    for (const Tour::Act& act : tour.round()) {
      CHECK_MESSAGE(act.call(), act.name);
      tour.play_frame(1.0 / 60);
    }
  }
  loaders = {};
  CHECK(failures == 0);
}

}  // namespace
}  // namespace kiln::test
