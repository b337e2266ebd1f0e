#include "sequence/program.h"

#include <algorithm>
#include <utility>

#include "memory/failure.h"
#include "memory/owned.h"

namespace kiln {

Sequence::Sequence(const Sequence& other) : program_(other.program_) {
  if (program_ != nullptr) {
    program_->references.fetch_add(1, std::memory_order_relaxed);
  }
}

Sequence::~Sequence() {
  if (program_ != nullptr && program_->references.fetch_sub(1, std::memory_order_acq_rel) == 1) {
    ReturnToAllocator<sequencing::Program>{&program_->code.allocator()}(program_);
  }
}

std::string_view Sequence::name() const {
  return program_ != nullptr ? program_->name : std::string_view();
}

namespace sequencing {
namespace {

/// One pass over a program. A branch takes the lanes after all that the branch before it uses, so
/// the lanes within a parallel follow that of its `fork` without a gap.
class Layout {
 public:
  explicit Layout(Program& program) : program_(&program), open_(program.code.allocator()) {}

  [[nodiscard]] bool place(std::uint32_t at) {
    Instruction& step = program_->code[at];
    const std::size_t offset = aligned(program_->state_size, step.state_alignment);
    program_->state_size = offset + step.state_size;
    step.state = static_cast<std::uint32_t>(offset);
    step.lane = lane_;
    step.within = within_;
    switch (step.op) {
      case Op::enter:
        within_ = at;
        return open(at);
      case Op::leave:
        close(at);
        return open(at);
      case Op::fork:
        // An earlier parallel of this lane is over by now, so its lanes serve again.
        return open_.push({at, std::exchange(lanes_used_, lane_ + 1)});
      case Op::branch:
        step.lane = lane_ = lanes_used_++;
        program_->lane_count = std::max(program_->lane_count, lanes_used_);
        return open(at);
      case Op::join:
        close(at);
        step.lane = lane_ = program_->code[open_.back().at].lane;
        return true;
      case Op::loop:
        return open(at);
      case Op::again:
        step.partner = close(at);
        return true;
      case Op::end:
        if (const Instruction& opener = program_->code[close(at)]; opener.op == Op::leave) {
          within_ = program_->code[opener.within].within;
        }
        return true;
      default:
        return true;
    }
  }

 private:
  struct Open {
    std::uint32_t at;
    std::uint32_t lanes_used;
  };

  [[nodiscard]] bool open(std::uint32_t at) { return open_.push({at, lanes_used_}); }
  std::uint32_t close(std::uint32_t at) {
    const Open opener = open_.back();
    open_.pop();
    program_->code[opener.at].partner = at;
    lanes_used_ = std::max(lanes_used_, opener.lanes_used);
    return opener.at;
  }

  Program* program_;
  Array<Open> open_;
  std::uint32_t lane_ = 0;
  std::uint32_t lanes_used_ = 1;
  std::uint32_t within_ = nowhere;
};

}  // namespace

Program::~Program() {
  for (detail::Operation* operation : operations) {
    operation->destroy(operations.allocator());
  }
}

Sequence Program::create(Allocator& allocator) {
  Sequence sequence;
  sequence.program_ = make_owned<Program>(allocator, allocator).release();
  return sequence;
}

Status lay_out(Program& program) {
  Layout layout(program);
  program.lane_count = 1;
  for (std::uint32_t at = 0; at < program.code.size(); ++at) {
    if (!layout.place(at)) {
      return out_of_memory();
    }
  }
  if (program.state_size > Sequence::max_state_size) {
    return failure(ErrorCode::limit_exceeded, "sequence %s has more than %zu bytes of state",
                   Quoted(program.name).text, Sequence::max_state_size);
  }
  return {};
}

}  // namespace sequencing
}  // namespace kiln
