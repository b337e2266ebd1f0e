#include <limits>
#include <vector>

#include "sequence/stage.h"

namespace kiln::test {
namespace {

TEST_CASE_FIXTURE(SequenceStage, "instant steps chain within the first tick") {
  const SequenceRun run = play(SequenceBuilder("s").act("a", say("a")).act("b", say("b")));
  CHECK(heard().empty());
  CHECK(tick(0) == "a b");
  CHECK_FALSE(runner.running(run));
  CHECK(runner.count() == 0);
}

TEST_CASE_FIXTURE(SequenceStage, "a wait knows only the time of ticks") {
  play(SequenceBuilder("s").wait(3).act("a", say("a")));
  for (int count = 0; count < 29; ++count) {
    runner.tick(0.1F);
    runner.tick(0);
    runner.tick(-1);
    runner.tick(std::numeric_limits<double>::quiet_NaN());
    runner.tick(std::numeric_limits<double>::infinity());
  }
  CHECK(heard().empty());
  CHECK(tick(0.1F) == "a");
}

TEST_CASE("what is left of a tick carries on, so no frame rate drifts") {
  for (const double frame : {1.0 / 240, 1.0 / 60, 1.0 / 7, 0.9, 25.0}) {
    SequenceStage stage;
    int rounds = 0;
    stage.play(SequenceBuilder("s").repeat_forever("beat", [&](SequenceBuilder& steps) {
      steps.wait(0.05)
          .parallel("both",
                    [](SequenceBuilder& both) { both.wait(0.07).tween("t", 0.1, [](float) {}); })
          .wait_until(
              "never", [] { return false; }, 0.1)
          .act("count", [&] { ++rounds; });
    }));
    for (int count = 1; count * frame <= 25; ++count) {
      stage.runner.tick(frame);
      REQUIRE(rounds == static_cast<int>(count * frame / 0.25 + 1e-6));
    }
  }
}

TEST_CASE_FIXTURE(SequenceStage, "a wait for frames counts ticks of any length") {
  play(SequenceBuilder("s").wait_frames(0).act("a", say("a")).wait_frames(2).act("b", say("b")));
  CHECK(tick(100) == "a");
  CHECK(tick(0).empty());
  CHECK(tick(0) == "b");
}

TEST_CASE_FIXTURE(SequenceStage, "a condition ends its wait at the end of the tick that sees it") {
  bool ready = false;
  play(SequenceBuilder("s")
           .wait_until(
               "ready", [&] { return ready; }, 5)
           .act("a", say("a"))
           .wait(1)
           .act("b", say("b")));
  CHECK(tick().empty());
  ready = true;
  CHECK(tick() == "a");
  CHECK(tick() == "b");
}

TEST_CASE_FIXTURE(SequenceStage, "a timeout is reported, and the run goes on") {
  play(SequenceBuilder("talk")
           .wait_until(
               "click", [] { return false; }, 1.5)
           .act("a", say("a")));
  CHECK(tick().empty());
  CHECK(tick() == "[sequence `talk`, step `click`: timed out after 1.5 s] a");
}

TEST_CASE_FIXTURE(SequenceStage, "a blocking action is called once, and asked until it is done") {
  bool done = false;
  play(SequenceBuilder("s")
           .act_blocking("load", say("load"), [&] { return done; })
           .act("a", say("a")));
  CHECK(tick() == "load");
  CHECK(tick().empty());
  done = true;
  CHECK(tick() == "a");
}

TEST_CASE_FIXTURE(SequenceStage, "a tween's last sample is exactly 1, and only its last") {
  std::vector<float> samples;
  const auto sample = [&](float part) { samples.push_back(part); };
  play(SequenceBuilder("s").wait(0.5).tween("move", 2, sample).tween("snap", 0, sample));
  for (int count = 0; count < 4; ++count) {
    runner.tick(1);
  }
  CHECK(samples == std::vector<float>{0.25F, 0.75F, 1, 1});
}

TEST_CASE_FIXTURE(SequenceStage, "a parallel starts its steps in order, and ends with the last") {
  play(SequenceBuilder("s")
           .parallel("all",
                     [&](SequenceBuilder& all) {
                       all.series("slow",
                                  [&](SequenceBuilder& slow) {
                                    slow.act("a", say("a"))
                                        .parallel(
                                            "inner",
                                            [](SequenceBuilder& inner) { inner.wait(1).wait(2); })
                                        .parallel("next", saying("d"));
                                  })
                           .act("b", say("b"))
                           .series("quick", [&](SequenceBuilder& quick) {
                             quick.wait(1).act("c", say("c"));
                           });
                     })
           .act("e", say("e")));
  CHECK(tick(0.5) == "a b");
  CHECK(tick(0.5) == "c");
  CHECK(tick(0.5).empty());
  CHECK(tick(0.5) == "d e");
}

TEST_CASE_FIXTURE(SequenceStage, "repeats nest, and an inner one starts anew") {
  play(SequenceBuilder("s").repeat("outer", 2, [&](SequenceBuilder& steps) {
    steps.repeat("inner", 3, saying("a")).act("b", say("b"));
  }));
  CHECK(tick() == "a a a b a a a b");
}

TEST_CASE_FIXTURE(SequenceStage,
                  "an endless repeat whose round took no time goes round once a tick") {
  play(SequenceBuilder("s").repeat_forever("spin", [&](SequenceBuilder& steps) {
    steps.wait_until("yes", [] { return true; }).act("a", say("a"));
  }));
  for (int count = 0; count < 3; ++count) {
    CHECK(tick() == "a");
  }
}

TEST_CASE_FIXTURE(SequenceStage, "a huge repeat is spread over ticks, and reported once") {
  std::uint32_t rounds = 0;
  const SequenceRun run = play(SequenceBuilder("s").repeat(
      "many", 120000, [&](SequenceBuilder& steps) { steps.act("count", [&] { ++rounds; }); }));
  CHECK(tick() ==
        "[sequence `s`, step `many`: the run takes too many steps for one tick, and falls behind]");
  CHECK(rounds <= SequenceRunner::max_steps_per_tick);
  CHECK(tick().empty());
  CHECK(tick().empty());
  CHECK(rounds == 120000);
  CHECK_FALSE(runner.running(run));
}

TEST_CASE_FIXTURE(SequenceStage, "a nested sequence is a step, with callbacks of its own") {
  const Sequence inner = granted(SequenceBuilder("inner", Concurrency::reject_per_source)
                                     .wait(1)
                                     .on_completed(say("inner"))
                                     .build());
  play(inner);
  play(SequenceBuilder("outer").sequence(inner).sequence(inner).on_completed(say("outer")));
  CHECK(tick() == "inner inner");
  CHECK(tick() == "inner outer");
}

TEST_CASE_FIXTURE(SequenceStage, "a run that is played during a tick begins in the next") {
  const Sequence later =
      granted(SequenceBuilder("later").act("b", say("b")).wait(1.5).act("c", say("c")).build());
  play(SequenceBuilder("s").act(
      "play", [&](SequenceContext& run) { return run.runner().play(later).status(); }));
  CHECK(tick().empty());
  CHECK(tick() == "b");
  CHECK(tick(0.5) == "c");
}

/// Adds up the time that it is given.
struct Stopwatch final : SequenceStep<double> {
  explicit Stopwatch(double& result) : total(&result) {}
  Result<bool> update(SequenceContext& run, double& sum) const override {
    sum += run.delta();
    CHECK(sum == doctest::Approx(run.elapsed()));
    *total = sum;
    return run.lasted(0.25) && sum > 2;
  }
  double* total;
};

TEST_CASE_FIXTURE(SequenceStage,
                  "a custom step is told its time, and a moment long past does not carry") {
  double total = 0;
  play(SequenceBuilder("s").wait(0.5).step("watch", Stopwatch(total)).wait(1).act("a", say("a")));
  CHECK(tick().empty());
  CHECK(tick().empty());
  CHECK(tick().empty());
  CHECK(total == 2.5);
  CHECK(tick() == "a");
}

TEST_CASE_FIXTURE(SequenceStage, "a live run says which steps it is in, and for how long") {
  const Sequence inner = granted(SequenceBuilder("inner").wait(0.5).wait(9, "sleep").build());
  const SequenceRun run =
      play(SequenceBuilder("outer").wait(1).parallel("both", [&](SequenceBuilder& steps) {
        steps.wait_until("click", [] { return false; }).sequence(inner);
      }));
  CHECK(runner.progress(run)->step.empty());
  runner.tick(3);
  const SequenceProgress first = runner.progress(run).value();
  CHECK(first.sequence == "outer");
  CHECK(first.step == "click");
  CHECK(first.step_seconds == 2);
  CHECK(first.run_seconds == 3);
  const SequenceProgress second = runner.progress(run, 1).value();
  CHECK(second.sequence == "inner");
  CHECK(second.step == "sleep");
  CHECK(second.step_seconds == 1.5);
  CHECK_FALSE(runner.progress(run, 2));
  runner.stop(run);
  CHECK_FALSE(runner.progress(run));
}

TEST_CASE_FIXTURE(SequenceStage, "a service is found by the interface that it was provided as") {
  struct Audio {
    virtual int volume() const = 0;
  };
  struct Padding {
    virtual void pad() {}
  };
  struct Mixer final : Padding, Audio {
    int volume() const override { return 7; }
  } mixer;
  const Sequence ask = granted(SequenceBuilder("s")
                                   .act("ask",
                                        [&](SequenceContext& run) {
                                          CHECK(run.service<Mixer>() == nullptr);
                                          note(run.service<Audio>() != nullptr
                                                   ? std::to_string(run.service<Audio>()->volume())
                                                   : "none");
                                        })
                                   .build());
  REQUIRE(runner.provide<Audio>(&mixer));
  play(ask);
  CHECK(tick() == "7");
  REQUIRE(runner.provide<Audio>(nullptr));
  play(ask);
  CHECK(tick() == "none");
}

TEST_CASE_FIXTURE(SequenceStage,
                  "each nested sequence keeps its own state, and sees that around it") {
  const auto add = [&](SequenceContext& run) {
    note(std::to_string(++*run.state<int>()) + *run.state<std::string>());
    CHECK(run.state<char>() == nullptr);
  };
  const Sequence inner = granted(
      SequenceBuilder("inner").keeps<int>().act("add", add).wait(1).act("add", add).build());
  const SequenceRun run = play(
      SequenceBuilder("outer").keeps<std::string>().repeat("twice", 2, [&](SequenceBuilder& steps) {
        steps.parallel("both",
                       [&](SequenceBuilder& both) { both.sequence(inner).sequence(inner); });
      }));
  *runner.state<std::string>(run) = "x";
  CHECK(runner.state<int>(run) == nullptr);
  CHECK(tick(0.5) == "1x 1x");
  CHECK(tick(0.5) == "2x 2x 1x 1x");
}

}  // namespace
}  // namespace kiln::test
