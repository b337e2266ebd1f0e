#include <set>

#include "kiln/handles.h"
#include "sequence/stage.h"

namespace kiln::test {
namespace {

std::string spelling(SequenceEnd end) {
  const char* const names[] = {"none",   "completed",   "stopped",    "replaced",
                               "failed", "source_gone", "runner_gone"};
  return names[static_cast<int>(end)];
}

struct EndingStage : SequenceStage {
  /// Gives a sequence clean-up and callbacks that are noted.
  Sequence watched(SequenceBuilder& builder) {
    const auto ended = [this](SequenceContext& run) {
      note(std::string(run.sequence()) + ":" + spelling(run.end()));
    };
    return granted(
        builder.on_cancelled(ended).on_completed(ended).on_cancel(saying("clean")).build());
  }
  Sequence sleeper(const char* name, Concurrency concurrency = Concurrency::free) {
    return watched(SequenceBuilder(name, concurrency).wait(2));
  }

  int first = 0;
  int second = 0;
};

TEST_CASE_FIXTURE(EndingStage, "a run that completes does not clean up") {
  const SequenceRun run = play(sleeper("s"));
  CHECK(tick(2) == "s:completed");
  CHECK_FALSE(runner.stop(run));
  CHECK(heard().empty());
}

TEST_CASE_FIXTURE(EndingStage, "stopping cleans up at once and once, and then calls back") {
  const SequenceRun run = play(sleeper("s"));
  SUBCASE("before its first tick") {}
  SUBCASE("later") {
    tick();
  }
  CHECK(runner.stop(run));
  CHECK(heard() == "clean s:stopped");
  CHECK_FALSE(runner.stop(run));
  CHECK_FALSE(runner.stop({}));
  CHECK(tick(9).empty());
}

TEST_CASE_FIXTURE(EndingStage, "stopping all goes oldest first") {
  play(sleeper("a"));
  play(sleeper("b"));
  runner.stop_all();
  CHECK(heard() == "clean a:stopped clean b:stopped");
  CHECK(runner.count() == 0);
}

TEST_CASE_FIXTURE(EndingStage, "free runs of one source go side by side") {
  const Sequence sequence = sleeper("s");
  play(sequence, &first);
  play(sequence, &first);
  CHECK(tick(2) == "s:completed s:completed");
}

TEST_CASE_FIXTURE(EndingStage, "rejecting goes by definition and source") {
  const Sequence sequence = sleeper("s", Concurrency::reject_per_source);
  CHECK(play(sequence, &first));
  CHECK_FALSE(play(sequence, &first));
  CHECK(play(sequence, &second));
  CHECK(play(sleeper("s", Concurrency::reject_per_source), &first));
  CHECK(play(sequence, Entity{1, 1}));
  CHECK(play(sequence, Actor{1, 1}));
  CHECK(play(sequence));
  CHECK_FALSE(play(sequence, Entity{}));
  CHECK(heard().empty());
  tick(2);
  CHECK(play(sequence, &first));
}

TEST_CASE_FIXTURE(EndingStage, "replacing cleans up the old run of that source") {
  const Sequence sequence = sleeper("s", Concurrency::replace_per_source);
  const SequenceRun old = play(sequence, &first);
  play(sequence, &second);
  tick();
  const SequenceRun fresh = play(sequence, &first);
  CHECK(heard() == "clean s:replaced");
  CHECK_FALSE(runner.running(old));
  CHECK(tick() == "s:completed");
  CHECK(runner.running(fresh));
}

TEST_CASE_FIXTURE(EndingStage, "a failing step is reported, and cancels the run") {
  const Status broken(ErrorCode::not_found, "no key");
  SequenceBuilder builder("s");
  SUBCASE("an action") {
    builder.act("open", [&] { return broken; });
  }
  SUBCASE("a condition") {
    builder.wait_until("open", [&]() -> Result<bool> { return broken; });
  }
  SUBCASE("a sample") {
    builder.tween("open", 0.5, [&](float) { return broken; });
  }
  SUBCASE("a blocking action") {
    builder.act_blocking(
        "open", [&] { return broken; }, [] { return true; });
  }
  play(watched(builder.act("next", say("next"))));
  CHECK(tick() == "[sequence `s`, step `open`: no key] clean s:failed");
}

TEST_CASE_FIXTURE(EndingStage,
                  "clean-up goes on after a failure, and may have groups and sequences") {
  const Sequence inner = watched(SequenceBuilder("inner").act("i", say("i")));
  runner.stop(play(SequenceBuilder("s").wait(1).on_cancel([&](SequenceBuilder& steps) {
    steps.act("bad", [] { return Status(ErrorCode::io, "lost"); })
        .repeat("twice", 2, [&](SequenceBuilder& round) {
          round.parallel("both",
                         [&](SequenceBuilder& both) { both.act("a", say("a")).sequence(inner); });
        });
  })));
  CHECK(heard() == "[sequence `s`, step `bad`: lost] a i inner:completed a i inner:completed");
}

TEST_CASE_FIXTURE(EndingStage, "a destroyed source takes its runs, and no others") {
  play(sleeper("a"), &first);
  play(sleeper("b"), &second);
  play(sleeper("c"), &first);
  play(sleeper("d"));
  runner.source_gone(static_cast<const void*>(&first));
  runner.source_gone({});
  CHECK(heard() == "clean a:source_gone clean c:source_gone");
}

TEST_CASE_FIXTURE(EndingStage,
                  "a cancelled parent cleans up the children that are under way, innermost first") {
  const Sequence over = watched(SequenceBuilder("over").wait(0.5));
  const Sequence middle = watched(SequenceBuilder("middle").sequence(sleeper("inner")));
  const SequenceRun run =
      play(watched(SequenceBuilder("outer")
                       .parallel("all",
                                 [&](SequenceBuilder& all) {
                                   all.sequence(middle).sequence(over).sequence(sleeper("last"));
                                 })
                       .sequence(sleeper("unreached"))));
  CHECK(tick() == "over:completed");
  runner.stop(run);
  CHECK(heard() ==
        "clean last:stopped clean inner:stopped clean middle:stopped clean outer:stopped");
}

TEST_CASE_FIXTURE(EndingStage, "the runner's end cancels its runs, and takes no more") {
  {
    SequenceRunner moved = granted(SequenceRunner::create());
    REQUIRE(moved.play(watched(SequenceBuilder("s").wait(1).on_cancelled([&](SequenceContext& run) {
      CHECK(run.runner().play(sleeper("late")).code() == ErrorCode::invalid_state);
    }))));
    const SequenceRunner last = std::move(moved);
  }
  CHECK(heard() == "clean s:runner_gone");
}

TEST_CASE_FIXTURE(EndingStage,
                  "what a step stops is cleaned up when it returns, before the next step") {
  const SequenceRun other = play(sleeper("other"));
  const auto stop = [&](SequenceContext& run, SequenceRun which) {
    CHECK(run.runner().stop(which));
    CHECK_FALSE(run.runner().running(which));
    note("returned");
  };
  play(watched(SequenceBuilder("s")
                   .act("other", [&](SequenceContext& run) { stop(run, other); })
                   .act("self", [&](SequenceContext& run) { stop(run, run.handle()); })
                   .act("unreached", say("unreached"))));
  CHECK(tick() == "returned clean other:stopped returned clean s:stopped");
}

TEST_CASE_FIXTURE(EndingStage, "a callback may play its own sequence again") {
  Sequence sequence;
  int ends = 0;
  const auto again = [&](SequenceContext& run) {
    ++ends;
    static_cast<void>(run.runner().play(sequence));
  };
  SUBCASE("once it has completed") {
    sequence = granted(
        SequenceBuilder("s", Concurrency::reject_per_source).wait(1).on_completed(again).build());
    play(sequence);
    tick();
    tick();
    CHECK(ends == 2);
  }
  SUBCASE("and replace the run that replaced it, without end but without a hang") {
    sequence = granted(
        SequenceBuilder("s", Concurrency::replace_per_source).wait(9).on_cancelled(again).build());
    play(sequence);
    play(sequence);
    tick();
    CHECK(ends < 10);
  }
  CHECK(runner.count() == 1);
  runner = granted(SequenceRunner::create());
}

TEST_CASE_FIXTURE(EndingStage, "a long chain of runs that stop one another does not recurse") {
  const Sequence link = granted(
      SequenceBuilder("link")
          .keeps<SequenceRun>()
          .wait(1)
          .on_cancelled([](SequenceContext& run) { run.runner().stop(*run.state<SequenceRun>()); })
          .build());
  SequenceRun last;
  for (int count = 0; count < 20000; ++count) {
    const SequenceRun run = *runner.play(link);
    *runner.state<SequenceRun>(run) = std::exchange(last, run);
  }
  runner.stop(last);
  CHECK(runner.count() == 0);
}

TEST_CASE_FIXTURE(EndingStage, "a handle is never given out twice, so a stale one stops nothing") {
  const Sequence sequence = granted(SequenceBuilder("s").wait(1).build());
  std::set<std::pair<std::uint32_t, std::uint32_t>> seen;
  SequenceRun stale;
  for (int count = 0; count < 100; ++count) {
    const SequenceRun run = play(sequence);
    CHECK(seen.insert({run.index, run.generation}).second);
    CHECK_FALSE(runner.stop(stale));
    CHECK(runner.stop(stale = run));
  }
}

TEST_CASE_FIXTURE(EndingStage, "the bus tells of each end") {
  const Subscription token =
      granted(runner.events().subscribe<SequenceEnded>([&](const SequenceEnded& ended) {
        CHECK(ended.source.as<int*>() == &first);
        CHECK(ended.source.as<const int*>() == &first);
        CHECK(ended.source.as<char*>() == nullptr);
        CHECK_FALSE(ended.source.as<Entity>());
        note(std::string(ended.sequence) + (ended.nested ? " within " : " ") + spelling(ended.end));
      }));
  const Sequence inner = granted(SequenceBuilder("inner").wait(1).build());
  const SequenceRun run = play(SequenceBuilder("outer").sequence(inner).wait(1), &first);
  CHECK(tick() == "inner within completed");
  runner.stop(run);
  CHECK(heard() == "outer stopped");
}

/// State whose constructor stops a run.
struct Stopper {
  Stopper() { runner->stop(victim); }
  static inline SequenceRunner* runner = nullptr;
  static inline SequenceRun victim;
};

TEST_CASE_FIXTURE(SequenceStage, "what the constructor of a run's state stops is cleaned up once") {
  play(SequenceBuilder("s").sequence(
      granted(SequenceBuilder("inner").keeps<Stopper>().wait(5).build())));
  Stopper::runner = &runner;
  Stopper::victim = play(SequenceBuilder("victim").wait(5).on_cancel(saying("clean")));
  CHECK(tick() == "clean");
}

}  // namespace
}  // namespace kiln::test
