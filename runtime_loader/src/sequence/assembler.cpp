#include "sequence/assembler.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "memory/failure.h"

namespace kiln::sequencing {

Assembler::Assembler(Allocator& allocator, std::string_view name, Concurrency concurrency)
    : sequence_(Program::create(allocator)),
      program_(Program::of(sequence_)),
      groups_(allocator),
      clean_up_(allocator) {
  if (check(program_ != nullptr && groups_.push({Group::series, {}, 1, {}}))) {
    program_->name = keep(name);
    program_->concurrency = concurrency;
    emit({.op = Op::enter, .program = program_, .name = program_->name});
  }
}

bool Assembler::adopt(detail::Operation* operation) {
  if (!check(operation != nullptr) || !check(program_->operations.push(operation))) {
    if (operation != nullptr) {
      operation->destroy(groups_.allocator());
    }
    return false;
  }
  return true;
}

void Assembler::add(Instruction step, double limit) {
  const Label label = begin_step(step.name);
  const Summary summary{1, 1, limit > 0, step.op != Op::act};
  if (!(limit >= 0) || !std::isfinite(step.seconds)) {
    refuse(label, "its time must be finite, and not negative");
  } else if (admit(label, summary)) {
    step.name = label.name;
    emit(step);
    end_step(summary);
  }
}

void Assembler::add_nested(const Sequence& nested) {
  const Label label = begin_step(nested.name());
  const Program* inner = Program::of(nested);
  if (inner == nullptr) {
    refuse(label, "the nested sequence was never built");
    return;
  }
  if (inner->depth == Sequence::max_depth) {
    static_assert(Sequence::max_depth == 64);
    refuse(label, "sequences nest more than 64 deep", ErrorCode::limit_exceeded);
    return;
  }
  Summary summary = inner->summary;
  ++summary.steps;
  ++summary.work;
  if (admit(label, summary) && check(program_->nested.push(nested))) {
    program_->depth = std::max(program_->depth, inner->depth + 1);
    for (const Instruction& step : inner->code) {
      emit(step);
    }
    end_step(summary);
  }
}

void Assembler::add_state(const detail::StateType& type) {
  if (std::ranges::any_of(program_->kept,
                          [&](const KeptState& kept) { return kept.type.key == type.key; })) {
    return;
  }
  Instruction& enter = program_->code[0];
  const std::size_t offset = aligned(enter.state_size, type.alignment);
  enter.state_size = offset + type.size;
  enter.state_alignment = std::max(enter.state_alignment, type.alignment);
  check(program_->kept.push({type, offset}));
}

void Assembler::add_callback(const detail::Operation& operation, bool completed) {
  if (groups_.size() > 1) {
    refuse(groups_.back().label, "a callback belongs to the whole sequence, not to a group");
    return;
  }
  check((completed ? program_->on_completed : program_->on_cancelled).push(&operation));
}

void Assembler::open(Group group, std::string_view name, std::uint32_t count) {
  if (group == Group::clean_up) {
    if (groups_.size() > 1) {
      refuse(groups_.back().label, "`on_cancel` belongs to the whole sequence, not to a group");
    } else {
      check(groups_.push({group, {name, labels_ + 1}, count, {}}));
    }
    return;
  }
  const Label label = begin_step(name);
  if (count == 0) {
    refuse(label, "its count must be at least 1");
  } else if (count_steps(label, 1) && check(groups_.push({group, label, count, {}}))) {
    if (group == Group::parallel) {
      emit({.op = Op::fork, .name = label.name});
    } else if (group != Group::series) {
      emit({.op = Op::loop,
            .count = group == Group::endless ? 0 : count,
            .name = label.name,
            .state_size = sizeof(Round),
            .state_alignment = alignof(Round)});
    }
  }
}

void Assembler::close() {
  const OpenGroup closed = groups_.back();
  if (closed.group == Group::clean_up) {
    close_clean_up(closed);
    return;
  }
  if (closed.summary.steps == 0) {
    refuse(closed.label, "it has no steps");
    return;
  }
  if (closed.group == Group::endless && !closed.summary.takes_time) {
    refuse(closed.label, "it repeats for ever, and none of its steps waits");
    return;
  }
  if (closed.group != Group::series) {
    emit({.op = closed.group == Group::parallel ? Op::end : Op::again, .name = closed.label.name});
  }
  groups_.pop();
  Summary summary = closed.summary;
  ++summary.steps;
  // All beyond the limit is alike, and must not overflow.
  summary.work = 1 + std::min<std::uint64_t>(summary.work, Sequence::max_steps) * closed.count;
  end_step(summary);
}

void Assembler::close_clean_up(const OpenGroup& closed) {
  // Clean-up cannot be spread over ticks, so each round of its repeats counts.
  if (closed.summary.work > closed.summary.steps) {
    count_steps(closed.label, closed.summary.work - closed.summary.steps);
  }
  groups_.pop();
}

Result<Sequence> Assembler::finish() {
  if (status_ && groups_.size() > 1) {
    refuse(groups_.back().label, "`build` was called within it", ErrorCode::invalid_state);
  }
  if (status_ && groups_[0].summary.steps == 0) {
    status_ = failure(ErrorCode::invalid_argument, "sequence %s has no steps",
                      Quoted(program_->name).text);
  }
  if (status_) {
    emit({.op = Op::leave, .name = program_->name});
    for (const Instruction& step : clean_up_) {
      emit(step);
    }
    emit({.op = Op::end});
    program_->summary = groups_[0].summary;
    program_->summary.steps = steps_;
  }
  if (status_) {
    status_ = lay_out(*program_);
  }
  if (!status_) {
    return status_;
  }
  status_ = failure(ErrorCode::invalid_state,
                    "sequence %s is built already; keep the sequence, not its builder",
                    Quoted(program_->name).text);
  program_ = nullptr;
  return std::move(sequence_);
}

/// Whether all is still well.
bool Assembler::check(bool allocated) {
  if (status_ && !allocated) {
    status_ = out_of_memory();
  }
  return static_cast<bool>(status_);
}

void Assembler::refuse(const Label& label, const char* cause, ErrorCode code) {
  if (status_) {
    status_ = failure(code, "sequence %s, step %u %s: %s", Quoted(program_->name).text,
                      label.number, Quoted(label.name).text, cause);
  }
}

std::string_view Assembler::keep(std::string_view text) {
  Array<char> copy(groups_.allocator());
  if (!check(copy.resize(text.size()) && program_->texts.push(std::move(copy)))) {
    return {};
  }
  Array<char>& kept = program_->texts.back();
  std::ranges::copy(text, kept.begin());
  return {kept.data(), kept.size()};
}

void Assembler::emit(const Instruction& step) {
  check((cleaning() ? clean_up_ : program_->code).push(step));
}

Assembler::Label Assembler::begin_step(std::string_view name) {
  if (groups_.back().group == Group::parallel) {
    emit({.op = Op::branch});
  }
  return {keep(name), ++labels_};
}

bool Assembler::admit(const Label& label, const Summary& step) {
  if (step.waits && cleaning()) {
    refuse(label, "it waits, but clean-up must finish at once");
  }
  return count_steps(label, step.steps);
}

bool Assembler::count_steps(const Label& label, std::uint64_t count) {
  steps_ += count;
  if (steps_ > Sequence::max_steps) {
    static_assert(Sequence::max_steps == 65536);
    refuse(label, "the sequence has more than 65536 steps", ErrorCode::limit_exceeded);
  }
  return static_cast<bool>(status_);
}

void Assembler::end_step(const Summary& step) {
  if (groups_.back().group == Group::parallel) {
    emit({.op = Op::join});
  }
  Summary& group = groups_.back().summary;
  group.steps += step.steps;
  group.work += step.work;
  group.takes_time |= step.takes_time;
  group.waits |= step.waits;
}

}  // namespace kiln::sequencing
