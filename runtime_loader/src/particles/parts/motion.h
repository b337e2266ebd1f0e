// The part of a system that moves particles.
#pragma once

#include "particles/tables.h"

namespace kiln::particles {

inline constexpr std::uint32_t max_octaves = 4;

/// A value for each of X, Y and Z.
using Triple = std::array<Value, 3>;

/// A vector along the axes of the system or of the world.
struct Directed {
  Flag on = 0;
  Flag in_world = 0;
  Triple axes;
};

struct Force : Directed {
  Flag randomized = 0;
};

/// Movement about a centre, along the system's axes.
struct Orbit {
  Flag on = 0;
  Triple rate;  ///< Radians a second.
  Triple centre;
  Value radial;
};

struct InheritedVelocity {
  Flag on = 0;
  Flag current = 0;  ///< It is read at every step, and not only at the birth.
  Value share;
};

struct LifetimeBySpeed {
  Flag on = 0;
  float slowest = 0;
  float fastest = 0;
  Value factor;
};

struct Limit {
  Value speed;
  Directed by_axis;  ///< If it is on, it replaces `speed`.
  Value drag;
  float dampen = 0;
};

struct Noise {
  Flag plain = 0;  ///< One still octave that moves particles by the first strength, and no more.
  Flag separate_axes = 0;
  Triple strength;
  float frequency = 0;
  std::uint32_t octaves = 1;
  float octave_multiplier = 0;
  float octave_scale = 0;
  std::array<Flag, 3> remaps{};
  Triple remap;
  Value scroll_speed;
  Value position_amount;
  Value rotation_amount;  ///< Radians a second.
  Value size_amount;
};

struct MotionPart {
  Flag follows_emitter = 0;  ///< It needs `follow_emitter` before each step.
  Flag modifies_speed = 0;
  Value gravity;
  Force force;
  Directed linear;
  Orbit orbit;
  Value speed_modifier;
  InheritedVelocity inherited_velocity;
  LifetimeBySpeed lifetime_by_speed;
  Limit limit;
  Noise noise;
};

class SystemCompiler;
struct Program;

void compile_motion(SystemCompiler& compiler);
/// Whether this part of system `index`, which may be hostile, is safe to run.
bool has_sound_motion(const Program& program, std::uint32_t index);

}  // namespace kiln::particles
