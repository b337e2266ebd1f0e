#include <coroutine>
#include <memory>
#include <type_traits>
#include <utility>

#include "sequence/stage.h"

namespace kiln::test {
namespace {

SequenceTask record_end(SequenceRunner& runner, SequenceRun run, SequenceEnd& end) {
  end = co_await runner.end_of(run);
  co_return {};
}

SequenceTask play_through(Sequence sequence, SequenceRunner& runner,
                          std::shared_ptr<int> token = {}) {
  const Result<SequenceRun> run = runner.play(sequence);
  if (co_await runner.end_of(run.value_or({})) != SequenceEnd::completed) {
    co_return Status(ErrorCode::invalid_state, "it was cut short");
  }
  token.reset();
  co_return {};
}

SequenceTask play_twice(SequenceRunner& runner, Sequence sequence) {
  const Status first = co_await play_through(sequence, runner);
  if (!first) {
    co_return first;
  }
  co_return co_await play_through(sequence, runner);
}

/// An awaitable of the game's own. `Next` is what its `await_suspend` returns.
template <class Next>
struct Doorbell : std::suspend_always {
  Next await_suspend(std::coroutine_handle<> coroutine) {
    waiting = coroutine;
    if constexpr (std::is_same_v<Next, bool>) {
      return true;
    } else if constexpr (!std::is_void_v<Next>) {
      return std::noop_coroutine();
    }
  }
  void ring() { std::exchange(waiting, nullptr).resume(); }

  std::coroutine_handle<> waiting;
};

template <class Bell>
SequenceTask stop_on_ring(SequenceRunner& runner, SequenceStage& stage, Bell& bell,
                          const std::weak_ptr<int>& outer, bool waits_again) {
  co_await bell;
  runner.stop_all();
  stage.note(outer.expired() ? "dangling" : "on");
  if (waits_again) {
    co_await bell;
    stage.note("unreached");
  }
  co_return {};
}

template <class Bell>
SequenceTask await_stopper(SequenceRunner& runner, SequenceStage& stage, Bell& bell,
                           std::weak_ptr<int>& outer, bool waits_again) {
  const auto local = std::make_shared<int>();
  outer = local;
  const Status status = co_await stop_on_ring(runner, stage, bell, outer, waits_again);
  stage.note("unreached");
  co_return status;
}

struct TaskStage : SequenceStage {
  Sequence nap = granted(SequenceBuilder("nap").wait(1).on_completed(say("woke")).build());
  SequenceEnd end = SequenceEnd::failed;
};

TEST_CASE_FIXTURE(TaskStage, "a coroutine awaits a run, and learns how it ended") {
  const SequenceRun run = play(nap);
  const SequenceTask task = record_end(runner, run, end);
  CHECK_FALSE(task.done());
  SUBCASE("completed") {
    tick();
    CHECK(end == SequenceEnd::completed);
  }
  SUBCASE("stopped") {
    runner.stop(run);
    CHECK(end == SequenceEnd::stopped);
  }
  SUBCASE("with its runner, which the task outlives") {
    runner = granted(SequenceRunner::create());
    CHECK(end == SequenceEnd::runner_gone);
  }
  CHECK(task.done());
  CHECK(task.status());
}

TEST_CASE_FIXTURE(TaskStage, "awaiting a stale handle does not wait") {
  const SequenceRun run = play(nap);
  tick();
  CHECK(record_end(runner, run, end).done());
  CHECK(end == SequenceEnd::none);
}

TEST_CASE_FIXTURE(TaskStage, "a coroutine may be destroyed while it waits, and the others go on") {
  const SequenceRun run = play(nap);
  SequenceEnd unheard = SequenceEnd::none;
  const SequenceTask first = record_end(runner, run, end);
  SequenceTask second = record_end(runner, run, unheard);
  const SequenceTask third = record_end(runner, run, end);
  second = {};
  tick();
  CHECK(first.done());
  CHECK(third.done());
  CHECK(unheard == SequenceEnd::none);
}

TEST_CASE_FIXTURE(TaskStage, "a step waits for a task, which may await others") {
  play(SequenceBuilder("s")
           .wait_task("naps", [&](SequenceContext& run) { return play_twice(run.runner(), nap); })
           .act("a", say("a")));
  CHECK(tick().empty());
  CHECK(tick() == "woke");
  CHECK(tick() == "woke");
  CHECK(tick() == "a");
}

TEST_CASE_FIXTURE(TaskStage,
                  "a failed task cancels its run, and a cancelled run destroys its task") {
  const auto token = std::make_shared<int>();
  const SequenceRun run =
      play(SequenceBuilder("s")
               .wait_task("nap", [&] { return play_through(nap, runner, token); })
               .on_cancel(saying("clean")));
  SUBCASE("failed") {
    nap = {};
    CHECK(tick() == "[sequence `s`, step `nap`: it was cut short] clean");
  }
  SUBCASE("cancelled") {
    tick();
    CHECK(token.use_count() == 2);
    runner.stop(run);
    CHECK(tick() == "clean woke");
  }
  CHECK(token.use_count() == 1);
}

TEST_CASE_TEMPLATE("a task that stops the run that waits for it goes on until it waits or returns",
                   Next, void, bool, std::noop_coroutine_handle) {
  for (const bool waits_again : {false, true}) {
    SequenceStage stage;
    Doorbell<Next> bell;
    std::weak_ptr<int> outer;
    const auto start = [&] { return await_stopper(stage.runner, stage, bell, outer, waits_again); };
    stage.play(SequenceBuilder("s").wait_task("ring", start).on_cancel(stage.saying("clean")));
    CHECK(stage.tick().empty());
    bell.ring();
    CHECK(stage.heard() == "clean on");
    CHECK(outer.expired());
    CHECK_FALSE(bell.waiting);
  }
}

}  // namespace
}  // namespace kiln::test
