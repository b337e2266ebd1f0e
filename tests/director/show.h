// A world with a test's sequences, and an entity to play them for.
#pragma once

#include <fmt/format.h>

#include <cmath>
#include <string>

#include "kiln/sequences.h"
#include "sequence/stage.h"
#include "support/scenario.h"

namespace kiln::test {

/// The definition `S`, with these steps.
inline std::string sequence_of(std::string_view steps, std::string_view on_cancel = "") {
  return fmt::format("S: {{Type: GameDataSequence, Steps: [{}], OnCancel: [{}]}}\n", steps,
                     on_cancel);
}

class Show : public Scenario {
 public:
  using Scenario::Scenario;

  SequenceRun start(Id id = "S") { return granted(sequences.play(id, source)); }
  /// Takes fixed steps, and returns their events as "publish Done at 30, completed S at 30".
  std::string pass(int steps) {
    std::string told;
    for (; steps > 0; --steps) {
      world.step(1.0 / 60);
      for (const Event& event : world.events()) {
        told += fmt::format("{}{} {} at {}", told.empty() ? "" : ", ", name_of(event.kind),
                            event.name, std::lround(event.time * 60));
      }
    }
    return told;
  }
  Matrix place(std::string_view path) {
    return granted(entities.global_transform(entities.find(path)));
  }

  Sequences sequences = world.sequences();
  SequenceRunner& runner = sequences.runner();
  Entity source = granted(entities.create("Source", {.position = {1, 2, 3}}));
};

}  // namespace kiln::test
