#include "particles/trail_pool.h"

#include "pack/hash.h"

namespace kiln::particles {

bool TrailPool::set_limits(std::uint32_t points, std::uint32_t trails) {
  if (!points_.reserve(points) || !trails_.reserve(trails)) {
    return false;
  }
  point_limit_ = points;
  trail_limit_ = trails;
  return true;
}

void TrailPool::clear() {
  points_.clear();
  trails_.clear();
  used_ = 0;
  free_point_ = 0;
  free_trail_ = 0;
}

std::uint32_t TrailPool::take_point(Vector3 position, double time) {
  if (used_ >= point_limit_) {
    return 0;
  }
  ++used_;
  if (free_point_ == 0) {
    points_.push_reserved({position, 0, time});
    return static_cast<std::uint32_t>(points_.size());
  }
  const std::uint32_t link = free_point_;
  free_point_ = std::exchange(points_[link - 1], {position, 0, time}).next;
  return link;
}

std::uint32_t TrailPool::start(Trail trail, Vector3 position, double time) {
  if (free_trail_ == 0 && trails_.size() >= trail_limit_) {
    return 0;
  }
  trail.oldest = take_point(position, time);
  trail.newest = trail.oldest;
  if (trail.oldest == 0) {
    return 0;
  }
  if (free_trail_ == 0) {
    trails_.push_reserved(trail);
    return static_cast<std::uint32_t>(trails_.size());
  }
  const std::uint32_t link = free_trail_;
  free_trail_ = std::exchange(trails_[link - 1], trail).oldest;
  return link;
}

bool TrailPool::append(Trail& trail, Vector3 position, double time) {
  const std::uint32_t link = take_point(position, time);
  if (link != 0) {
    points_[std::exchange(trail.newest, link) - 1].next = link;
  }
  return link != 0;
}

void TrailPool::free_oldest(Trail& trail) {
  const std::uint32_t link = trail.oldest;
  trail.oldest = std::exchange(points_[link - 1].next, free_point_);
  free_point_ = link;
  --used_;
}

void TrailPool::expire(Trail& trail, double time) {
  while (trail.oldest != trail.newest && point(point(trail.oldest).next).time <= time) {
    free_oldest(trail);
  }
}

void TrailPool::remove(Trail& trail) {
  while (trail.oldest != 0) {
    free_oldest(trail);
  }
  trail = {.oldest = free_trail_};
  free_trail_ = static_cast<std::uint32_t>(&trail - trails_.data()) + 1;
}

std::uint64_t TrailPool::hash(std::uint64_t seed) const {
  static_assert(sizeof(TrailPoint) == 24 && sizeof(Trail) == 48, "padding must not be hashed");
  seed = hash_bytes(std::as_bytes(std::span(points_)), seed);
  return hash_bytes(std::as_bytes(trails()), seed);
}

}  // namespace kiln::particles
