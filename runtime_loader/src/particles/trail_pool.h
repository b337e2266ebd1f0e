// The history of one effect's trails. Its systems share the points, which are linked from a trail's
// oldest to its newest, and are reused as they expire.
#pragma once

#include <span>

#include "kiln/geometry.h"
#include "memory/array.h"
#include "particles/strip_points.h"

namespace kiln::particles {

/// Links count from 1, so that 0 is no point or no trail.
struct TrailPoint {
  Vector3 position;
  std::uint32_t next = 0;
  double time = 0;  ///< On its system's trail clock.
};

struct Trail {
  enum class State : std::uint32_t { unused, attached, lingering };
  State state = State::unused;
  std::uint32_t system = 0;
  std::uint32_t seed = 0;    ///< Its particle's.
  std::uint32_t oldest = 0;  ///< A trail in use has a point. An unused one names the next such.
  std::uint32_t newest = 0;
  std::uint32_t step = 0;  ///< The last in which its particle was seen.
  float lifetime = 0;      ///< Of a point, in seconds.
  StripLook look;          ///< Kept only if it can linger.
};

class TrailPool {
 public:
  explicit TrailPool(Allocator& allocator) : points_(allocator), trails_(allocator) {}

  /// Allows this many at once; what is in use stays. Changes no limit if memory is refused.
  [[nodiscard]] bool set_limits(std::uint32_t points, std::uint32_t trails);
  /// Forgets every trail.
  void clear();

  /// Starts a trail with one point. Returns its link, or 0 if there is no room.
  std::uint32_t start(Trail trail, Vector3 position, double time);
  /// False if there is no room.
  bool append(Trail& trail, Vector3 position, double time);
  /// Frees the points that are not needed to draw the trail from `time` on.
  void expire(Trail& trail, double time);
  void remove(Trail& trail);

  Trail& trail(std::uint32_t link) { return trails_[link - 1]; }
  const Trail& trail(std::uint32_t link) const { return trails_[link - 1]; }
  const TrailPoint& point(std::uint32_t link) const { return points_[link - 1]; }
  /// Unused ones are among them.
  std::span<Trail> trails() { return trails_; }
  std::span<const Trail> trails() const { return trails_; }
  std::uint32_t points_in_use() const { return used_; }
  std::uint64_t hash(std::uint64_t seed) const;

 private:
  std::uint32_t take_point(Vector3 position, double time);
  void free_oldest(Trail& trail);

  Array<TrailPoint> points_;
  Array<Trail> trails_;
  std::uint32_t point_limit_ = 0;
  std::uint32_t trail_limit_ = 0;
  std::uint32_t used_ = 0;
  std::uint32_t free_point_ = 0;
  std::uint32_t free_trail_ = 0;
};

}  // namespace kiln::particles
