// The part of a system that decides when particles are born, and how long they live.
#pragma once

#include "particles/tables.h"

namespace kiln::particles {

inline constexpr std::uint32_t max_bursts = 256;
inline constexpr std::uint32_t max_sub_emitters = 32;
inline constexpr float min_duration = 0.01F;
inline constexpr float min_burst_interval = 0.0001F;
inline constexpr float max_simulation_speed = 100;
inline constexpr float max_parameter = 1e6F;

struct Burst {
  float time = 0;
  float interval = 0;
  std::uint32_t cycles = 0;   ///< The most firings in one cycle.
  std::uint32_t firings = 0;  ///< Those that fit in the system's own cycle.
  float probability = 0;
  Value count;
};

/// How often a burst fires in a cycle of `duration`.
std::uint32_t firings_within(const Burst& burst, double duration);

enum class Trigger : std::uint32_t { birth, collision, death, trigger, manual };

/// What a child may take from its parent particle. The bits are those of `ParticleInherited`.
enum class Inherit : std::uint32_t {
  color = 1,
  size = 2,
  rotation = 4,
  lifetime = 8,
  duration = 16
};

struct SubEmitter {
  Trigger trigger = Trigger::birth;
  std::uint32_t system = 0;  ///< Always later than its user; `no_system` in an empty slot.
  float probability = 0;
  std::uint32_t properties = 0;  ///< `Inherit` bits.

  bool is_empty() const { return system == no_system; }
  bool passes(Inherit what) const { return (properties & static_cast<std::uint32_t>(what)) != 0; }
};

enum class Scaling : std::uint32_t { hierarchy, local, shape };
enum class Ring : std::uint32_t { off, pause, loop };
/// Whether a system takes part in its effect. Each state includes the one before.
enum class Standing : std::uint32_t { active, disabled, destroyed };

/// The values of a system that a parameter can multiply.
namespace multiplied {
enum : std::uint8_t { emission, lifetime, speed, gravity, size, alpha, count };
}  // namespace multiplied

struct Multiplier {
  std::uint32_t parameter = 0;  ///< Counts the definition's `Parameters` from 1; 0 for none.
  float initial = 1;
};

struct EmitterPart {
  float duration = 0;
  float simulation_speed = 1;
  std::uint32_t prewarm_cycles = 0;
  Value rate_over_time;
  Value rate_over_distance;
  Slice<Burst> bursts;
  Slice<SubEmitter> sub_emitters;
  /// A ring buffer's `MaxParticles`. Its pool holds twice that, so births can precede removals.
  std::uint32_t ring_size = 0;
  Ring ring = Ring::off;
  std::array<float, 2> ring_range{};
  std::uint32_t inherited = 0;  ///< The `Inherit` bits that any user passes to its particles.
  Flag even_start_size = 0;     ///< Its three start sizes differ only by what they inherit.
  Value start_lifetime;
  Value start_delay;

  Flag custom_space = 0;
  Scaling scaling = Scaling::hierarchy;
  Quaternion turn;    ///< From the system to the effect, with no scale.
  Vector3 own_scale;  ///< What scales its particles, unless the hierarchy does.
  Flag plays_on_awake = 0;
  Flag timeline_controlled = 0;
  Flag has_seed = 0;
  std::array<std::uint32_t, 2> seed{};  ///< 16 bits each, so that no word looks like a NaN.
  Standing after_stop = Standing::active;
  std::array<Multiplier, multiplied::count> multipliers;

  bool inherits(Inherit what) const { return (inherited & static_cast<std::uint32_t>(what)) != 0; }
};

class SystemCompiler;
struct Program;
struct System;

void compile_emitter(SystemCompiler& compiler);
/// Gives `child`, once compiled, the axes of size and rotation that its users pass to it.
/// `users` has just the systems before it.
void widen_for_heritage(System& child, const Program& users);
/// Whether this part of system `index`, which may be hostile, is safe to run.
bool has_sound_emitter(const Program& program, std::uint32_t index);

}  // namespace kiln::particles
