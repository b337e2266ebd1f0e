#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "kiln/jobs.h"
#include "kiln/world.h"
#include "math/vector.h"
#include "pack/hash.h"
#include "particles/pool.h"
#include "particles/random.h"
#include "random_project.h"
#include "support/sandbox.h"

namespace kiln::test {
namespace {

/// Runs the tasks last first, as no real pool would, to show any reliance on their order.
struct BackwardJobs final : Jobs {
  int batches = 0;

  void run(std::uint32_t count, Task task, void* context) override {
    ++batches;
    while (count-- > 0) {
      task(context, count);
    }
  }
};

struct Cast {
  std::vector<std::string> ids;
  int copies = 1;
};

/// The hashes of the state and of what is drawn, after half a second on the move.
std::pair<std::uint64_t, std::uint64_t> play(const std::string& pack, const Cast& cast,
                                             InstructionSet set, Jobs* jobs) {
  Result<World> world = World::create({.jobs = jobs});
  REQUIRE(world->content().mount(pack.c_str()).code() == ErrorCode::none);
  Effects effects = world->effects();
  REQUIRE(effects.set_instruction_set(set).code() == ErrorCode::none);
  REQUIRE(effects.set_viewpoint(Viewpoint{.position = {0, 1, 30}}).code() == ErrorCode::none);
  for (const std::string& id : cast.ids) {
    for (int copy = 0; copy < cast.copies; ++copy) {
      REQUIRE(std::string(effects.create(id).message()) == "");
    }
  }
  std::uint64_t drawn = 0;
  for (int frame = 1; frame <= 20; ++frame) {
    for (Effect effect = effects.next(); effect; effect = effects.next(effect)) {
      const Transform place{.position = {0.1F * static_cast<float>(frame), 0, 0}};
      REQUIRE(effects.set_transform(effect, place).code() == ErrorCode::none);
    }
    world->step(0.025);
    const std::span<const ParticleInstance> records = world->frame().particles.instances;
    drawn = hash_bytes(std::as_bytes(records), drawn);
    REQUIRE(std::ranges::all_of(records, [](const ParticleInstance& each) {
      return is_finite(each.position) && std::isfinite(each.size + each.rotation);
    }));
  }
  return {world->state_hash(), drawn};
}

struct RandomProject : Sandbox {
  RandomProject() {
    write_random_project(path());
    for (int index = 0; index < random_effect_count; ++index) {
      ids.push_back("Fx" + std::to_string(index));
    }
    pack = build();
  }

  std::vector<std::string> ids;
  std::string pack;
};

TEST_CASE("random effects give equal hashes on every instruction set") {
  const RandomProject project;
  for (const std::string& id : project.ids) {
    const auto expected = play(project.pack, {{id}}, InstructionSet::scalar, nullptr);
    for (const InstructionSet set : std::span(instruction_sets).subspan(1)) {
      if (is_available(set)) {
        CHECK_MESSAGE((play(project.pack, {{id}}, set, nullptr) == expected), id, " with ",
                      std::string(name_of(set)));
      }
    }
  }
}

TEST_CASE("random effects, and a huge one, give equal hashes with any number of threads") {
  const RandomProject project;
  const InstructionSet set = best_instruction_set();
  for (const Cast& cast : {Cast{project.ids, 3}, Cast{{"Huge", "Fx0"}}}) {
    const auto expected = play(project.pack, cast, set, nullptr);
    BackwardJobs backward;
    CHECK((play(project.pack, cast, set, &backward) == expected));
    CHECK(backward.batches > 20);
    for (const std::uint32_t threads : {1, 2, 5}) {
      Result<ThreadPool> pool = ThreadPool::create(threads);
      CHECK_MESSAGE((play(project.pack, cast, set, &*pool) == expected), threads, " threads");
    }
  }
}

TEST_CASE("threads remove the dead as one thread does, however many die") {
  using particles::stream::seed;
  constexpr std::uint32_t count = 100'003;
  particles::Layout layout;
  Array<std::byte, 64> memory(system_allocator());
  REQUIRE(memory.resize(particles::Pool::bytes_for(layout, count)));
  for (const std::uint32_t first : {0, 777}) {
    for (const std::uint32_t percent : {0, 1, 30, 99, 100}) {
      particles::Pool pool(memory.data(), layout, count);
      pool.make_way(count);
      pool.alive = count;
      std::vector<float> expected(count);
      std::iota(expected.begin(), expected.end(), 0.0F);
      std::ranges::copy(expected, pool[seed]);
      std::fill_n(pool.dead, (count + 63) / 64, 0);
      for (std::uint32_t bit = count - first; bit-- > 0;) {
        if (particles::scramble(bit) % 100 < percent) {
          pool.dead[bit / 64] |= std::uint64_t{1} << bit % 64;
          expected[first + bit] = expected.back();
          expected.pop_back();
        }
      }
      BackwardJobs backward;
      pool.reap(first, &backward);
      CHECK_MESSAGE(std::ranges::equal(std::span(pool[seed], pool.alive), expected), percent, "%");
      CHECK((backward.batches > 0) == (percent < 50));
    }
  }
}

TEST_CASE("a pool runs each task of each batch once") {
  CHECK(ThreadPool::create(0).code() == ErrorCode::invalid_argument);
  Result<ThreadPool> pool = ThreadPool::create(4);
  std::vector<int> runs(50);
  for (std::uint32_t batch = 0; batch < 2000; ++batch) {
    pool->run(
        batch % 50, [](void* counts, std::uint32_t index) { ++static_cast<int*>(counts)[index]; },
        runs.data());
  }
  for (int index = 0; index < 50; ++index) {
    CHECK(runs[index] == 40 * (49 - index));
  }
}

}  // namespace
}  // namespace kiln::test
