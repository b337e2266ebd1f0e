// Where the draw kernel writes a batch, and what it must know to do so.
#pragma once

#include <array>
#include <cstdint>

#include "kiln/particle_draw.h"

namespace kiln::particles {

/// The further arrays that a batch may have, in the order of `extra_members`.
enum class Extra : std::uint8_t {
  sizes,
  rotations,
  velocities,
  orientations,
  tiles,
  custom1,
  custom2,
};
inline constexpr std::array extra_members{&ParticleBatch::sizes,      &ParticleBatch::rotations,
                                          &ParticleBatch::velocities, &ParticleBatch::orientations,
                                          &ParticleBatch::tiles,      &ParticleBatch::custom1,
                                          &ParticleBatch::custom2};
inline constexpr std::size_t extra_kinds = extra_members.size();

enum class Order : std::uint8_t {
  any,
  farthest_first,
  deepest_first,
  youngest_first,
  oldest_first
};

/// Parallel arrays, with an entry for each particle of a batch. Those not wanted are null.
struct Canvas {
  ParticleInstance* instances = nullptr;
  /// The share of the latest step that is taken back, for a frame that falls between steps.
  float rewind = 0;
  bool has_more = false;  ///< Some array below is wanted.
  Order order = Order::any;
  std::array<Vector4*, extra_kinds> extras{};
  std::uint32_t* keys = nullptr;    ///< The lowest is to be drawn first.
  std::uint32_t* meshes = nullptr;  ///< Which of its system's meshes each is.
  Vector3 eye;
  Vector3 forward;

  Vector4* operator[](Extra which) const { return extras[static_cast<std::size_t>(which)]; }
};

/// How far a particle's geometry may lie from its position.
struct Reach {
  float sizes = 0;    ///< Times its largest size.
  float seconds = 0;  ///< Times its speed.
};

}  // namespace kiln::particles
