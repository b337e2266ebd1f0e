#include <array>
#include <limits>
#include <memory>

#include "sequence/stage.h"

namespace kiln::test {
namespace {

std::string refusal(SequenceBuilder& builder) {
  return builder.build().message();
}

void idle(SequenceBuilder& steps) {
  steps.act("idle", [] {});
}

void no_steps(SequenceBuilder& /*steps*/) {}

TEST_CASE("an empty sequence or group is refused") {
  CHECK(std::string(SequenceBuilder("s").build().message()) == "sequence `s` has no steps");
  CHECK(refusal(SequenceBuilder("s").on_cancel(idle)) == "sequence `s` has no steps");
  const std::string expected = "sequence `s`, step 2 `group`: it has no steps";
  CHECK(refusal(SequenceBuilder("s").wait(1).parallel("group", no_steps)) == expected);
  CHECK(refusal(SequenceBuilder("s").wait(1).series("group", no_steps)) == expected);
  CHECK(refusal(SequenceBuilder("s").wait(1).repeat("group", 2, no_steps)) == expected);
  CHECK(refusal(SequenceBuilder("s").wait(1).repeat_forever("group", no_steps)) == expected);
}

TEST_CASE("a bad time or count is refused with the step's name, and the first mistake counts") {
  const std::string expected =
      "sequence `s`, step 1 `bad`: its time must be finite, and not negative";
  for (const double seconds : {-1.0, std::numeric_limits<double>::quiet_NaN()}) {
    CHECK(refusal(SequenceBuilder("s").wait(seconds, "bad").wait(-2)) == expected);
    CHECK(refusal(SequenceBuilder("s").tween("bad", seconds, [](float) {})) == expected);
    CHECK(refusal(SequenceBuilder("s").wait_until(
              "bad", [] { return true; }, seconds)) == expected);
  }
  CHECK(refusal(SequenceBuilder("s").wait(SequenceBuilder::never, "bad")) == expected);
  CHECK(refusal(SequenceBuilder("s").repeat("none", 0, idle)) ==
        "sequence `s`, step 1 `none`: its count must be at least 1");
  CHECK(refusal(SequenceBuilder("s").sequence({})) ==
        "sequence `s`, step 1 ``: the nested sequence was never built");
}

TEST_CASE("clean-up may not wait, even within a nested sequence") {
  const auto cleaning = [](auto fill) {
    return refusal(SequenceBuilder("s").wait(1).on_cancel(fill));
  };
  const Sequence slow = granted(SequenceBuilder("slow").wait_frames(1).build());
  CHECK(cleaning([](SequenceBuilder& steps) { steps.wait(0); }) ==
        "sequence `s`, step 2 `wait`: it waits, but clean-up must finish at once");
  CHECK(cleaning([&](SequenceBuilder& steps) {
          steps.parallel("all", [&](SequenceBuilder& all) { all.sequence(slow); });
        }) == "sequence `s`, step 3 `slow`: it waits, but clean-up must finish at once");
  CHECK(cleaning([](SequenceBuilder& steps) { steps.tween("snap", 0, [](float) {}); }).empty());
}

TEST_CASE("an endless repeat must be able to wait") {
  const auto looping = [](auto fill) {
    return refusal(SequenceBuilder("s").repeat_forever("spin", fill));
  };
  const std::string expected =
      "sequence `s`, step 1 `spin`: it repeats for ever, and none of its steps waits";
  const Sequence quick = granted(SequenceBuilder("quick").wait(0).wait_frames(0).build());
  const Sequence slow = granted(SequenceBuilder("slow").wait(1).build());
  CHECK(looping(idle) == expected);
  CHECK(looping([&](SequenceBuilder& steps) { steps.sequence(quick); }) == expected);
  CHECK(looping([&](SequenceBuilder& steps) { steps.sequence(slow); }).empty());
}

TEST_CASE("clean-up, callbacks and building belong to the top") {
  const auto within = [](auto fill) { return refusal(SequenceBuilder("s").series("group", fill)); };
  CHECK(within([](SequenceBuilder& steps) { steps.on_cancel(idle); }) ==
        "sequence `s`, step 1 `group`: `on_cancel` belongs to the whole sequence, not to a group");
  CHECK(within([](SequenceBuilder& steps) { steps.on_completed([] {}); }) ==
        "sequence `s`, step 1 `group`: a callback belongs to the whole sequence, not to a group");
  CHECK(within([](SequenceBuilder& steps) { CHECK_FALSE(steps.wait(1).build()); }) ==
        "sequence `s`, step 1 `group`: `build` was called within it");
}

TEST_CASE("size and depth are limited") {
  Result<Sequence> doubled = SequenceBuilder("s").wait(1).build();
  int doublings = 0;
  for (; doubled; ++doublings) {
    const Sequence half = *doubled;
    doubled = SequenceBuilder("s").sequence(half).sequence(half).build();
  }
  CHECK(doubled.code() == ErrorCode::limit_exceeded);
  CHECK(doublings == 15);  // After n it has 3 * 2^n - 2 steps.

  Result<Sequence> wrapped = SequenceBuilder("s").wait(1).build();
  std::uint32_t depth = 0;
  for (; wrapped; ++depth) {
    wrapped = SequenceBuilder("s").sequence(*wrapped).build();
  }
  CHECK(depth == Sequence::max_depth);

  CHECK(SequenceBuilder("s")
            .wait(1)
            .on_cancel([](SequenceBuilder& steps) { steps.repeat("many", UINT32_MAX, idle); })
            .build()
            .code() == ErrorCode::limit_exceeded);
}

TEST_CASE("a run's state is limited, with that of its steps and nested sequences") {
  using Half = std::array<char, Sequence::max_state_size / 2>;
  const Sequence half = granted(SequenceBuilder("half").keeps<Half>().wait(1).build());
  CHECK(refusal(SequenceBuilder("s").sequence(half).sequence(half)).empty());
  const std::string expected = "sequence `s` has more than 67108864 bytes of state";
  CHECK(refusal(SequenceBuilder("s").keeps<char>().sequence(half).sequence(half)) == expected);
  CHECK(refusal(SequenceBuilder("s").sequence(half).sequence(half).repeat("again", 2, idle)) ==
        expected);
}

TEST_CASE("a sequence keeps its names and callables until its last run is over") {
  SequenceStage stage;
  const auto held = std::make_shared<int>();
  const SequenceRun run =
      stage.play(SequenceBuilder(std::string(40, 's')).wait_until(std::string(40, 'w'), [held] {
        return *held == 1;
      }));
  stage.tick();
  CHECK(stage.runner.progress(run)->step == std::string(40, 'w'));
  CHECK(held.use_count() == 2);
  *held = 1;
  stage.tick();
  CHECK(held.use_count() == 1);
  CHECK(stage.runner.play({}).code() == ErrorCode::invalid_argument);
}

}  // namespace
}  // namespace kiln::test
