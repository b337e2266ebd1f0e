#include "particles/pool.h"

#include <algorithm>
#include <cstring>
#include <utility>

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
  layout.start_size = add(!system.start_size.is_constant() || system.inherits(Inherit::size),
                          system.start_size.count());
  layout.start_color = add(!system.start_color.is_constant() || system.inherits(Inherit::color), 4);
  const bool is_shown = system.has(Feature::drawn) || system.trails.kind != TrailKind::none;
  const bool strays =
      system.has(Feature::noise) || system.has(Feature::collision) || system.ring == Ring::loop;
  layout.last_position = add(is_shown && strays, 3);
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

void Pool::reap(std::uint32_t first) {
  // From the highest index down, so the last particle, which fills each hole, is always alive.
  const std::size_t step = stride;
  const float* const end = (*this)[layout.streams];
  std::size_t count = alive;
  for (std::size_t word = (count - first + 63) / 64; word-- > 0;) {
    for (std::uint64_t bits = dead[word]; bits != 0;) {
      const int bit = 63 - std::countl_zero(bits);
      bits ^= std::uint64_t{1} << bit;
      const std::size_t hole = first + word * 64 + bit;
      --count;
      float* row = data;
#pragma GCC unroll 10
      for (std::uint32_t which = 0; which < stream::always; ++which, row += step) {
        std::memmove(row + hole, row + count, sizeof(float));
      }
      for (; row != end; row += step) {
        std::memmove(row + hole, row + count, sizeof(float));
      }
    }
  }
  alive = static_cast<std::uint32_t>(count);
}

}  // namespace kiln::particles
