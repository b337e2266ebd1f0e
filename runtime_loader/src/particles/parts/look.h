// The part of a system that decides how particles look.
#pragma once

#include "particles/tables.h"

namespace kiln::particles {

struct LookPart {
  float brightness = 1;
  Value start_size;
  Value start_rotation;
  Tint start_color;
  Value spin;
  Value size;
  Tint color;
};

class SystemCompiler;
struct Program;

void compile_look(SystemCompiler& compiler);
/// Whether this part of system `index`, which may be hostile, is safe to run.
bool has_sound_look(const Program& program, std::uint32_t index);

}  // namespace kiln::particles
