#include "sequence/interpreter.h"

#include <algorithm>
#include <memory>
#include <new>
#include <utility>

namespace kiln::sequencing {

void Interpreter::start() {
  std::uninitialized_value_construct(lanes_.begin(), lanes_.end());
  lanes_[0] = {.at = 1, .time = engine_->now};
  enter(code_[0]);
}

double Interpreter::advance() {
  run_->begun = true;
  for (std::uint32_t index = 0; index < lanes_.size() && run_->end == SequenceEnd::none;) {
    index = follow(index);
  }
  return due_;
}

/// Takes a lane's steps until it waits, and returns the lane to follow next.
std::uint32_t Interpreter::follow(std::uint32_t index) {
  Lane& lane = lanes_[index];
  bool going = lane.at != nowhere && lane.branches == 0;
  for (; going && run_->end == SequenceEnd::none; ++taken_) {
    const Instruction& step = code_[lane.at];
    switch (step.op) {
      case Op::act:
        act(step, lane.time, SequenceEnd::none);
        ++lane.at;
        engine_->settle_between_steps();
        break;
      case Op::poll:
        going = poll(lane, step);
        engine_->settle_between_steps();
        break;
      case Op::wait:
        going = wait(lane, step);
        break;
      case Op::wait_frames:
        going = wait_frames(lane, step);
        break;
      case Op::enter:
        enter(step);
        ++lane.at;
        engine_->settle_between_steps();
        break;
      case Op::leave:
        if (step.within == 0) {
          engine_->retire(*run_, SequenceEnd::completed);
          break;
        }
        lane.at = step.partner + 1;
        leave(step, SequenceEnd::completed);
        engine_->settle_between_steps();
        break;
      case Op::fork:
        fork(lane, step);
        going = false;
        break;
      case Op::join:
        // The lanes between that of the fork and this one are all idle by then.
        return join(lane, step) ? step.lane : index + 1;
      case Op::loop:
        new (&round_of(step)) Round{step.count, engine_->ticks, lane.time};
        ++lane.at;
        break;
      case Op::again:
        going = go_round(lane, step);
        break;
      case Op::branch:
      case Op::end:
        ++lane.at;
        break;
    }
  }
  return index + 1;
}

bool Interpreter::poll(Lane& lane, const Instruction& step) {
  SequenceContext run = context(step, lane.time);
  void* state = run_->state_of(step);
  if (lane.first_tick == 0) {
    if (!step.operation->begin(run, state)) {
      return false;
    }
    lane.first_tick = engine_->ticks;
    engine_->settle_between_steps();
  }
  if (run_->end != SequenceEnd::none || !step.operation->update(run, state)) {
    due_ = next_tick;
    return false;
  }
  // A step that ran its time ends at that time. Any other ends when it is seen to be done.
  const bool at_once = lane.first_tick == engine_->ticks;
  const double timed_end = lane.time + run.lasted_;
  if (run.lasted_ >= 0 && (at_once || timed_end - tick_tolerance > engine_->tick_start)) {
    lane.time = timed_end;
  } else if (!at_once) {
    lane.time = engine_->now;
  }
  step.operation->end(run, state, false);
  lane.first_tick = 0;
  ++lane.at;
  return true;
}

bool Interpreter::wait(Lane& lane, const Instruction& step) {
  const double end = lane.time + step.seconds;
  if (!engine_->reached(end)) {
    due_ = std::min(due_, end - tick_tolerance);
    return false;
  }
  lane.time = end;
  ++lane.at;
  return true;
}

bool Interpreter::wait_frames(Lane& lane, const Instruction& step) {
  if (lane.first_tick == 0) {
    lane.first_tick = engine_->ticks;
  }
  if (engine_->ticks - lane.first_tick < step.count) {
    due_ = next_tick;
    return false;
  }
  if (step.count > 0) {
    lane.time = engine_->now;
  }
  lane.first_tick = 0;
  ++lane.at;
  return true;
}

void Interpreter::fork(Lane& lane, const Instruction& step) {
  for (std::uint32_t at = lane.at + 1; at != step.partner; at = code_[at].partner + 1) {
    lanes_[code_[at].lane] = {.at = at + 1, .time = lane.time};
    ++lane.branches;
  }
}

/// True if that was the last branch.
bool Interpreter::join(Lane& lane, const Instruction& step) {
  Lane& trunk = lanes_[step.lane];
  trunk.time = std::max(trunk.time, lane.time);
  lane = {};
  if (--trunk.branches > 0) {
    return false;
  }
  trunk.at = code_[trunk.at].partner + 1;
  return true;
}

/// False if the next round must wait for the next tick.
bool Interpreter::go_round(Lane& lane, const Instruction& step) {
  const Instruction& loop = code_[step.partner];
  Round& round = round_of(loop);
  if (loop.count != 0 && --round.left == 0) {
    ++lane.at;
    return true;
  }
  lane.at = step.partner + 1;
  const bool spins =
      loop.count == 0 && round.first_tick == engine_->ticks && round.began == lane.time;
  if (!spins && taken_ < SequenceRunner::max_steps_per_tick) {
    round = {round.left, engine_->ticks, lane.time};
    return true;
  }
  if (spins) {
    lane.time = engine_->now;
  } else if (!std::exchange(run_->overworked, true)) {
    context(step, lane.time).warn("the run takes too many steps for one tick, and falls behind");
    engine_->settle_between_steps();
  }
  round = {round.left, engine_->ticks + 1, lane.time};
  due_ = next_tick;
  return false;
}

void Interpreter::finish() {
  if (run_->end == SequenceEnd::completed) {
    leave(code_[lanes_[0].at], SequenceEnd::completed);
    return;
  }
  // A branch has a later lane than its fork.
  for (auto index = static_cast<std::uint32_t>(lanes_.size()); index-- > 0;) {
    const Lane& lane = lanes_[index];
    if (lane.at == nowhere) {
      continue;
    }
    const Instruction& step = code_[lane.at];
    if (step.op == Op::poll && lane.first_tick != 0) {
      SequenceContext run = context(step, lane.time);
      run.end_ = run_->end;
      step.operation->end(run, run_->state_of(step), true);
    }
    for (auto at = step.within; at != nowhere && code_[at].lane == index; at = code_[at].within) {
      clean_up(code_[at]);
      leave(code_[code_[at].partner], run_->end);
    }
  }
}

/// Nothing in clean-up waits, so the branches of a parallel are simply taken in turn.
void Interpreter::clean_up(const Instruction& enter_step) {
  const std::uint32_t last = code_[enter_step.partner].partner;
  for (std::uint32_t at = enter_step.partner + 1; at != last; ++at) {
    const Instruction& step = code_[at];
    if (step.op == Op::act) {
      act(step, engine_->now, run_->end);
    } else if (step.op == Op::enter) {
      enter(step);
    } else if (step.op == Op::leave) {
      leave(step, SequenceEnd::completed);
      at = step.partner;
    } else if (step.op == Op::loop) {
      new (&round_of(step)) Round{step.count, 0, 0};
    } else if (step.op == Op::again && --round_of(code_[step.partner]).left > 0) {
      at = step.partner;
    }
  }
}

void Interpreter::act(const Instruction& step, double time, SequenceEnd end) {
  SequenceContext run = context(step, time);
  run.end_ = end;
  step.operation->update(run, nullptr);
}

void Interpreter::enter(const Instruction& step) {
  for (const KeptState& kept : step.program->kept) {
    kept.type.construct(run_->state_of(step) + kept.offset);
  }
}

void Interpreter::leave(const Instruction& step, SequenceEnd end) {
  const Instruction& enter_step = code_[step.within];
  const Program& program = *enter_step.program;
  SequenceContext run = context(step, engine_->now);
  run.end_ = end;
  for (const detail::Operation* callback :
       end == SequenceEnd::completed ? program.on_completed : program.on_cancelled) {
    callback->update(run, nullptr);
  }
  engine_->events.publish(
      SequenceEnded{run_->handle, run_->source, program.name, end, step.within != 0});
  for (std::size_t index = program.kept.size(); index-- > 0;) {
    const KeptState& kept = program.kept[index];
    kept.type.destroy(run_->state_of(enter_step) + kept.offset);
  }
}

Round& Interpreter::round_of(const Instruction& loop) const {
  return *reinterpret_cast<Round*>(run_->state_of(loop));
}

}  // namespace kiln::sequencing
