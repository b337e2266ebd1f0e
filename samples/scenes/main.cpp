// Plays the five scenes one after another from a coroutine, on a runner with no world.
#include <cstdio>
#include <string>

#include "kiln/sequence_runner.h"
#include "scenes.h"
#include "script.h"

namespace {

kiln::SequenceTask tour(kiln::SequenceRunner& runner, scenes::Player& player) {
  const kiln::Result<kiln::Sequence> door = scenes::open_door();
  if (!door) {
    co_return door.status();
  }
  const auto binding = runner.bind<scenes::ChestOpened>(
      runner.events(), *door, [](const scenes::ChestOpened& event) { return event.opener; });
  const kiln::Result<kiln::Sequence> all[] = {
      scenes::open_chest(),     scenes::gather_fruit(), scenes::enter_gift_box(),
      scenes::leave_gift_box(), scenes::close_up(),     scenes::launch_rocket(false)};
  for (const kiln::Result<kiln::Sequence>& scene : all) {
    const kiln::Result<kiln::SequenceRun> run =
        scene ? runner.play(*scene, &player) : scene.status();
    if (!run) {
      co_return run.status();
    }
    const kiln::SequenceEnd end = co_await runner.end_of(*run);
    if (end != kiln::SequenceEnd::completed) {
      co_return kiln::Status(kiln::ErrorCode::invalid_state, "a scene was cancelled");
    }
  }
  co_return binding.status();
}

}  // namespace

int main() {
  // Clean-up uses these, so they outlive the runner.
  scenes::Script game;
  scenes::Player player;
  kiln::Result<kiln::SequenceRunner> runner = kiln::SequenceRunner::create();
  if (!runner || !runner->provide<scenes::Presentation>(&game) ||
      !runner->provide<scenes::Cutscenes>(&game)) {
    return 1;
  }
  const kiln::SequenceTask task = tour(*runner, player);
  for (int frame = 1; !task.done(); ++frame) {
    player.clicked = frame % 60 == 0;
    game.pass(1.0 / 60);
    runner->tick(1.0 / 60);
    if (const std::string asked = game.take(); !asked.empty()) {
      std::printf("%5.2f s  %s\n", frame / 60.0, asked.c_str());
    }
  }
  const kiln::Status status = task.status();
  std::puts(status ? "all five scenes are over" : status.message());
  return status ? 0 : 1;
}
