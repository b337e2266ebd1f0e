// The part of a system that draws trails, ribbons and beams.
#pragma once

#include "particles/tables.h"

namespace kiln::particles {

struct StripsPart {
  Flag has_strips = 0;
};

class SystemCompiler;
struct Program;

void compile_strips(SystemCompiler& compiler);
/// Whether this part of system `index`, which may be hostile, is safe to run.
bool has_sound_strips(const Program& program, std::uint32_t index);

}  // namespace kiln::particles
