// The part of a system that moves particles.
#pragma once

#include "particles/tables.h"

namespace kiln::particles {

struct Limit {
  Value speed;
  Value drag;
  float dampen = 0;
};

struct Noise {
  Value strength;
  float frequency = 0;
};

struct MotionPart {
  Value gravity;
  Limit limit;
  Noise noise;
};

class SystemCompiler;
struct Program;

void compile_motion(SystemCompiler& compiler);
/// Whether this part of system `index`, which may be hostile, is safe to run.
bool has_sound_motion(const Program& program, std::uint32_t index);

}  // namespace kiln::particles
