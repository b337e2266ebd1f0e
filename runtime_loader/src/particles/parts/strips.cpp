#include "particles/parts/strips.h"

#include "particles/system_compiler.h"

namespace kiln::particles {

void compile_strips(SystemCompiler& compiler) {
  compiler.system.has_strips = compiler.written.trails() || compiler.written.beam() ? 1 : 0;
}

bool has_sound_strips(const Program& program, std::uint32_t index) {
  const System& system = program.systems[index];
  return system.has_strips <= 1;
}

}  // namespace kiln::particles
