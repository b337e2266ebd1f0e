#include <optional>
#include <vector>

#include "director/show.h"
#include "support/rationed_allocator.h"

namespace kiln::test {
namespace {

constexpr std::string_view open_chest = R"(
Clang: {Type: GameDataActorSound, Sound: [Beep], LoopCount: 1}
Hit: {Type: GameDataActorScope, ActorArray: [Clang]}
OpenChest:
  Type: GameDataSequence
  Concurrency: RejectPerSource
  Steps:
    - PlayTransient: Hit
    - Wait: 0.6s
    - Parallel: [{Wait: 0.2s}, {WaitUntil: {Condition: clicked, Timeout: 1s}}]
    - Repeat: {Count: 2, Steps: [{Publish: ChestOpened}]}
  OnCancel: [{Publish: ChestReset}]
)";

TEST_CASE("a chest plays its hit, waits, and opens") {
  Show show(open_chest);
  bool clicked = false;
  REQUIRE(show.sequences.register_condition("clicked", [&] { return clicked; }));
  const SequenceRun run = show.start("OpenChest");
  CHECK_FALSE(show.start("OpenChest"));
  CHECK(show.pass(40) == "created Clang at 1, destroyed Clang at 30");
  CHECK(show.runner.progress(run, 1)->step == "clicked");
  SUBCASE("on a click, once the other branch is done") {
    clicked = true;
    CHECK(show.pass(60) ==
          "publish ChestOpened at 48, publish ChestOpened at 48, completed OpenChest at 48");
  }
  SUBCASE("on the timeout") {
    CHECK(show.pass(60) ==
          "warning sequence `OpenChest`, step `clicked`: timed out after 1 s at 96, "
          "publish ChestOpened at 96, publish ChestOpened at 96, completed OpenChest at 96");
  }
  SUBCASE("unless it is stopped") {
    show.runner.stop(run);
    CHECK(show.pass(60) == "publish ChestReset at 40, cancelled OpenChest at 40");
  }
  SUBCASE("or its source is destroyed") {
    REQUIRE(show.entities.destroy(show.source));
    CHECK(show.pass(60) == "publish ChestReset at 41, cancelled OpenChest at 41");
    CHECK(show.sequences.play("OpenChest", show.source).code() == ErrorCode::stale_handle);
  }
  SUBCASE("or leaves the tree and comes back, when it may play anew at once") {
    REQUIRE(show.entities.remove_child(show.source));
    REQUIRE(show.entities.add_child({}, show.source));
    const SequenceRun second = show.start("OpenChest");
    CHECK(show.pass(1) ==
          "publish ChestReset at 40, cancelled OpenChest at 40, created Clang at 41");
    CHECK(show.runner.running(second));
  }
  SUBCASE("or leaves the tree") {
    REQUIRE(show.entities.remove_child(show.source));
    CHECK(show.pass(60) == "publish ChestReset at 41, cancelled OpenChest at 41");
  }
}

TEST_CASE("only a sequence can be played") {
  Show show(open_chest);
  CHECK(show.sequences.play("Nothing").code() == ErrorCode::not_found);
  CHECK(std::string(show.sequences.play("Hit").message()) ==
        "`Hit` is a GameDataActorScope, not a GameDataSequence");
}

TEST_CASE("a source that a step destroys takes no further step, in C++ too") {
  Show show("");
  const Sequence sequence =
      granted(SequenceBuilder("own")
                  .act("destroy", [&] { return show.entities.destroy(show.source); })
                  .act("unreached", [] { FAIL("it went on"); })
                  .build());
  REQUIRE(show.runner.play(sequence, show.source));
  REQUIRE(show.runner.play(sequence, show.source));
  CHECK(show.pass(1) == "cancelled own at 1, cancelled own at 1");
}

TEST_CASE("trap: a second tick of the world's runner is reported once, and speeds nothing up") {
  Show show(sequence_of("{Wait: 1s}"));
  show.start();
  show.runner.tick(1);
  show.runner.tick(1);
  CHECK(show.pass(60) ==
        "warning the world ticks its own sequence runner, so other ticks of it are ignored at 0, "
        "completed S at 60");
}

TEST_CASE("a linked sequence has its own clean-up, and a list of steps is one branch") {
  Show show(sequence_of("{Parallel: [{Sequence: Inner}, {Sequence: [{WaitFrames: 2}, {Publish: "
                        "Later}]}]}, {Sequence: Inner}",
                        "{Publish: Outer}") +
            "Inner: {Type: GameDataSequence, Steps: [{Wait: 0.1s}], OnCancel: [{Publish: Inner}]}");
  const SequenceRun run = show.start();
  CHECK(show.pass(8) == "publish Later at 3, completed Inner at 6");
  show.runner.stop(run);
  CHECK(show.pass(1) ==
        "publish Inner at 8, cancelled Inner at 8, publish Outer at 8, cancelled S at 8");
}

TEST_CASE("times that were packed as floats do not drift") {
  Show show(sequence_of("{Repeat: {Count: 40, Steps: [{Wait: 8.1s}]}}"));
  show.start();
  CHECK(show.pass(40 * 486) == "completed S at 19440");
}

TEST_CASE("content publishes on the typed bus, so one sequence can set off another") {
  Show show(sequence_of("{Publish: Other}, {Publish: Opened}") +
            "Door: {Type: GameDataSequence, Steps: [{Publish: Rumble}]}");
  const Subscription binding = granted(show.runner.bind<PublishedEvent>(
      show.runner.events(), granted(show.sequences.get("Door")), [&](const PublishedEvent& event) {
        CHECK(event.source == show.source);
        return event.name == Id("Opened") ? std::optional<SequenceSource>(event.source)
                                          : std::nullopt;
      }));
  show.start();
  show.pass(1);
  CHECK(show.pass(9) == "publish Rumble at 2, completed Door at 2");
}

TEST_CASE("the world's end cleans up while entities and actions are still there") {
  std::vector<bool> seen;
  {
    Show show(sequence_of("{Wait: 9}", "{Do: look}"));
    REQUIRE(show.sequences.register_action(
        "look", [&seen, entities = show.entities](SequenceContext& run) {
          seen.push_back(run.end() == SequenceEnd::runner_gone &&
                         entities.alive(run.source().as<Entity>()));
        }));
    show.start();
  }
  CHECK(seen == std::vector<bool>{true});
}

TEST_CASE("a step of content fails on a runner of no world") {
  Show show(sequence_of("{Publish: Done}"));
  SequenceStage alone;
  alone.play(granted(show.sequences.get("S")));
  CHECK(alone.tick() == "[sequence `S`, step `Done`: a step of content needs a world's runner]");
}

TEST_CASE("the state hash tells where runs stand") {
  const auto hash_after = [](int delay) {
    Show show(sequence_of("{Wait: 9}"));
    show.pass(delay);
    show.start();
    show.pass(3 - delay);
    return show.world.state_hash();
  };
  CHECK(hash_after(1) == hash_after(1));
  CHECK(hash_after(1) != hash_after(2));
}

constexpr std::string_view busy_content = R"(
Clang: {Type: GameDataActorSound, Sound: [Beep], LoopCount: 1}
Prop: {Type: GameDataPrefab, Root: {}}
Round:
  Type: GameDataSequence
  Steps:
    - Spawn: Prop
    - Parallel:
        - PlayTransient: {Link: Clang, Wait: true}
        - Tween: {Entity: Prop, Position: [1, 0, 0], Duration: 0.2s}
        - DoBlocking: work
    - Publish: Beat
    - Free: Prop
S: {Type: GameDataSequence, Steps: [{Repeat: {Steps: [{Sequence: Round}]}}]}
)";

