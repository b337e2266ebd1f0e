#include "director/show.h"

namespace kiln::test {
namespace {

TEST_CASE("actions and conditions get their arguments, with or without the run") {
  Show show(
      sequence_of("{Do: {Action: give, Arguments: {Item: key, Counts: [7, eight]}}}, "
                  "{WaitUntil: {Condition: after, Arguments: {Seconds: 0.5}}}"));
  std::string given;
  REQUIRE(show.sequences.register_action("give", [&](const Property& arguments) {
    given = fmt::format("{} {}", *arguments.field("Item").as<std::string_view>(),
                        *arguments.field("Counts").item(0).as<std::int64_t>());
  }));
  REQUIRE(show.sequences.register_condition(
      "after", [](SequenceContext& run, const Property& arguments) {
        return run.lasted(arguments.field("Seconds").value_or(0.0F));
      }));
  CHECK(std::string(show.sequences.register_action("give", [] {}).message()) ==
        "the action `give` is registered already");
  show.start();
  CHECK(show.pass(60) == "completed S at 30");
  CHECK(given == "key 7");
}

TEST_CASE("what is not registered is reported once, does nothing and is false, until it is") {
  Show show(sequence_of("{Do: ring}, {DoBlocking: ring}, {WaitUntil: ring}"));
  show.start();
  show.start();
  CHECK(show.pass(5) ==
        "warning sequence `S`, step `ring`: the game has registered no action `ring`, so it does "
        "nothing at 1, "
        "warning sequence `S`, step `ring`: the game has registered no condition `ring`, so it is "
        "false at 1");
  REQUIRE(show.sequences.register_condition("ring", [] { return true; }));
  CHECK(show.pass(1) == "completed S at 6, completed S at 6");
}

TEST_CASE("a failing action cancels the run") {
  for (const char* step : {"{Do: open}", "{DoBlocking: open}"}) {
    Show show(sequence_of(fmt::format("{}, {{Publish: Unreached}}", step), "{Publish: Undone}"));
    REQUIRE(show.sequences.register_action("open",
                                           [] { return Status(ErrorCode::not_found, "no key"); }));
    show.start();
    CHECK(show.pass(1) ==
          "warning sequence `S`, step `open`: no key at 1, publish Undone at 1, cancelled S at 1");
  }
}

/// Its state is on the heap, so that the sanitizer sees one that is not destroyed.
struct Walk final : SequenceStep<std::string> {
  explicit Walk(std::string& told) : log(&told) {}
  Status start(SequenceContext& run, std::string& trail) const override {
    trail.assign(40, '.');
    return Sequences::arguments(run).field("Paces") ? Status()
                                                    : Status(ErrorCode::not_found, "how far?");
  }
  Result<bool> update(SequenceContext& run, std::string& trail) const override {
    return std::ssize(trail += '.') ==
           40 + *Sequences::arguments(run).field("Paces").as<std::int64_t>();
  }
  void cancel(SequenceContext& /*run*/, std::string& trail) const override {
    *log += fmt::format("halt after {}", trail.size() - 40);
  }
  std::string* log;
};

TEST_CASE("a registered step has state for each run, and is told of a cancel") {
  std::string log;
  Show show(sequence_of("{DoBlocking: {Action: walk, Arguments: {Paces: 4}}}") +
            "Lost: {Type: GameDataSequence, Steps: [{DoBlocking: walk}]}\n"
            "Hasty: {Type: GameDataSequence, Steps: [{Do: walk}]}");
  REQUIRE(show.sequences.register_step("walk", Walk(log)));
  show.start();
  show.pass(1);
  const SequenceRun second = show.start();
  CHECK(show.pass(3) == "completed S at 4");
  show.runner.stop(second);
  CHECK(log == "halt after 3");
  show.pass(1);
  show.start("Lost");
  show.start("Hasty");
  CHECK(show.pass(1) ==
        "warning sequence `Lost`, step `walk`: how far? at 6, cancelled Lost at 6, "
        "warning sequence `Hasty`, step `walk`: the action takes time, so it needs `DoBlocking` at "
        "6, cancelled Hasty at 6");
  CHECK(log == "halt after 3");
}

}  // namespace
}  // namespace kiln::test
