// The history of one effect's trails. Its systems share the points, which lie in short runs that
// are linked from a trail's oldest to its newest, and are reused as they expire. Waiting for memory
// is most of what a trail costs, and a run is fetched at once.
#pragma once

#include <span>

#include "memory/array.h"
#include "particles/lookahead.h"
#include "particles/strip_points.h"

namespace kiln::particles {

struct TrailPoint {
  Vector3 position;
  double time = 0;  ///< On its system's trail clock.
};

/// Consecutive points of a trail. Links count from 1, so that 0 is no run or no trail.
struct PointRun {
  static constexpr std::uint32_t size = 6;

  std::array<double, size> times{};
  std::uint64_t next = 0;
  std::array<Vector3, size> positions;

  TrailPoint operator[](std::uint32_t slot) const { return {positions[slot], times[slot]}; }
};

/// It fills one cache line, and a run two.
struct Trail {
  enum class State : std::uint32_t { unused, attached, lingering };
  State state = State::unused;
  std::uint32_t system = 0;
  std::uint32_t seed = 0;  ///< Its particle's.
  std::uint32_t step = 0;  ///< The last in which its particle was seen.
  float lifetime = 0;      ///< Of a point, in seconds.
  StripLook look;          ///< Kept only if it can linger.

  std::uint32_t points = 0;      ///< A trail in use has at least one.
  std::uint32_t oldest_run = 0;  ///< In an unused trail, the next such.
  std::uint32_t oldest_slot = 0;
  std::uint32_t newest_run = 0;
  std::uint32_t newest_slot = 0;
  std::uint32_t link = 0;  ///< Its own.
};

class TrailPool {
 public:
  explicit TrailPool(Allocator& allocator) : runs_(allocator), trails_(allocator) {}

  /// Allows this many at once; what is in use stays. Changes no limit if memory is refused.
  [[nodiscard]] bool set_limits(std::uint32_t points, std::uint32_t trails);
  /// Forgets every trail.
  void clear();

  /// Starts a trail with one point. Returns its link, or 0 if there is no room.
  std::uint32_t start(Trail trail, const TrailPoint& point);
  /// False if there is no room.
  bool append(Trail& trail, const TrailPoint& point);
  /// Frees the points that are not needed to draw the trail from `time` on.
  void expire(Trail& trail, double time);
  void remove(Trail& trail);

  Trail& trail(std::uint32_t link) { return trails_[link - 1]; }
  const Trail& trail(std::uint32_t link) const { return trails_[link - 1]; }
  TrailPoint newest(const Trail& trail) const { return run(trail.newest_run)[trail.newest_slot]; }
  /// Calls `visit(position, time)` from the oldest point on, for as long as it returns true.
  template <class Visit>
  void each_point(const Trail& trail, Visit visit) const {
    std::uint32_t slot = trail.oldest_slot;
    std::uint32_t left = trail.points;
    for (std::uint64_t link = trail.oldest_run; left > 0; link = run(link).next, slot = 0) {
      const PointRun& points = run(link);
      fetch_run(points.next);
      for (; slot < PointRun::size && left > 0; ++slot, --left) {
        if (!visit(points.positions[slot], points.times[slot])) {
          return;
        }
      }
    }
  }

  /// What is soon to be read of a trail, in the order in which it can be found.
  enum class Part : std::uint8_t { record, ends, second_run };
  /// Fetches a part, some time after the one before it. `link` may be any number.
  [[gnu::always_inline]] void fetch(std::uint32_t link, Part part) const {
    if (link - 1 >= trails_.size()) {
      return;
    }
    const Trail& wanted = trail(link);
    if (part == Part::record) {
      prefetch(wanted);
    } else if (wanted.points > 0 && part == Part::ends) {
      fetch_run(wanted.oldest_run);
      fetch_run(wanted.newest_run);
    } else if (wanted.points > 0) {
      fetch_run(run(wanted.oldest_run).next);
    }
  }

  /// Unused ones are among them.
  std::span<Trail> trails() { return trails_; }
  std::span<const Trail> trails() const { return trails_; }
  std::uint32_t points_in_use() const { return used_; }
  std::uint64_t hash(std::uint64_t seed) const;

 private:
  PointRun& run(std::uint64_t link) { return runs_[link - 1]; }
  const PointRun& run(std::uint64_t link) const { return runs_[link - 1]; }
  [[gnu::always_inline]] void fetch_run(std::uint64_t link) const {
    prefetch(run(std::max<std::uint64_t>(link, 1)));
  }
  std::uint32_t take_run();
  void put_newest(Trail& trail, const TrailPoint& point);

  Array<PointRun, cache_line> runs_;
  Array<Trail, cache_line> trails_;
  std::uint32_t point_limit_ = 0;
  std::uint32_t trail_limit_ = 0;
  std::uint32_t used_ = 0;
  std::uint32_t free_run_ = 0;
  std::uint32_t free_trail_ = 0;
};

}  // namespace kiln::particles