Status register_work(Sequences sequences) {
  return sequences.register_action(
      "work", [] {}, [](SequenceContext& run) { return run.lasted(0.1); });
}

TEST_CASE("a steady step of content allocates nothing") {
  RationedAllocator allocator;
  Show show(busy_content, {.allocator = &allocator});
  REQUIRE(register_work(show.sequences));
  show.start();
  show.pass(120);
  const std::size_t allocations = allocator.allocations;
  CHECK(show.pass(120).find("publish Beat") != std::string::npos);
  CHECK(allocator.allocations == allocations);
}

TEST_CASE("any allocation of a sequence of content may be refused") {
  const ScenarioProject project(busy_content);
  const std::string path = project.build();
  for (std::size_t more = 0;; ++more) {
    RationedAllocator allocator;
    {
      World world = granted(World::create({.allocator = &allocator}));
      REQUIRE(world.content().mount(path.c_str()));
      REQUIRE(world.content().prepare("S"));
      allocator.allowed = allocator.allocations + more;
      const Status registered = register_work(world.sequences());
      const Result<SequenceRun> run =
          world.sequences().play("S", world.entities().create("Source").value_or({}));
      CHECK((registered || registered.code() == ErrorCode::out_of_memory));
      CHECK((run || run.code() == ErrorCode::out_of_memory));
      world.step(0.05);
    }
    CHECK(allocator.bytes_held == 0);
    if (allocator.allocations < allocator.allowed) {
      break;
    }
  }
}

}  // namespace
}  // namespace kiln::test
