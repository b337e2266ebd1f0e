// The part of a system that decides when particles are born, and how long they live.
#pragma once

#include "particles/tables.h"

namespace kiln::particles {

inline constexpr std::uint32_t max_bursts = 256;
inline constexpr std::uint32_t max_sub_emitters = 32;
inline constexpr float min_duration = 0.01F;
inline constexpr float min_burst_interval = 0.0001F;

struct Burst {
  float time = 0;
  float interval = 0;
  std::uint32_t firings = 0;  ///< Those that fit in one cycle.
  float probability = 0;
  Value count;
};

enum class Trigger : std::uint32_t { birth, collision, death };

struct SubEmitter {
  Trigger trigger = Trigger::birth;
  std::uint32_t system = 0;  ///< Always later than its user.
  float probability = 0;
};

struct EmitterPart {
  float duration = 0;
  float delay = 0;
  std::uint32_t prewarm_cycles = 0;
  Value rate_over_time;
  Value rate_over_distance;
  Slice<Burst> bursts;
  Slice<SubEmitter> sub_emitters;
  Value start_lifetime;
};

class SystemCompiler;
struct Program;

void compile_emitter(SystemCompiler& compiler);
/// Whether this part of system `index`, which may be hostile, is safe to run.
bool has_sound_emitter(const Program& program, std::uint32_t index);

}  // namespace kiln::particles
