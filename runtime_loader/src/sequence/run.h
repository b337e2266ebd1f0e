// One playing of a sequence: a single block that holds this header, its lanes, and its state.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "memory/hash_map.h"
#include "sequence/block_pool.h"
#include "sequence/program.h"

namespace kiln {
class RunAwaiter;
}

namespace kiln::sequencing {

/// Times are often floats at heart, so 0.1 s is a little more than six ticks of 1/60 s. A moment
/// this close after the end of a tick, in seconds, counts as reached by it.
inline constexpr double tick_tolerance = 1e-5;

/// Where a run, or a branch of it, stands.
struct Lane {
  std::uint32_t at = nowhere;    ///< Its instruction; `nowhere` while it is idle.
  std::uint32_t branches = 0;    ///< At a `fork`, how many are still under way.
  double time = 0;               ///< When the step before ended.
  std::uint64_t first_tick = 0;  ///< In which its wait began; 0 if it has not.
};

/// A run's neighbours among those of one key in a `RunIndex`.
struct Neighbours {
  Run* older = nullptr;
  Run* newer = nullptr;
};

struct Run {
  /// The bytes of a run of `program`.
  static std::size_t size_for(const Program& program) {
    return state_offset(program) + program.state_size;
  }
  static std::size_t state_offset(const Program& program) {
    return aligned(sizeof(Run) + program.lane_count * sizeof(Lane), BlockPool::alignment);
  }

  const Program& program() const { return *Program::of(sequence); }
  std::span<Lane> lanes() { return {reinterpret_cast<Lane*>(this + 1), program().lane_count}; }
  std::byte* state_of(const Instruction& step) {
    return reinterpret_cast<std::byte*>(this) + state_offset(program()) + step.state;
  }
  /// The value of that type that the sequence of `enter`, or one around it, keeps; or null.
  void* find_kept(std::uint32_t enter, const void* type);

  Neighbours of_source;
  Neighbours of_rivals;
  Run* next_doomed = nullptr;
  RunAwaiter* awaiters = nullptr;
  std::uint64_t watch = 0;  ///< From the engine's `SourceWatch`.
  double played_at = 0;
  SequenceRun handle;
  SequenceSource source;
  Sequence sequence;
  std::uint32_t position = 0;  ///< In the engine's schedule.
  SequenceEnd end = SequenceEnd::none;
  bool begun = false;
  bool overworked = false;  ///< It has been reported for too many steps in a tick.
};

/// Finds runs by a hash, which unequal runs may share.
class RunIndex {
 public:
  RunIndex(Allocator& allocator, Neighbours Run::*neighbours)
      : newest_(allocator), neighbours_(neighbours) {}

  /// False when memory is refused.
  [[nodiscard]] bool add(std::uint64_t hash, Run& run);
  void remove(std::uint64_t hash, Run& run);
  /// The oldest run with that hash, from which `Neighbours::newer` leads to the rest; or null.
  Run* oldest(std::uint64_t hash) const;

 private:
  static std::uint64_t key_of(std::uint64_t hash) { return hash != 0 ? hash : 1; }

  HashMap<Run*> newest_;
  Neighbours Run::*neighbours_;
};

}  // namespace kiln::sequencing
