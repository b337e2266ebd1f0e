// A built sequence: its steps as one flat list, into which nested sequences are copied.
//
// A run follows the list in *lanes*: one for itself, and one for each branch of a parallel that is
// under way. Which lane runs an instruction, and where its state lies, is settled when it is built,
// so a run is one block of memory and needs no stack.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "kiln/sequence.h"
#include "memory/array.h"

namespace kiln::sequencing {

/// No instruction.
inline constexpr std::uint32_t nowhere = UINT32_MAX;

/// A sequence is `enter` steps `leave` clean-up `end`. A parallel is `fork`, then `branch` step
/// `join` for each step, then `end`. A repeat is `loop` steps `again`.
enum class Op : std::uint8_t {
  act,          ///< Updates its operation once.
  poll,         ///< Updates its operation once a tick, until that is done.
  wait,         ///< Lasts `seconds`.
  wait_frames,  ///< Lasts `count` ticks.
  enter,
  leave,
  fork,
  branch,
  join,
  loop,  ///< Of `count` rounds; 0 for ever.
  again,
  end,
};

struct Instruction {
  Op op = Op::end;
  std::uint32_t count = 0;
  double seconds = 0;
  const detail::Operation* operation = nullptr;
  const Program* program = nullptr;  ///< The sequence that an `enter` enters.
  std::string_view name;
  std::size_t state_size = 0;
  std::size_t state_alignment = 1;

  // `lay_out` fills in the rest.

  std::uint32_t state = 0;         ///< Where its state lies among the run's.
  std::uint32_t lane = 0;          ///< The lane that runs it; for a `join`, the lane of the `fork`.
  std::uint32_t within = nowhere;  ///< The `enter` of the innermost sequence around it.
  /// What closes an `enter`, `leave`, `fork` or `branch`; what opens an `again`.
  std::uint32_t partner = nowhere;
};

/// The state of a `loop`.
struct Round {
  std::uint32_t left;
  std::uint64_t first_tick;
  double began;
};

/// A value that a sequence `keeps`, within the state of its `enter`.
struct KeptState {
  detail::StateType type;
  std::size_t offset;
};

/// What the checks of a builder need to know of some steps.
struct Summary {
  std::uint64_t steps = 0;  ///< As `Sequence::max_steps` counts them.
  std::uint64_t work = 0;   ///< How many are taken if none waits, counting each round of a repeat.
  bool takes_time = false;  ///< One of them can last.
  bool waits = false;       ///< One of them is a wait, however short.
};

struct Program {
  explicit Program(Allocator& allocator)
      : code(allocator),
        kept(allocator),
        on_completed(allocator),
        on_cancelled(allocator),
        operations(allocator),
        texts(allocator),
        nested(allocator),
        record(allocator) {}
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  /// Null for no sequence.
  static Program* of(const Sequence& sequence) { return sequence.program_; }
  /// Null when memory is refused.
  static Sequence create(Allocator& allocator);

  std::atomic<std::size_t> references{1};
  std::string_view name;
  /// Runs of equal identity and source are rivals. By default no two programs share one.
  std::uint64_t identity = reinterpret_cast<std::uintptr_t>(this);
  Concurrency concurrency = Concurrency::free;
  std::uint32_t depth = 1;
  std::uint32_t lane_count = 0;
  std::size_t state_size = 0;
  Summary summary;

  Array<Instruction> code;
  Array<KeptState> kept;
  Array<const detail::Operation*> on_completed;
  Array<const detail::Operation*> on_cancelled;

  // What the above point to.

  Array<detail::Operation*> operations;
  Array<Array<char>> texts;
  Array<Sequence> nested;
  Array<std::byte, 16> record;  ///< For content, a copy of the definition that its steps read.
};

/// Gives each instruction its lane, its state and its partner.
Status lay_out(Program& program);

/// The least multiple of `alignment`, a power of two, that is not below `size`.
constexpr std::size_t aligned(std::size_t size, std::size_t alignment) {
  return (size + alignment - 1) & ~(alignment - 1);
}

}  // namespace kiln::sequencing
