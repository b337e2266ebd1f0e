#include "particles/trail_pool.h"

#include "pack/hash.h"

namespace kiln::particles {

bool TrailPool::set_limits(std::uint32_t points, std::uint32_t trails) {
  // Every run in use has a point, and all but the two at a trail's ends are full.
  const std::size_t runs = std::min(points, points / PointRun::size + 2 * trails);
  if (!runs_.reserve(runs) || !trails_.reserve(trails)) {
    return false;
  }
  point_limit_ = points;
  trail_limit_ = trails;
  return true;
}

void TrailPool::clear() {
  runs_.clear();
  trails_.clear();
  used_ = 0;
  free_run_ = 0;
  free_trail_ = 0;
}

std::uint32_t TrailPool::take_run() {
  if (free_run_ == 0) {
    runs_.push_reserved({});
    return static_cast<std::uint32_t>(runs_.size());
  }
  const std::uint32_t link = free_run_;
  free_run_ = static_cast<std::uint32_t>(std::exchange(run(link).next, 0));
  return link;
}

void TrailPool::put_newest(Trail& trail, const TrailPoint& point) {
  run(trail.newest_run).positions[trail.newest_slot] = point.position;
  run(trail.newest_run).times[trail.newest_slot] = point.time;
  ++trail.points;
  ++used_;
}

std::uint32_t TrailPool::start(Trail trail, const TrailPoint& point) {
  if (used_ >= point_limit_ || (free_trail_ == 0 && trails_.size() >= trail_limit_)) {
    return 0;
  }
  trail.oldest_run = take_run();
  trail.newest_run = trail.oldest_run;
  put_newest(trail, point);
  if (free_trail_ == 0) {
    trail.link = static_cast<std::uint32_t>(trails_.size()) + 1;
    trails_.push_reserved(trail);
  } else {
    trail.link = free_trail_;
    free_trail_ = std::exchange(trails_[trail.link - 1], trail).oldest_run;
  }
  return trail.link;
}

bool TrailPool::append(Trail& trail, const TrailPoint& point) {
  if (used_ >= point_limit_) {
    return false;
  }
  if (++trail.newest_slot == PointRun::size) {
    const std::uint32_t link = take_run();
    run(std::exchange(trail.newest_run, link)).next = link;
    trail.newest_slot = 0;
  }
  put_newest(trail, point);
  return true;
}

void TrailPool::expire(Trail& trail, double time) {
  for (; trail.points > 1; --trail.points, --used_) {
    PointRun& oldest = run(trail.oldest_run);
    const bool ends_run = trail.oldest_slot + 1 == PointRun::size;
    if (!((ends_run ? run(oldest.next).times[0] : oldest.times[trail.oldest_slot + 1]) <= time)) {
      return;
    }
    ++trail.oldest_slot;
    if (ends_run) {
      const auto next = static_cast<std::uint32_t>(std::exchange(oldest.next, free_run_));
      free_run_ = std::exchange(trail.oldest_run, next);
      trail.oldest_slot = 0;
    }
  }
}

void TrailPool::remove(Trail& trail) {
  run(trail.newest_run).next = std::exchange(free_run_, trail.oldest_run);
  used_ -= trail.points;
  trail = {.oldest_run = std::exchange(free_trail_, trail.link)};
}

std::uint64_t TrailPool::hash(std::uint64_t seed) const {
  static_assert(sizeof(PointRun) == 128 && sizeof(Trail) == 64, "padding must not be hashed");
  seed = hash_bytes(std::as_bytes(std::span(runs_)), seed);
  return hash_bytes(std::as_bytes(trails()), seed);
}

}  // namespace kiln::particles
