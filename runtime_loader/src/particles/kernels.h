// The vectorised work on particles, compiled once for each instruction set. A kernel takes a range
// of a pool, and passes it block by block through the stages that are on, so that a block stays in
// the first cache. No particle's result depends on its neighbours or on the vector's width.
#pragma once

#include <optional>

#include "kiln/instruction_set.h"
#include "particles/canvas.h"
#include "particles/flight.h"
#include "particles/lookahead.h"
#include "particles/pool.h"
#include "particles/strip_points.h"

namespace kiln {
struct ForceQuery;
struct SphereSweep;
}  // namespace kiln

namespace kiln::particles {

class ShapeMesh;
struct Brood;
struct Litters;
struct RoundedBox;
struct Swirl;
struct SystemServices;

/// Births at even intervals. Times count from the start of the step.
struct Run {
  std::uint32_t count = 0;
  float first_time = 0;
  float interval = 0;
  float step_seconds = 0;  ///< No birth is later than this.
  Vector3 origin;          ///< Where the emitter is at time 0, in the pool's space.
  Vector3 velocity;        ///< Of the emitter, or of the parent particle, in the pool's space.
  float phase = 0;         ///< The emitter's place in its cycle at time 0.
  float phase_rate = 0;
};

/// What the kernels need to know of a system's surroundings.
struct Setting {
  // Drawing reads little but these, so they come first, where `drawn_bytes` covers them.
  Matrix pool_to_world;  ///< The pool's space is the system's, the world's or a custom one.
  float scale = 1;       ///< What `to_world` does to sizes.
  std::array<float, 4> tint{1, 1, 1, 1};  ///< Each from 0 to 1.
  float seconds = 0;                      ///< The length of the step.
  bool can_rewind = false;  ///< The latest step moved the particles, and can be taken back.
  static constexpr std::size_t drawn_bytes = 2 * cache_line;

  Matrix to_world;        ///< From the system.
  Vector3 gravity;        ///< In the pool's space.
  std::uint32_t key = 0;  ///< Seeds the particles and the noise.
  float phase = 0;        ///< The emitter's place in its cycle.
  float dampen_rate = 0;  ///< The share of excess speed that a step takes, over its length.
  Flight flight;

  Matrix world_to_pool;
  Matrix system_to_pool;

  /// As `system_to_pool`, for where in its shape a particle is born: it has every scale.
  Matrix shape_to_pool;
  float scale_in_pool = 1;  ///< As `scale`, for sizes in the pool's units.

  // What the game and its parameters multiply. Those of size and gravity are in the members above.
  float emission_factor = 1;
  float lifetime_factor = 1;
  float speed_factor = 1;
  bool holds_age = false;  ///< A ring buffer keeps its particles from dying of age.

  const ShapeMesh* shape_mesh = nullptr;
  Matrix* shape_pose = nullptr;  ///< Of a skinned mesh, in the instance's memory.
  double noise_scroll = 0;       ///< In swirls.
  Vector3 emitter_velocity;      ///< In the world, if the system `follows_emitter`.

  SystemServices* services = nullptr;  ///< Set if any system of the effect uses one.
};

/// Where in its shape each of a system's next few particles is born, and which way it leaves. That
/// depends only on its id, and a vector of them costs as much as one, so they are made in advance.
struct RayStock {
  static constexpr std::uint32_t size = max_lanes;

  std::array<float, 6 * size + max_lanes> numbers{};  ///< Six rows, and slack.
  std::optional<std::uint32_t> first_id;

  bool holds(std::uint32_t id, std::size_t count) const {
    return first_id && id - *first_id + count <= size;
  }
};

/// Particles `first` to `first + count` of a pool.
struct Job {
  const Program* program;
  const System* system;
  const Setting* setting;
  const Pool* pool;
  std::uint32_t first;
  std::uint32_t count;
  std::uint64_t* dead = nullptr;  ///< Where `advance` puts a bit for each of these that dies.
  const Pool* next = nullptr;     ///< What is worked on after this, and is fetched meanwhile.
};

/// `count` of a job's particles, from `offset` into it.
inline Job part_of(Job job, std::uint32_t offset, std::uint32_t count) {
  job.first += offset;
  job.count = count;
  return job;
}

struct Kernels {
  /// Notes the time and place of each birth, after the pool's unborn. There must be room.
  void (*schedule)(const Pool& pool, const Run& run);
  /// Gives scheduled particles their seeds, shape and start values.
  void (*bear)(const Job& job, std::uint32_t first_id, RayStock& stock);
  /// Runs one step, and marks those that die in it.
  void (*advance)(const Job& job);
  /// Writes exactly `job.count` entries of each of the canvas's arrays, from entry `first` on.
  void (*draw)(const Job& job, const Canvas& canvas, std::size_t first);
  /// The box round the job's particles, of which there is at least one, in the world.
  Bounds (*measure)(const Job& job, Reach reach);

  /// Sets a bit of `words` for each particle since which more than `births` have been born.
  /// `next_id` is that of the next.
  void (*mark_elders)(const Job& job, std::uint32_t next_id, std::uint32_t births,
                      std::uint64_t* words);
  /// Runs the clocks of a Birth sub-emitter, for at most `Litters::most` parents.
  void (*breed)(const Job& job, const Brood& brood, Litters& litters);

  /// Writes one head for each particle. `rewind` is as a canvas's.
  void (*find_heads)(const Job& job, StripUse use, float rewind, StripHead* out);
  /// Writes the joints between the ends of a beam, and up to `max_lanes` points of slack.
  void (*lay_beam)(const Job& job, const BeamCourse& course, StripPoint* out);
  /// Writes the vertices of a block of points of the job's system.
  void (*mesh_strips)(const Job& job, const StripBlock& points, StripCanvas& canvas);

  /// As `ParticleCollider::shortlist`.
  std::size_t (*list_near)(const RoundedBox& box, std::span<const SphereSweep> spheres,
                           std::uint32_t* indices);
  /// Writes an acceleration for each query.
  void (*sample_swirl)(const Swirl& swirl, std::span<const ForceQuery> queries, Vector3* out);

  /// The same with four lanes, where these have more.
  const Kernels* narrow = nullptr;
  /// The quickest for `count` particles. A step's few births seldom begin on a cache line, so a
  /// wide vector of them would straddle two in every stream.
  const Kernels& for_count(std::uint32_t count) const {
    return count <= 4 && narrow != nullptr ? *narrow : *this;
  }
};

/// Null unless this build has `set` and this machine runs it.
const Kernels* kernels_for(InstructionSet set);

}  // namespace kiln::particles
