// An effect as the kernels want it: curves as polynomial segments, angles in radians, the hierarchy
// flattened, and modules that do nothing turned off. It is one run of 32-bit words, read in place.
#pragma once

#include "kiln/result.h"
#include "particles/parts/emitter.h"
#include "particles/parts/look.h"
#include "particles/parts/motion.h"
#include "particles/parts/services.h"
#include "particles/parts/shape.h"
#include "particles/parts/strips.h"

namespace kiln::particles {

/// Raise this with any change to this file or its parts. Packs keep their definitions, so a runtime
/// that meets another format compiles its own program, and old packs still play.
inline constexpr std::uint32_t program_format = 1;

inline constexpr std::uint32_t max_system_particles = 16'000'000;
inline constexpr std::uint32_t max_effect_particles = 64'000'000;

inline constexpr double prewarm_step = 1.0 / 60;
inline constexpr double max_prewarm_steps = 36'000;
/// Prewarming work is counted as steps times capacity.
inline constexpr double max_system_prewarm_work = 10'000'000;
inline constexpr double max_effect_prewarm_work = 40'000'000;

enum class Feature : std::uint32_t {
  loop,
  world_space,
  reports_stop,
  sub_emitter,
  gravity,
  limit,
  drag_by_size,
  drag_by_speed,
  spin,
  noise,
  collision,
  drawn,
};

struct System : EmitterPart, ShapePart, MotionPart, LookPart, ServicesPart, StripsPart {
  std::uint32_t features = 0;  ///< A bit for each `Feature`.
  std::uint32_t written = 0;   ///< Its index in the definition, which has its name and material.
  std::uint32_t parent = no_system;  ///< Always earlier.
  std::uint32_t capacity = 0;
  Matrix matrix;  ///< From the system to the effect.

  bool has(Feature feature) const {
    return (features >> static_cast<std::uint32_t>(feature) & 1U) != 0;
  }
  void set(Feature feature, bool on) {
    features |= static_cast<std::uint32_t>(on) << static_cast<std::uint32_t>(feature);
  }
};

/// A program's bytes are three counts, then that many systems, words of lists, and numbers.
struct Program : Tables {
  std::span<const System> systems;  ///< Each follows its parent and its users.
};
using ProgramHeader = std::array<std::uint32_t, 3>;

/// Views `bytes`, which are aligned to four and may be hostile. A program that passes cannot make
/// the simulator leave its memory or work without bound. `written` counts the definition's systems.
Result<Program> read_program(std::span<const std::byte> bytes, std::uint32_t written);

/// The steps that prewarming takes; 0 for a system that does not prewarm.
double prewarm_steps(const System& system);
/// Whether prewarming stays within the limits above. If not, `culprit` is a system to blame.
Status check_prewarm(const Program& program, std::uint32_t& culprit);
/// The most particles that all the systems hold.
std::uint64_t total_capacity(const Program& program);

}  // namespace kiln::particles
