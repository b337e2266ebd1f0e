// Compiles an effect's definition into a program. The baker calls this, and so does the runtime
// for a definition that has no program in its own format.
#pragma once

#include "kiln/content/particles.h"
#include "memory/array.h"
#include "particles/problem.h"
#include "particles/program.h"

namespace kiln::particles {

/// Fills `bytes` and returns a view of them, or the first problem. `sink` hears of every problem.
Result<Program> compile(content::GameDataParticle effect, Array<std::byte, 16>& bytes,
                        ProblemSink* sink = nullptr);

}  // namespace kiln::particles
