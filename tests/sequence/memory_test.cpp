#include "sequence/stage.h"
#include "support/rationed_allocator.h"

namespace kiln::test {
namespace {

struct Chime {};

SequenceTask outwait(SequenceRunner& runner, SequenceRun run) {
  co_await runner.end_of(run);
  co_return {};
}

/// Uses each part of the engine that takes memory.
Result<Sequence> busy_sequence(Allocator& allocator, int& ends) {
  const Result<Sequence> inner =
      SequenceBuilder("inner", Concurrency::free, allocator).keeps<int>().wait(0.2).build();
  if (!inner) {
    return inner.status();
  }
  return SequenceBuilder("outer", Concurrency::replace_per_source, allocator)
      .parallel("all",
                [&](SequenceBuilder& steps) {
                  steps.sequence(*inner)
                      .tween("tween", 0.3, [](float) {})
                      .wait_task("task", [nap = *inner](SequenceContext& run) {
                        return outwait(run.runner(), run.runner().play(nap).value_or({}));
                      });
                })
      .wait_until(
          "timeout", [] { return false; }, 0.1)
      .repeat("twice", 2, [](SequenceBuilder& steps) { steps.publish(Chime{}); })
      .on_cancel([&](SequenceBuilder& steps) { steps.act("count", [&] { ++ends; }); })
      .on_completed([&] { ++ends; })
      .build();
}

TEST_CASE("a steady tick allocates nothing, though runs begin, end and are replaced in it") {
  RationedAllocator allocator;
  int ends = 0;
  SequenceRunner runner = granted(SequenceRunner::create(allocator));
  const Sequence sequence = granted(busy_sequence(allocator, ends));
  int sources[7] = {};
  int turn = 0;
  const Subscription binding = granted(runner.bind<Chime>(
      runner.events(), sequence, [&](const Chime&) { return &sources[turn++ % 7]; }));
  REQUIRE(runner.play(sequence));
  const auto play_on = [&] {
    for (int count = 0; count < 300; ++count) {
      runner.tick(0.1);
    }
  };
  play_on();
  const std::size_t allocations = allocator.allocations;
  ends = 0;
  play_on();
  CHECK(ends > 100);
  CHECK(allocator.allocations == allocations);
}

TEST_CASE("any allocation may be refused: nothing leaks, and each run that began ends once") {
  for (std::size_t allowed = 0;; ++allowed) {
    RationedAllocator allocator;
    allocator.allowed = allowed;
    int ends = 0;
    int played = 0;
    {
      Result<SequenceRunner> runner = SequenceRunner::create(allocator);
      const Result<Sequence> sequence = busy_sequence(allocator, ends);
      CHECK((sequence || sequence.code() == ErrorCode::out_of_memory));
      if (runner && sequence) {
        const auto token = runner->events().subscribe<Chime>([](const Chime&) {});
        for (int* source : {&ends, &played, &ends}) {
          const std::size_t before = runner->count();
          const Result<SequenceRun> run = runner->play(*sequence, source);
          CHECK((run || runner->count() == before));
          played += run ? 1 : 0;
          runner->tick(0.2);
        }
      }
    }
    CHECK(ends == played);
    CHECK(allocator.bytes_held == 0);
    if (allocator.allocations < allowed) {
      CHECK(played == 3);
      break;
    }
  }
}

}  // namespace
}  // namespace kiln::test
