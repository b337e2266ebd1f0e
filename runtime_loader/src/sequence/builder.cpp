#include "kiln/sequence.h"
#include "memory/failure.h"
#include "memory/owned.h"
#include "sequence/assembler.h"

namespace kiln {

using sequencing::Assembler;
using sequencing::Op;

SequenceBuilder::SequenceBuilder(std::string_view name, Concurrency concurrency,
                                 Allocator& allocator)
    : allocator_(&allocator),
      assembler_(make_owned<Assembler>(allocator, allocator, name, concurrency).release()) {}

SequenceBuilder::~SequenceBuilder() {
  if (assembler_ != nullptr) {
    ReturnToAllocator<Assembler>{allocator_}(assembler_);
  }
}

SequenceBuilder& SequenceBuilder::wait(double seconds, std::string_view name) {
  if (usable()) {
    assembler_->add({.op = Op::wait, .seconds = seconds, .name = name}, seconds);
  }
  return *this;
}

SequenceBuilder& SequenceBuilder::wait_frames(std::uint32_t ticks, std::string_view name) {
  if (usable()) {
    assembler_->add({.op = Op::wait_frames, .count = ticks, .name = name}, ticks == 0 ? 0 : never);
  }
  return *this;
}

SequenceBuilder& SequenceBuilder::sequence(const Sequence& nested) {
  if (usable()) {
    assembler_->add_nested(nested);
  }
  return *this;
}

Result<Sequence> SequenceBuilder::build() {
  return assembler_ != nullptr ? assembler_->finish() : out_of_memory();
}

bool SequenceBuilder::adopt(detail::Operation* operation) {
  if (assembler_ != nullptr) {
    return assembler_->adopt(operation);
  }
  if (operation != nullptr) {
    operation->destroy(*allocator_);
  }
  return false;
}

SequenceBuilder& SequenceBuilder::add(std::string_view name, detail::Operation* operation,
                                      Timing timing, double seconds,
                                      const detail::StateType& state) {
  if (adopt(operation)) {
    const bool polled = timing == Timing::at_most || seconds != 0;
    assembler_->add({.op = polled ? Op::poll : Op::act,
                     .seconds = timing == Timing::exactly ? seconds : 0,
                     .operation = operation,
                     .name = name,
                     .state_size = state.size,
                     .state_alignment = state.alignment},
                    seconds);
  }
  return *this;
}

SequenceBuilder& SequenceBuilder::add_state(const detail::StateType& state) {
  if (usable()) {
    assembler_->add_state(state);
  }
  return *this;
}

SequenceBuilder& SequenceBuilder::add_callback(detail::Operation* operation, bool completed) {
  if (adopt(operation)) {
    assembler_->add_callback(*operation, completed);
  }
  return *this;
}

bool SequenceBuilder::open(Group group, std::string_view name, std::uint32_t count) {
  if (usable()) {
    assembler_->open(group, name, count);
  }
  return usable();
}

void SequenceBuilder::close() {
  if (usable()) {
    assembler_->close();
  }
}

bool SequenceBuilder::usable() const {
  return assembler_ != nullptr && assembler_->status();
}

}  // namespace kiln
