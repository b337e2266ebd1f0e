// The cost of many concurrent runs, beside hand-written state machines that do the same work.
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

#include "harness.h"
#include "kiln/sequences.h"
#include "kiln/world.h"

namespace kiln::bench {
namespace {

constexpr double tick_seconds = 1.0 / 60;
constexpr int ticks = 120;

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
  return least_seconds(5,
                       [&] {
                         for (int count = 0; count < ticks; ++count) {
                           tick();
                         }
                       }) /
         ticks;
}

void print(const char* name, std::size_t runs, double seconds, double floor) {
  std::printf("%-34s %7zu runs %8.3f ms %7.1f ns a run", name, runs, seconds * 1e3,
              seconds * 1e9 / static_cast<double>(runs));
  if (floor > 0) {
    std::printf("   floor %7.3f ms, x%.1f", floor * 1e3, seconds / floor);
  }
  std::puts("");
}

/// Spreads the starts of the runs over a second, as in a game. `by_hand` is the floor.
template <class Fill, class ByHand>
void compare(const char* name, std::size_t runs, Fill fill, ByHand by_hand) {
  const Sequence sequence = *require(SequenceBuilder(name).repeat_forever("loop", fill).build());
  std::vector<Thing> things(runs);
  Result<SequenceRunner> runner = require(SequenceRunner::create());
  double now = 0;
  for (std::size_t start = 0; start < 60; ++start) {
    for (std::size_t index = start * runs / 60; index < (start + 1) * runs / 60; ++index) {
      static_cast<void>(require(runner->play(sequence, &things[index])));
      things[index].began = now;
    }
    runner->tick(tick_seconds);
    now += tick_seconds;
  }
  std::vector<Thing> twins = things;
  const double seconds = tick_cost([&] { runner->tick(tick_seconds); });
  const double floor = tick_cost([&] {
    now += tick_seconds;
    for (Thing& twin : twins) {
      by_hand(twin, now + 1e-5 - twin.began);
    }
    asm volatile("" : : "r"(twins.data()) : "memory");
  });
  print(name, runs, seconds, floor);
}

void measure_ticks(std::size_t runs) {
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
      "tick: all in a long wait", runs,
      [&](SequenceBuilder& steps) { steps.wait(3600).act("beat", beat); }, beat_by_hand(3600));
  compare(
      "tick: wait 1 s, act, repeat", runs,
      [&](SequenceBuilder& steps) { steps.wait(1).act("beat", beat); }, beat_by_hand(1));
  compare(
      "tick: all asking a condition", runs,
      [](SequenceBuilder& steps) {
        steps.wait_until("ask", [](SequenceContext& run) { return thing_of(run).value > 0; });
      },
      [](Thing& thing, double /*elapsed*/) {
        if (thing.value > 0) {
          ++thing.beats;
        }
      });
  compare(
      "tick: all tweening", runs,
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

void measure_play_and_stop(std::size_t runs) {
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
      static_cast<void>(require(runner->play(sequence, &thing)));
    }
  };
  const auto stop_all = [&] { runner->stop_all(); };
  print("play, each for its own source", runs, least_seconds(5, play_all, stop_all), 0);
  play_all();
  print("stop all, with clean-up", runs, least_seconds(5, stop_all, play_all), 0);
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

void measure_world(const std::string& pack, std::size_t runs) {
  Result<World> world = require(World::create());
  static_cast<void>(require(world->content().mount(pack.c_str())));
  std::size_t beats = 0;
  static_cast<void>(require(world->sequences().register_action("beat", [&] { ++beats; })));
  for (std::size_t index = 0; index < runs; ++index) {
    static_cast<void>(
        require(world->sequences().play("Patrol", *require(world->entities().create("")))));
  }
  print("world step: YAML, a quarter moving", runs, tick_cost([&] { world->step(tick_seconds); }),
        0);
}

}  // namespace
}  // namespace kiln::bench

int main() {
  const kiln::bench::Project project(kiln::bench::content);
  const std::string pack = project.build();
  for (const std::size_t runs : {10000, 100000}) {
    kiln::bench::measure_ticks(runs);
    kiln::bench::measure_play_and_stop(runs);
    kiln::bench::measure_world(pack, runs);
  }
}
