// Reduces the written shapes to the few forms that the kernels know.
#pragma once

#include "kiln/content/particles.h"
#include "particles/program.h"

namespace kiln::particles {

Shape compile_shape(content::ParticleShape written);

}  // namespace kiln::particles
