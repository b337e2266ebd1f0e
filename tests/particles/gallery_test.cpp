#include <doctest/doctest.h>

#include "kiln/jobs.h"
#include "kiln/world.h"
#include "stage.h"
#include "support/sandbox.h"

namespace kiln::test {
namespace {

struct Gallery : Sandbox {
  Gallery() { copy_from_source("samples/gallery"); }
};

constexpr const char* effects[] = {"Fire",      "Smoke",      "Explosion", "Rain",
                                   "Fireworks", "MagicTrail", "Lightning", "EnchantedSquire"};

TEST_CASE("every system of the gallery emits, and plays as recorded") {
  const Gallery gallery;
  const std::string pack = gallery.build();
  std::string record;
  for (const std::string id : effects) {
    const Json report =
        run_kiln({"simulate", pack, id, "--time", "2", "--velocity", "1,0,0", "--format", "json"})
            .json();
    record += id + ' ' + report["hash"].text() + '\n';
    for (const std::string& system : report["systems"].keys()) {
      CHECK_MESSAGE(report["systems"][system]["emitted"].number() > 0, id, "/", system);
    }
  }
  check_golden("particles/gallery.hash", record);
}

TEST_CASE("a steady frame of the whole gallery allocates nothing") {
  const Gallery gallery;
  RationedAllocator allocator;
  Result<ThreadPool> pool = ThreadPool::create(3, allocator);
  Result<World> world = World::create({.allocator = &allocator, .jobs = &*pool});
  REQUIRE(world->content().mount(gallery.build().c_str()).code() == ErrorCode::none);
  REQUIRE(world->effects().set_viewpoint(Viewpoint{.position = {0, 2, 12}}).code() ==
          ErrorCode::none);
  for (int copy = 0; copy < 12; ++copy) {
    for (const char* id : std::span(effects).first(7)) {
      REQUIRE(world->effects().create(id).code() == ErrorCode::none);
    }
  }
  REQUIRE(world->actors().spawn("EnchantedSquire").code() == ErrorCode::none);
  world->step(0.02);
  world->frame();
  const std::size_t before = allocator.allocations;
  std::size_t drawn = 0;
  for (int frame = 0; frame < 150; ++frame) {
    world->step(0.02);
    drawn = world->frame().particles.instances.size();
  }
  CHECK(drawn > 10'000);
  CHECK(allocator.allocations == before);
}

}  // namespace
}  // namespace kiln::test
