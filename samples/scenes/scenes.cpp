#include "scenes.h"

#include <utility>

namespace scenes {
namespace {

using kiln::Concurrency;
using kiln::Result;
using kiln::Sequence;
using Builder = kiln::SequenceBuilder;
using Run = kiln::SequenceContext;

Player& player(const Run& run) {
  return *run.source().as<Player*>();
}
Presentation& presentation(const Run& run) {
  return *run.service<Presentation>();
}
Cutscenes& cutscenes(const Run& run) {
  return *run.service<Cutscenes>();
}

auto sound(const char* name) {
  return [name](Run& run) { presentation(run).play_sound(name); };
}
auto show(const char* thing) {
  return [thing](Run& run) { presentation(run).show(thing); };
}
auto hide(const char* thing) {
  return [thing](Run& run) { presentation(run).hide(thing); };
}

/// A click from before the step began does not count.
void wait_for_click(Builder& steps, double timeout) {
  steps.act("forget clicks", [](Run& run) { player(run).clicked = false; })
      .wait_until(
          "click", [](Run& run) { return std::exchange(player(run).clicked, false); }, timeout);
}

struct Flight {
  float peak = 0;
};

/// A step with state: each run's fruit has an arc of its own.
class FlyToPlayer final : public kiln::SequenceStep<Flight> {
 public:
  kiln::Status start(Run& run, Flight& flight) const override {
    flight.peak = 1 + static_cast<float>(run.state<Fruit>()->id % 3);
    return {};
  }
  Result<bool> update(Run& run, Flight& flight) const override {
    const float along = run.fraction(seconds);
    presentation(run).place("fruit", along, flight.peak * 4 * along * (1 - along));
    return run.lasted(seconds);
  }

 private:
  static constexpr double seconds = 0.35;
};

struct Nothing {};

/// A step that cleans up after itself: only a cutscene that has started is stopped.
class PlayCutscene final : public kiln::SequenceStep<Nothing> {
 public:
  kiln::Status start(Run& run, Nothing& /*state*/) const override {
    if (!cutscenes(run).is_loaded()) {
      return {kiln::ErrorCode::invalid_state, "the cutscene is not loaded"};
    }
    cutscenes(run).start();
    return {};
  }
  Result<bool> update(Run& run, Nothing& /*state*/) const override {
    return !cutscenes(run).is_playing();
  }
  void cancel(Run& run, Nothing& /*state*/) const override { cutscenes(run).stop(); }
};

}  // namespace

Result<Sequence> open_chest() {
  Builder steps("OpenChest", Concurrency::reject_per_source);
  steps.act("chime", sound("chime")).act("appear", show("chest")).wait(0.6);
  wait_for_click(steps, Builder::never);
  return steps.act("creak", sound("creak"))
      .act("tell", [](Run& run) { run.events().publish(ChestOpened{&player(run)}); })
      .on_cancel([](Builder& undo) { undo.act("vanish", hide("chest")); })
      .build();
}

Result<Sequence> open_door() {
  return Builder("OpenDoor")
      .act("rumble", sound("rumble"))
      .wait(1)
      .act("open", hide("door"))
      .build();
}

Result<Sequence> gather_fruit() {
  const auto reward = [](Run& run) {
    ++player(run).fruit;
    run.events().publish(FruitGathered{&player(run), run.state<Fruit>()->id});
  };
  return Builder("GatherFruit", Concurrency::replace_per_source)
      .keeps<Fruit>()
      .act("pluck", sound("pluck"))
      .parallel("vanish",
                [](Builder& both) { both.act("fizz", sound("fizz")).step("fly", FlyToPlayer()); })
      .act("reward", reward)
      .act("recycle", hide("fruit"))
      .on_cancel([](Builder& undo) { undo.act("recycle", hide("fruit")); })
      .build();
}

Result<Sequence> enter_gift_box() {
  return Builder("EnterGiftBox").act("open", show("panel")).build();
}

Result<Sequence> leave_gift_box() {
  // A player who comes back holds the run up, and replaces it by leaving again.
  return Builder("LeaveGiftBox", Concurrency::replace_per_source)
      .wait(0.2)
      .wait_until("away", [](Run& run) { return !player(run).at_gift_box; })
      .act("close", hide("panel"))
      .build();
}

Result<Sequence> close_up() {
  const auto restore = [](Builder& steps) {
    steps.act("pull back", [](Run& run) { presentation(run).zoom(0); })
        .act("end dialogue", hide("dialogue"))
        .act("show HUD", show("HUD"));
  };
  Builder steps("CloseUp", Concurrency::reject_per_source);
  steps.act("hide HUD", hide("HUD"))
      .tween("push in", 0.35, [](Run& run, float part) { presentation(run).zoom(part); })
      .act("talk", show("dialogue"));
  wait_for_click(steps, 15);
  return steps.series("restore", restore).on_cancel(restore).build();
}

Result<Sequence> launch_rocket(bool weak_device) {
  if (weak_device) {
    return Builder("ShortLaunch", Concurrency::reject_per_source)
        .act("show", show("picture"))
        .wait(1)
        .act("hide", hide("picture"))
        .on_cancel([](Builder& undo) { undo.act("hide", hide("picture")); })
        .build();
  }
  const auto unload = [](Run& run) { cutscenes(run).unload(); };
  return Builder("Launch", Concurrency::reject_per_source)
      .act("load", [](Run& run) { cutscenes(run).load("rocket"); })
      .wait_until(
          "loaded", [](Run& run) { return cutscenes(run).is_loaded(); }, 5)
      .parallel("show",
                [](Builder& both) {
                  both.act("music", sound("fanfare")).step("cutscene", PlayCutscene());
                })
      .act("unload", unload)
      .on_cancel([&](Builder& undo) { undo.act("unload", unload); })
      .build();
}

}  // namespace scenes
