#include "particles/pool.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "particles/lookahead.h"
#include "particles/parallel.h"

namespace kiln::particles {
namespace {

constexpr std::uint32_t line_bytes = 64;

/// An odd number of cache lines, so that streams do not compete for the same sets of the cache.
std::uint32_t stride_for(std::uint32_t capacity) {
  return ((capacity + 2 * max_lanes - 1) / max_lanes | 1U) * max_lanes;
}

std::uint64_t dead_bytes(std::uint32_t capacity) {
  return (capacity / (line_bytes * 8) + 1) * std::uint64_t{line_bytes};
}

}  // namespace

Layout layout_of(const Program& program, const System& system) {
  std::uint32_t clocks = 0;
  bool contacts = false;
  bool triggers = false;
  for (const SubEmitter& slot : program.items(system.sub_emitters)) {
    clocks += slot.trigger == Trigger::birth ? 1 : 0;
    contacts |= (slot.trigger == Trigger::collision || slot.trigger == Trigger::birth) &&
                system.has(Feature::collision);
    triggers |= slot.trigger == Trigger::trigger;
  }
  Layout layout;
  const auto add = [&](bool needed, std::uint32_t count) {
    return needed ? std::exchange(layout.streams, layout.streams + count) : 0;
  };
  const bool is_shown = system.has(Feature::drawn) || system.trails.kind != TrailKind::none;
  const bool strays =
      system.has(Feature::noise) || system.has(Feature::collision) || system.ring == Ring::loop;
  layout.last_position = add(is_shown && strays, 3);
  layout.start_size = add(!system.start_size.is_constant() || system.inherits(Inherit::size),
                          system.start_size.count());
  layout.start_color = add(!system.start_color.is_constant() || system.inherits(Inherit::color), 4);
  layout.tilt = add(system.tilts != 0 || system.shape.aligns != 0, 2);

  const bool inherits = system.inherited_velocity.on != 0;
  const bool current = system.inherited_velocity.current != 0;
  const bool has_parents = system.has(Feature::sub_emitter);
  layout.added_velocity = add(inherits || system.linear.on != 0 || system.orbit.on != 0, 3);
  layout.speed_modifier = add(system.modifies_speed != 0, 1);
  layout.inherited_velocity = add(inherits && (has_parents || !current), 3);
  layout.parent = add(inherits && has_parents && current, 3);
  layout.source_speed = add(system.lifetime_by_speed.on != 0, 1);
  layout.arc_place = add(system.shape.arc.mode != ArcMode::random, 1);
  layout.noise_size = add(system.has(Feature::noise) && !is_zero(system.noise.size_amount), 1);

  layout.strip = add(system.trails.kind != TrailKind::none, 1);

  // Birth sub-emitters follow the way that a particle really went.
  const bool leads_astray =
      clocks > 0 && (system.has(Feature::noise) || system.has(Feature::collision));
  layout.path_start = add(system.zone.on || system.collision.with_world || leads_astray, 3);
  layout.overlaps = add(system.zone.on, 1);
  layout.contact = add(contacts, 4);
  layout.triggered = add(triggers, 4);
  layout.heritage = add(system.inherited != 0, stream::per_heritage);
  layout.clocks = add(clocks > 0, clocks * stream::per_clock);
  return layout;
}

Pool::Pool(std::byte* memory, const Layout& shape, std::uint32_t most)
    : data(reinterpret_cast<float*>(memory)),
      dead(reinterpret_cast<std::uint64_t*>(memory)),
      stride(stride_for(0)),
      capacity(most),
      layout(shape) {
  data += dead_bytes(most) / sizeof(float);
}

void Pool::spread_streams(std::uint32_t count) {
  // Once a stream fills pages of its own, the gaps between streams cost nothing.
  constexpr std::uint32_t long_stream = 2048;
  const std::size_t before = stride;
  stride = stride_for(count < long_stream ? std::min(count + count / 8, capacity) : capacity);
  for (std::uint32_t which = layout.streams; which-- > 1;) {
    std::memmove((*this)[which], data + which * before, (alive + unborn) * sizeof(float));
  }
}

std::uint64_t Pool::bytes_for(const Layout& shape, std::uint32_t most) {
  return dead_bytes(most) + std::uint64_t{stride_for(most)} * shape.streams * sizeof(float);
}

[[gnu::always_inline]] inline std::size_t Pool::fill_holes(std::uint32_t first, std::size_t low,
                                                           std::size_t high,
                                                           std::size_t count) const {
  // From the highest index down, so the last particle, which fills each hole, is always alive.
  const std::size_t step = stride;
  const std::size_t idle = layout.last_position != 0 && !interpolates ? 3 : 0;
  const float* const end = (*this)[layout.streams];
  for (std::size_t word = high; word-- > low;) {
    for (std::uint64_t bits = dead[word]; bits != 0;) {
      const int bit = 63 - std::countl_zero(bits);
      bits ^= std::uint64_t{1} << bit;
      const std::size_t hole = first + word * 64 + bit;
      --count;
      // Stores that miss the cache are fetched in turn, and these requests all at once.
#pragma GCC unroll 10
      for (std::uint32_t which = 0; which < stream::always; ++which) {
        prefetch(data[which * step + hole]);
      }
      float* row = data;
#pragma GCC unroll 10
      for (std::uint32_t which = 0; which < stream::always; ++which, row += step) {
        std::memmove(row + hole, row + count, sizeof(float));
      }
      for (row += idle * step; row != end; row += step) {
        std::memmove(row + hole, row + count, sizeof(float));
      }
    }
  }
  return count;
}

[[gnu::noinline]] std::size_t Pool::fill_holes_in_pieces(std::uint32_t first, std::size_t words,
                                                         Jobs& jobs) const {
  constexpr std::size_t most_pieces = 64;
  const std::size_t grain = std::max<std::size_t>(task_particles / 64, words / most_pieces + 1);
  auto pieces = static_cast<std::uint32_t>((words + grain - 1) / grain);
  const auto start = [&](std::size_t piece) { return std::min(piece * grain, words); };
  // How many are left once each piece, and all above it, have been filled.
  std::array<std::size_t, most_pieces + 1> left{};
  left[pieces] = alive;
  for (std::size_t piece = pieces; piece-- > 0;) {
    left[piece] = left[piece + 1];
    for (std::size_t word = start(piece); word < start(piece + 1); ++word) {
      left[piece] -= std::popcount(dead[word]);
    }
  }
  const auto fill = [&](std::uint32_t piece, std::uint32_t count) {
    fill_holes(first, start(piece), start(piece + count), left[piece + count]);
  };
  // What fills a hole beyond the survivors is moved again, so those pieces come first, in turn.
  while (pieces > 0 && first + 64 * start(pieces) > left[0]) {
    fill(--pieces, 1);
  }
  in_pieces(&jobs, pieces, 1, fill);
  return left[0];
}

void Pool::reap(std::uint32_t first, Jobs* jobs) {
  const std::size_t words = (alive - first + 63) / 64;
  const bool shares = jobs != nullptr && alive - first > 4 * task_particles;
  alive = static_cast<std::uint32_t>(shares ? fill_holes_in_pieces(first, words, *jobs)
                                            : fill_holes(first, 0, words, alive));
}

}  // namespace kiln::particles
