// Writes the frame's particles.

#include "math/float_mode.h"
#include "particles/simulator.h"

namespace kiln::particles {
namespace {

/// A frame that is less than this share of a step late falls on the step.
constexpr double on_the_step = 1e-3;

}  // namespace

void Simulator::set_frame_time(double steps_past) {
  if (!interpolates_ && steps_past > on_the_step) {
    interpolates_ = true;
    for (std::uint32_t slot = 0; slot < instances_.slot_count(); ++slot) {
      if (Instance* instance = instances_.find(instances_.handle_at(slot))) {
        instance->begin_interpolating();
      }
    }
  }
  rewind_ = interpolates_ ? static_cast<float>(std::clamp(1 - steps_past, 0.0, 1.0)) : 0;
}

ParticleDrawList Simulator::write_draw_list() {
  const FloatMode mode;
  batcher_.begin_frame();
  for (std::uint32_t slot = 0; slot < instances_.slot_count(); ++slot) {
    const Instance* instance = instances_.find(instances_.handle_at(slot));
    if (instance != nullptr && instance->visible) {
      batcher_.include(*instance);
    }
  }
  for (const Batcher::Piece& piece : batcher_.plan(viewpoint_, rewind_)) {
    batcher_.write(piece, *kernels_);
  }
  for (std::size_t group = 0; group < batcher_.group_count(); ++group) {
    batcher_.arrange_group(group);
  }
  ParticleDrawList list = batcher_.end_frame();
  return list;
}

}  // namespace kiln::particles
