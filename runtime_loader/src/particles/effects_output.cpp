// The calls of `Effects` that concern what is drawn.

#include "math/float_mode.h"
#include "particles/bounds.h"
#include "particles/simulator.h"

namespace kiln {

std::optional<Bounds> Effects::bounds(Effect effect) const {
  const particles::Instance* instance = simulator_->instances_.find(effect);
  if (instance == nullptr) {
    return std::nullopt;
  }
  const FloatMode mode;
  return particles::bounds_of(*instance, *simulator_->kernels_);
}

void Effects::set_buffers(const std::optional<ParticleBuffers>& buffers) {
  simulator_->batcher_.buffers = buffers;
}

}  // namespace kiln
