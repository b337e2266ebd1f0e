// Writes the frame's particles.

#include "math/float_mode.h"
#include "particles/lookahead.h"
#include "particles/parallel.h"
#include "particles/simulator.h"

namespace kiln::particles {
namespace {

/// A frame that is less than this share of a step late falls on the step.
constexpr double on_the_step = 1e-3;

bool is_large(const Batcher::Piece& piece) {
  return piece.job.count > task_particles;
}

}  // namespace

void Simulator::set_frame_time(double steps_past) {
  if (!interpolates_ && steps_past > on_the_step) {
    interpolates_ = true;
    each_instance([](Effect, Instance& instance) { instance.begin_interpolating(); });
  }
  rewind_ = interpolates_ ? static_cast<float>(std::clamp(1 - steps_past, 0.0, 1.0)) : 0;
}

void Simulator::write_small_pieces(std::span<const Batcher::Piece> pieces, std::size_t first,
                                   std::size_t end) {
  for (std::size_t index = first; index < end; ++index) {
    if (index + 2 < pieces.size()) {
      prefetch(*pieces[index + 2].job.pool);
      prefetch(*pieces[index + 2].job.setting, Setting::drawn_bytes);
    }
    if (Batcher::Piece piece = pieces[index]; !is_large(piece)) {
      piece.job.next = index + 1 < pieces.size() ? pieces[index + 1].job.pool : nullptr;
      batcher_.write(piece, *kernels_);
    }
  }
}

void Simulator::write_pieces(std::span<const Batcher::Piece> pieces) {
  std::uint64_t small_load = 0;
  for (const Batcher::Piece& piece : pieces) {
    if (!is_large(piece)) {
      small_load += piece.job.count;
      continue;
    }
    in_pieces(
        jobs_, piece.job.count, task_particles, [&](std::uint32_t offset, std::uint32_t count) {
          batcher_.write({part_of(piece.job, offset, count), piece.group, piece.first + offset},
                         *kernels_);
        });
  }
  const auto total = static_cast<std::uint32_t>(pieces.size());
  in_pieces(jobs_, total, grain_for(total, small_load),
            [&](std::uint32_t first, std::uint32_t count) {
              write_small_pieces(pieces, first, first + count);
            });
}

ParticleDrawList Simulator::write_draw_list() {
  const FloatMode mode;
  batcher_.begin_frame();
  each_instance([&](Effect effect, const Instance& instance) {
    // Other threads wait for this loop, so it asks early for the counts that it reads.
    if (const Instance* later = in_slot(effect.index + 8); later && !later->systems().empty()) {
      prefetch(later->systems().front().pool.alive);
    }
    if (instance.visible && !(sight_ && is_culled(instance, *sight_))) {
      batcher_.include(instance);
      if (instance.strips) {
        strips_.include(instance);
      }
    }
  });
  write_pieces(batcher_.plan(viewpoint_, rewind_));
  batcher_.arrange_groups(jobs_);
  ParticleDrawList list = batcher_.end_frame();
  list.strips =
      strips_.write({*kernels_, viewpoint_, rewind_},
                    batcher_.buffers ? batcher_.buffers->strips : std::span<StripVertex>());
  list.lights = switchboard_.write_lights(*kernels_);
  return list;
}

}  // namespace kiln::particles
