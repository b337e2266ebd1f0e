// The cost of many concurrent runs, beside hand-written state machines that do the same work.
#include <cstdint>
#include <string>
#include <vector>

#include "harness.h"
#include "kiln/sequences.h"
#include "kiln/world.h"
#include "scaling.h"

namespace kiln::bench {
namespace {

constexpr double tick_seconds = 1.0 / 60;
constexpr int ticks = 120;
constexpr std::size_t few = 10'000;

/// What a run works on.
struct Thing {
  float value = 0;
  std::uint32_t beats = 0;
  double began = 0;  ///< The state machine's own.
};

Thing& thing_of(const SequenceContext& run) {
  return *run.source().as<Thing*>();
}

/// The seconds of one tick.
template <class Tick>
double tick_cost(Tick tick) {
  return least_seconds(2,
                       [&] {
                         for (int count = 0; count < ticks; ++count) {
                           tick();
                         }
                       }) /
         ticks;
}

/// Spreads the starts of the runs over a second, as in a game.
double ticking(const Sequence& sequence, std::size_t runs) {
  std::vector<Thing> things(runs);
  Result<SequenceRunner> runner = require(SequenceRunner::create());
  for (std::size_t start = 0; start < 60; ++start) {
    for (std::size_t index = start * runs / 60; index < (start + 1) * runs / 60; ++index) {
      check(runner->play(sequence, &things[index]));
    }
    runner->tick(tick_seconds);
  }
  return tick_cost([&] { runner->tick(tick_seconds); });
}

/// Likewise for state machines.
template <class ByHand>
double ticking_by_hand(ByHand by_hand, std::size_t runs) {
  std::vector<Thing> things(runs);
  for (std::size_t index = 0; index < runs; ++index) {
    const std::size_t start = index * 60 / runs;
    things[index].began = static_cast<double>(start) * tick_seconds;
  }
  double now = 1;
  return tick_cost([&] {
    now += tick_seconds;
    for (Thing& thing : things) {
      by_hand(thing, now + 1e-5 - thing.began);
    }
    asm volatile("" : : "r"(things.data()) : "memory");
  });
}

void measure_ticks(const ScalingTable& table) {
  const auto compare = [&](const char* name, auto fill, auto by_hand) {
    const Sequence sequence = *require(SequenceBuilder(name).repeat_forever("loop", fill).build());
    table.row(name, few, [&](std::size_t runs) { return ticking(sequence, runs); });
    table.row("  floor: by hand", few,
              [&](std::size_t runs) { return ticking_by_hand(by_hand, runs); });
  };
  const auto beat = [](SequenceContext& run) { ++thing_of(run).beats; };
  const auto beat_by_hand = [](double period) {
    return [period](Thing& thing, double elapsed) {
      if (elapsed >= period) {
        thing.began += period;
        ++thing.beats;
      }
    };
  };
  compare(
      "tick: all in a long wait",
      [&](SequenceBuilder& steps) { steps.wait(3600).act("beat", beat); }, beat_by_hand(3600));
  compare(
      "tick: wait 1 s, act, repeat",
      [&](SequenceBuilder& steps) { steps.wait(1).act("beat", beat); }, beat_by_hand(1));
  compare(
      "tick: all asking a condition",
      [](SequenceBuilder& steps) {
        steps.wait_until("ask", [](SequenceContext& run) { return thing_of(run).value > 0; });
      },
      [](Thing& thing, double /*elapsed*/) {
        if (thing.value > 0) {
          ++thing.beats;
        }
      });
  compare(
      "tick: all tweening",
      [](SequenceBuilder& steps) {
        steps.tween("fade", 1,
                    [](SequenceContext& run, float part) { thing_of(run).value = part; });
      },
      [](Thing& thing, double elapsed) {
        if (elapsed >= 1) {
          thing.began += 1;
          elapsed -= 1;
        }
        thing.value = static_cast<float>(elapsed);
      });
}

enum class Timed : std::uint8_t { play, stop };

double playing_and_stopping(std::size_t runs, Timed timed) {
  const Sequence sequence =
      *require(SequenceBuilder("once", Concurrency::reject_per_source)
                   .wait(1)
                   .on_cancel([](SequenceBuilder& steps) {
                     steps.act("undo", [](SequenceContext& run) { ++thing_of(run).beats; });
                   })
                   .build());
  std::vector<Thing> things(runs);
  Result<SequenceRunner> runner = require(SequenceRunner::create());
  const auto play_all = [&] {
    for (Thing& thing : things) {
      check(runner->play(sequence, &thing));
    }
  };
  const auto stop_all = [&] { runner->stop_all(); };
  if (timed == Timed::play) {
    return least_seconds(5, play_all, stop_all);
  }
  play_all();
  return least_seconds(5, stop_all, play_all);
}

constexpr const char* content = R"(
Patrol:
  Type: GameDataSequence
  Steps:
    - Repeat:
        Steps:
          - Wait: 1.5s
          - Parallel: [{Tween: {Position: [1, 0, 0], Relative: true, Duration: 0.5s}}, {Do: beat}]
)";

double stepping_world(const std::string& pack, std::size_t runs) {
  World world = open_world(pack);
  std::size_t beats = 0;
  check(world.sequences().register_action("beat", [&] { ++beats; }));
  for (std::size_t index = 0; index < runs; ++index) {
    check(world.sequences().play("Patrol", *require(world.entities().create(""))));
  }
  return tick_cost([&] { world.step(tick_seconds); });
}

void measure(const ScalingTable& table) {
  const Project project(content);
  const std::string pack = project.build();
  measure_ticks(table);
  table.row("play, each for its own source", few,
            [](std::size_t runs) { return playing_and_stopping(runs, Timed::play); });
  table.row("stop all, with clean-up", few,
            [](std::size_t runs) { return playing_and_stopping(runs, Timed::stop); });
  table.row("world step: YAML, a quarter moving", few,
            [&](std::size_t runs) { return stepping_world(pack, runs); });
}

}  // namespace
}  // namespace kiln::bench

int main(int argc, char** argv) {
  kiln::bench::measure({argc, argv});
}
