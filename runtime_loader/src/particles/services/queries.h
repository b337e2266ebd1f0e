// Where the kernels ask the game. Each call serves one block of particles with as few calls of a
// service as can be. This is plain scalar code, since a game's queries are arrays of structures.
#pragma once

#include <array>

#include "math/transform.h"
#include "particles/kernels.h"
#include "particles/random.h"

namespace kiln::particles {

/// The most particles in one call of a service.
inline constexpr std::size_t max_batch = 256;

/// The three rows of a vector.
struct VectorRows {
  std::array<float*, 3> rows;

  Vector3 operator[](std::size_t at) const { return {rows[0][at], rows[1][at], rows[2][at]}; }
  void set(std::size_t at, Vector3 vector) const {
    rows[0][at] = vector.x;
    rows[1][at] = vector.y;
    rows[2][at] = vector.z;
  }
};

/// A block of particles, as scalar code reads it.
struct Batch {
  const System& system;
  const Setting& setting;
  const Layout& layout;
  std::size_t count;
  float* data;
  std::size_t stride;
  const float* seconds;  ///< How much of the step each lives.

  float* row(std::uint32_t which) const { return data + which * stride; }
  VectorRows vectors(std::uint32_t first) const {
    return {{row(first), row(first + 1), row(first + 2)}};
  }
  std::uint32_t id(std::size_t at) const {
    return unscramble(std::bit_cast<std::uint32_t>(row(stream::seed)[at])) - setting.key;
  }
  Vector3 point_in_world(Vector3 point) const {
    return transform_point(setting.pool_to_world, point);
  }
  /// The rate at which a particle moves, in the world.
  Vector3 velocity_in_world(std::size_t at) const {
    const Vector3 added =
        layout.added_velocity != 0 ? vectors(layout.added_velocity)[at] : Vector3{};
    const float modifier = layout.speed_modifier != 0 ? row(layout.speed_modifier)[at] : 1;
    return transform_direction(setting.pool_to_world, vectors(stream::velocity)[at] + added) *
           modifier;
  }
};

/// A surface's `normal` after `matrix`. It turns by the cofactors, so it survives stretching.
Vector3 transform_normal(const Matrix& matrix, Vector3 normal);

/// Writes the sum of the fields, in the pool's space. False, with nothing written, if none applies.
bool sample_fields(const Batch& batch, VectorRows acceleration);

/// Each particle's way through the game's physics, in the pool's space.
struct Paths {
  const float* size;  ///< In the world.
  VectorRows from;    ///< Where what is left of the way begins. It ends at the position.
  float* seconds;     ///< How long that takes; -1 when nothing is left.
  VectorRows normal;  ///< Of the latest hit; zero unless the particle is to bounce.
};

/// Cuts each way short at its first hit, so that `from` is the contact and `seconds` the time
/// since. Reports hits, and pushes colliders. False if no way met anything.
bool sweep_world(const Batch& batch, const Paths& paths);

/// Reports that particle `at`, which has yet to bounce, hit plane `plane` at `point`.
void report_plane_hit(const Batch& batch, std::size_t at, std::uint32_t plane, Vector3 point,
                      Vector3 normal);

/// Runs the `Trigger` module. `size` is in the world.
void watch_zone(const Batch& batch, const float* size);

}  // namespace kiln::particles
