// Where the kernels ask the game. Each call serves one block of particles with as few calls of a
// service as can be. The kernels write the queries; this is the scalar code that acts on the
// answers.
#pragma once

#include <array>

#include "kiln/particle_services.h"
#include "math/transform.h"
#include "particles/kernels.h"
#include "particles/random.h"
#include "particles/unset.h"

namespace kiln::particles {

/// The most particles in one call of a service.
inline constexpr std::size_t max_batch = 256;

/// A bit for each of them.
using BatchMarks = std::array<std::uint64_t, max_batch / 64>;

/// Larger numbers from a game would overflow in squares.
inline constexpr float largest_answer = 1e12F;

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

/// The first field from number `next` on that applies, if any. It moves `next` past it.
ParticleForceField* next_field(const Batch& batch, std::size_t& next);
/// Reports that a field gave an acceleration that cannot be used.
void blame_field(const Batch& batch);

/// Each particle's way through the game's physics, in the pool's space.
struct Paths {
  const float* size;  ///< In the world.
  VectorRows from;    ///< Where what is left of the way begins. It ends at the position.
  float* seconds;     ///< How long that takes; -1 when nothing is left.
  VectorRows normal;  ///< Of the latest hit; zero unless the particle is to bounce.
};

/// Sweeps a block's ways through the game's physics, round by round.
class Sweeps {
 public:
  /// Each particle has its whole way before it, and no normal.
  Sweeps(const Batch& batch, const Paths& paths);

  /// For the caller to fill with each particle's whole way, in the world.
  SphereSweep* first_spheres() { return spheres_.data(); }
  /// Cuts each way short at its first hit, so that `from` is the contact and `seconds` the time
  /// since. Reports hits, and pushes colliders. False if no way met anything.
  bool run_round();

 private:
  void ask_again();
  void meet(std::size_t at, const SphereSweep& sphere, const SweepHit& hit);
  void report(std::size_t at, const SweepHit& hit, Vector3 velocity);

  const Batch& batch_;
  const Paths& paths_;
  SystemServices& services_;
  bool has_run_ = false;
  std::size_t count_;  ///< Of the particles that are still on their way.
  std::size_t push_count_ = 0;
  Unset<std::uint16_t, max_batch> particles_;
  Unset<SphereSweep, max_batch> spheres_;
  Unset<std::optional<SweepHit>, max_batch> hits_;
  Unset<ColliderPush, max_batch> pushes_;
};

/// Reports that particle `at`, which has yet to bounce, hit plane `plane` at `point`.
void report_plane_hit(const Batch& batch, std::size_t at, std::uint32_t plane, Vector3 point,
                      Vector3 normal);

/// Runs the `Trigger` module. `spheres` are the particles' ways, in the world. Those that are
/// `watched` are judged even if they touch nothing.
void watch_zone(const Batch& batch, std::span<const SphereSweep> spheres,
                const BatchMarks& watched);

}  // namespace kiln::particles
