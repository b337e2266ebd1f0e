// The five mistakes that users of sequences are known to make, and what saves them from each.
#include <vector>

#include "sequence/stage.h"

namespace kiln::test {
namespace {

struct Countdown final : SequenceStep<int> {
  Result<bool> update(SequenceContext& /*run*/, int& ticks) const override { return ++ticks == 3; }
};

TEST_CASE_FIXTURE(SequenceStage,
                  "trap: state in a step is the run's own, and a pooled run starts clean") {
  const Sequence sequence =
      granted(SequenceBuilder("s").step("three", Countdown()).act("a", say("done")).build());
  const SequenceRun abandoned = play(sequence);
  tick();
  play(sequence);
  tick();
  runner.stop(abandoned);
  play(sequence);
  CHECK(tick().empty());
  CHECK(tick() == "done");
  CHECK(tick() == "done");

  // The builder calls through a constant, so a lambda that counts in itself does not compile.
  auto counting = [ticks = 0]() mutable { return ++ticks == 3; };
  static_assert(!std::is_invocable_v<const decltype(counting)&>);
}

TEST_CASE_FIXTURE(SequenceStage,
                  "trap: a published payload is fixed when built; an action sends the run's own") {
  std::vector<int> payloads;
  const Subscription token =
      granted(runner.events().subscribe<int>([&](int payload) { payloads.push_back(payload); }));
  int number = 1;
  const Sequence sequence = granted(
      SequenceBuilder("s")
          .publish(number)
          .act("send", [](SequenceContext& run) { run.events().publish(*run.source().as<int*>()); })
          .build());
  number = 2;
  play(sequence, &number);
  tick();
  CHECK(payloads == std::vector<int>{1, 2});
}

TEST_CASE_FIXTURE(SequenceStage,
                  "trap: what a run made is given back on cancelling only if it says so") {
  int props = 0;
  SequenceBuilder builder("s");
  builder.act("make", [&] { ++props; }).wait(2).act("recycle", [&] { --props; });
  int left = 1;
  SUBCASE("without clean-up") {}
  SUBCASE("with it") {
    builder.on_cancel([&](SequenceBuilder& steps) { steps.act("recycle", [&] { --props; }); });
    left = 0;
  }
  play(builder);
  tick();
  runner.stop_all();
  CHECK(props == left);
}

TEST_CASE_FIXTURE(SequenceStage,
                  "trap: without a tick nothing begins, and a tick within a tick is reported") {
  const auto tick_again = [](SequenceContext& run) { run.runner().tick(5); };
  const SequenceRun run = play(
      SequenceBuilder("s").act("a", tick_again).act("b", tick_again).wait(2).act("c", say("c")));
  CHECK(runner.progress(run)->step.empty());
  CHECK(tick() ==
        "[a sequence runner was ticked from one of its steps or callbacks, which is ignored]");
  CHECK(tick() == "c");
}

TEST_CASE_FIXTURE(SequenceStage, "trap: a builder is used once") {
  SequenceBuilder builder("s");
  const Sequence sequence = granted(builder.act("a", say("a")).build());
  const Result<Sequence> second = builder.act("b", say("b")).wait(1).build();
  CHECK(second.code() == ErrorCode::invalid_state);
  CHECK(std::string(second.message()) ==
        "sequence `s` is built already; keep the sequence, not its builder");
  play(sequence);
  CHECK(tick() == "a");
}

}  // namespace
}  // namespace kiln::test
