// What a `SequenceBuilder` has gathered so far, and the checks on it.
#pragma once

#include <cstdint>
#include <string_view>

#include "sequence/program.h"

namespace kiln::sequencing {

/// Once `status` is a failure, only `adopt` and `finish` may be called.
class Assembler {
 public:
  using Group = SequenceBuilder::Group;

  Assembler(Allocator& allocator, std::string_view name, Concurrency concurrency);

  /// The first mistake.
  const Status& status() const { return status_; }
  /// Keeps an operation for as long as the sequence lives, or destroys it after a mistake.
  /// Null means that memory was refused.
  bool adopt(detail::Operation* operation);

  /// Adds a step that is one instruction. `limit` is the longest that it may last.
  void add(Instruction step, double limit);
  void add_nested(const Sequence& nested);
  void add_state(const detail::StateType& type);
  void add_callback(const detail::Operation& operation, bool completed);
  void open(Group group, std::string_view name, std::uint32_t count);
  void close();
  Result<Sequence> finish();

 private:
  /// How a message names a step.
  struct Label {
    std::string_view name;
    std::uint32_t number = 0;  ///< From 1, in the order in which steps were added.
  };
  struct OpenGroup {
    Group group;
    Label label;
    std::uint32_t count;
    Summary summary;
  };

  bool check(bool allocated);
  void refuse(const Label& label, const char* cause, ErrorCode code = ErrorCode::invalid_argument);
  std::string_view keep(std::string_view text);
  void emit(const Instruction& step);
  bool cleaning() const { return groups_.size() > 1 && groups_[1].group == Group::clean_up; }
  Label begin_step(std::string_view name);
  bool admit(const Label& label, const Summary& step);
  bool count_steps(const Label& label, std::uint64_t count);
  void end_step(const Summary& step);
  void close_clean_up(const OpenGroup& closed);

  Status status_;
  Sequence sequence_;
  Program* program_;
  Array<OpenGroup> groups_;  ///< The first is the sequence itself.
  Array<Instruction> clean_up_;
  std::uint32_t labels_ = 0;
  std::uint64_t steps_ = 0;
};

}  // namespace kiln::sequencing
