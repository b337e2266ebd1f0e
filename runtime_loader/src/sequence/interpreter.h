// Takes the steps of one run, and unwinds it when it is cancelled.
#pragma once

#include <cstdint>
#include <limits>

#include "sequence/engine.h"

namespace kiln::sequencing {

/// When a run is due that must be looked at in the next tick, however short that is.
inline constexpr double next_tick = -std::numeric_limits<double>::infinity();

/// It lives for one call.
class Interpreter {
 public:
  Interpreter(Engine& engine, Run& run)
      : engine_(&engine), run_(&run), code_(run.program().code.data()), lanes_(run.lanes()) {}

  /// Sets a new run before its first step.
  void start();
  /// Takes steps until each lane waits, or the run ends. Returns when it is next due.
  double advance();
  /// Ends the sequences that an ended run is still in, innermost first, cleaning up if need be.
  void finish();

 private:
  std::uint32_t follow(std::uint32_t index);
  bool poll(Lane& lane, const Instruction& step);
  bool wait(Lane& lane, const Instruction& step);
  bool wait_frames(Lane& lane, const Instruction& step);
  void fork(Lane& lane, const Instruction& step);
  bool join(Lane& lane, const Instruction& step);
  bool go_round(Lane& lane, const Instruction& step);

  void act(const Instruction& step, double time, SequenceEnd end);
  void enter(const Instruction& step);
  void leave(const Instruction& step, SequenceEnd end);
  void clean_up(const Instruction& enter_step);
  Round& round_of(const Instruction& loop) const;
  SequenceContext context(const Instruction& step, double began) const {
    return {*engine_, *run_, step, began};
  }

  Engine* engine_;
  Run* run_;
  const Instruction* code_;
  std::span<Lane> lanes_;
  double due_ = std::numeric_limits<double>::infinity();
  std::uint32_t taken_ = 0;
};

}  // namespace kiln::sequencing
