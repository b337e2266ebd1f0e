// Action sequences, from content and from code.
#include "kiln/sequences.h"

#include "game.h"
#include "kiln/prefabs.h"

namespace frozen {
namespace {

struct Rung {
  int times = 0;
};

struct Purse {
  int coins = 0;
};

class ThreeTicks final : public kiln::SequenceStep<int> {
 public:
  kiln::Status start(kiln::SequenceContext& /*context*/, int& left) const override {
    left = 3;
    return {};
  }
  kiln::Result<bool> update(kiln::SequenceContext& /*context*/, int& left) const override {
    return --left == 0;
  }
  void cancel(kiln::SequenceContext& context, int& /*left*/) const override {
    context.warn("cut short");
  }
};

kiln::SequenceTask await_end(kiln::SequenceRunner& runner, kiln::SequenceRun awaited,
                             kiln::SequenceEnd& end) {
  end = co_await runner.end_of(awaited);
  co_return {};
}

kiln::SequenceTask nothing(kiln::SequenceRunner& /*runner*/) {
  co_return {};
}

void play_written(kiln::World& world) {
  kiln::Sequences sequences = world.sequences();
  int given = 0;
  must(sequences.register_condition("clicked", [] { return true; }));
  must(sequences.register_action("give", [&](const kiln::Property& arguments) {
    given += arguments.field("Count").value_or(0);
  }));
  must(sequences.register_step("bow", ThreeTicks()));
  const kiln::Entity tent = must(world.prefabs().spawn({.prefab = "Tent"}));
  int heard = 0;
  const kiln::Subscription subscription =
      must(sequences.runner().events().subscribe<kiln::PublishedEvent>(
          [&](const kiln::PublishedEvent& event) {
            heard += event.name == "ChestOpened" && event.source == tent ? 1 : 0;
          }));
  expect(must(sequences.play("OpenChest", tent)) && !must(sequences.play("OpenChest", tent)));
  expect(run(world, 1, kiln::Event::Kind::completed, "OpenChest") == 1);
  expect(given == 7 && heard == 2 && must(sequences.get("OpenChest")).name() == "OpenChest");
  const kiln::Entity lid = world.entities().find("Lid", tent);
  expect(about(must(world.entities().local_transform(lid)).position, {0, 5, 0}));
  must(sequences.play("Salute", world.actors().entity(must(world.actors().spawn("Ogre")))));
  expect(run(world, 1, kiln::Event::Kind::completed, "Salute") == 1);
}

kiln::Sequence build_errand(float& progress, int& cancelled) {
  const kiln::Sequence pause = must(kiln::SequenceBuilder("Pause").wait_frames(1).build());
  return must(
      kiln::SequenceBuilder("Errand", kiln::Concurrency::replace_per_source)
          .keeps<Purse>()
          .wait(0.2)
          .repeat("earn", 3,
                  [](kiln::SequenceBuilder& steps) {
                    steps.act("coin", [](kiln::SequenceContext& context) {
                      ++context.state<Purse>()->coins;
                    });
                  })
          .parallel("travel",
                    [&](kiln::SequenceBuilder& steps) {
                      steps.tween("walk", 0.3, [&](float part) { progress = part; })
                          .wait_until(
                              "door", [] { return true; }, 1)
                          .step("knock", ThreeTicks());
                    })
          .sequence(pause)
          .wait_task("chat",
                     [](kiln::SequenceContext& context) { return nothing(context.runner()); })
          .act_blocking(
              "pay",
              [](kiln::SequenceContext& context) {
                context.service<Purse>()->coins += context.state<Purse>()->coins;
              },
              [] { return true; })
          .publish(Rung{1})
          .on_cancel([&](kiln::SequenceBuilder& steps) { steps.act("undo", [&] { ++cancelled; }); })
          .build());
}

void play_built() {
  float progress = 0;
  int cancelled = 0;
  int rung = 0;
  Purse bank;
  const kiln::Sequence errand = build_errand(progress, cancelled);
  kiln::SequenceRunner runner = must(kiln::SequenceRunner::create());
  must(runner.provide<Purse>(&bank));
  const kiln::Subscription bell =
      must(runner.events().subscribe<Rung>([&](const Rung& event) { rung += event.times; }));
  kiln::TriggerSource trigger;
  const kiln::Subscription binding = must(runner.bind(trigger, errand));
  trigger.fire(&bank);
  runner.tick(0.1);
  const kiln::SequenceRun second = must(runner.play(errand, &bank));
  kiln::SequenceEnd end = kiln::SequenceEnd::none;
  const kiln::SequenceTask task = await_end(runner, second, end);
  runner.tick(0.1);
  expect(cancelled == 1 && runner.count() == 1 && runner.progress(second)->step == "wait");
  for (int tick = 0; tick < 20; ++tick) {
    runner.tick(0.1);
  }
  expect(!runner.running(second) && task.done() && end == kiln::SequenceEnd::completed);
  expect(progress == 1 && bank.coins == 3 && rung == 1);
}

}  // namespace

void play_sequences(const std::string& pack) {
  kiln::World world = world_with(pack);
  play_written(world);
  play_built();
}

}  // namespace frozen
