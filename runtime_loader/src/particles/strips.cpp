#include "particles/strips.h"

#include "math/transform.h"
#include "pack/hash.h"
#include "particles/instance.h"
#include "particles/random.h"
#include "particles/sample.h"
#include "particles/strip_heads.h"

namespace kiln::particles {
namespace {

bool leaves_trails(const System& system) {
  return system.trails.kind == TrailKind::per_particle;
}

/// A strip has two vertices a point, and two more. A trail's head is not in the pool.
std::size_t trail_vertices(std::size_t points, std::size_t trails) {
  return 2 * points + 4 * trails;
}

std::size_t ribbon_and_beam_vertices(const System& system, std::size_t particles) {
  // Teleports may cut ribbons into pairs.
  const std::size_t ribbons =
      3 * particles + 4 * std::min<std::size_t>(system.trails.ribbons, particles);
  return (system.trails.kind == TrailKind::ribbon ? ribbons : 0) +
         (system.beam.drawn != 0 ? particles * (2 * system.beam.segments + 4) : 0);
}

void set_strip_word(const Pool& pool, std::size_t index, std::uint32_t word) {
  pool[pool.layout.strip][index] = std::bit_cast<float>(word);
}

/// From the pool's space to that of the system's trails.
inline Vector3 in_trail_space(const Job& job, Vector3 position) {
  return job.system->trails.world_space != 0 ? transform_point(job.setting->pool_to_world, position)
                                             : position;
}

/// Where a particle was `seconds` before the end of the step, in the space of its trail.
Vector3 position_before(const Job& job, std::size_t index, float seconds) {
  return in_trail_space(
      job, job.pool->vector(stream::position, index) - job.pool->travel_velocity(index) * seconds);
}

/// Renews what a trail takes from its particle.
void take_from_particle(Trail& trail, const Job& job, StripHeads& heads, std::size_t index) {
  const TrailSettings& trails = job.system->trails;
  const float lifetime = std::max(0.0F, (*job.pool)[stream::lifetime][index]);
  float factor = trails.lifetime.low[0];
  if (!trails.lifetime.is_constant()) {
    const float progress = lifetime > 0 ? (*job.pool)[stream::age][index] / lifetime : 1;
    factor = sample(*job.program, trails.lifetime, progress,
                    chance(trail.seed, Purpose::trail_lifetime));
  }
  trail.lifetime = lifetime * std::max(0.0F, factor);
  if (trails.size_affects_lifetime != 0 || trails.lingers != 0) {
    const StripHead& head = heads[index];
    trail.lifetime *= trails.size_affects_lifetime != 0 ? head.size : 1;
    trail.look = trail_look(trails, head);
  }
}

}  // namespace

Strips::Room Strips::room_for(std::uint32_t trail_limit) const {
  std::uint64_t points = 0;
  std::uint64_t trails = 0;
  for (const System& system : program_->systems) {
    if (leaves_trails(system)) {
      points += std::uint64_t{system.trails.most_trails} * system.trails.most_points;
      trails += system.trails.most_trails;
    }
  }
  points = std::min<std::uint64_t>(points, trail_limit);
  return {static_cast<std::uint32_t>(points), static_cast<std::uint32_t>(std::min(trails, points))};
}

StripNeeds Strips::needs(std::uint32_t trail_limit) const {
  const Room room = room_for(trail_limit);
  StripNeeds needs{.vertices = trail_vertices(room.points, room.trails),
                   .longest = std::size_t{room.points} + 1};
  for (const System& system : program_->systems) {
    if (!system.has_strips()) {
      continue;
    }
    const std::size_t ribbon = system.trails.kind == TrailKind::ribbon ? system.capacity : 0;
    needs.vertices += ribbon_and_beam_vertices(system, system.capacity);
    needs.runs += 2;
    needs.longest = std::max({needs.longest, ribbon + 1, std::size_t{system.beam.segments} + 1});
    needs.ribbon_particles = std::max(needs.ribbon_particles, ribbon);
  }
  return needs;
}

std::size_t Strips::most_vertices(std::span<const LiveSystem> systems) const {
  const std::size_t points = pool_.points_in_use();
  std::size_t most = trail_vertices(points, std::min(points, pool_.trails().size()));
  for (std::size_t index = 0; index < systems.size(); ++index) {
    most += ribbon_and_beam_vertices(program_->systems[index], systems[index].pool.alive);
  }
  return most;
}

bool Strips::reset(std::uint32_t trail_limit) {
  lanes_.clear();
  clear();
  return lanes_.resize(program_->systems.size()) && set_limit(trail_limit);
}

bool Strips::set_limit(std::uint32_t trail_limit) {
  const Room room = room_for(trail_limit);
  if (!pool_.set_limits(room.points, room.trails)) {
    return false;
  }
  limit_ = trail_limit;
  return true;
}

void Strips::clear() {
  pool_.clear();
  step_ = 0;
  starved_.reset();
  for (Lane& lane : lanes_) {
    lane.clock = 0;
    lane.lingering = 0;
  }
}

void Strips::clear(std::uint32_t system) {
  for (Trail& trail : pool_.trails()) {
    if (trail.state != Trail::State::unused && trail.system == system) {
      pool_.remove(trail);
    }
  }
  lanes_[system].lingering = 0;
}

std::uint32_t Strips::trail_of(const Pool& pool, std::uint32_t system, std::size_t index) const {
  const std::uint32_t link = strip_word(pool, index);
  if (link == 0 || link > pool_.trails().size()) {
    return 0;
  }
  const Trail& trail = pool_.trail(link);
  const bool is_its_own = trail.state == Trail::State::attached && trail.system == system &&
                          trail.seed == pool.seed(index);
  return is_its_own ? link : 0;
}

std::array<Vector3, 2> Strips::beam_points(std::uint32_t system, const Setting& setting) const {
  const BeamSettings& beam = program_->systems[system].beam;
  return {lanes_[system].source.value_or(transform_point(setting.to_world, beam.source)),
          lanes_[system].end.value_or(transform_point(setting.to_world, beam.end))};
}

void Strips::detach(Trail& trail) {
  if (program_->systems[trail.system].trails.lingers != 0) {
    trail.state = Trail::State::lingering;
    ++lanes_[trail.system].lingering;
  } else {
    pool_.remove(trail);
  }
}

inline void Strips::append(Trail& trail, const TrailPoint& point) {
  if (!pool_.append(trail, point)) {
    starved_ = trail.system;
  }
}

void Strips::break_off(std::span<LiveSystem> systems) {
  for (Trail& trail : pool_.trails()) {
    if (trail.state == Trail::State::attached &&
        program_->systems[trail.system].trails.jumps_with_emitter != 0) {
      detach(trail);
    }
  }
  for (std::size_t system = 0; system < systems.size(); ++system) {
    const TrailSettings& trails = program_->systems[system].trails;
    const Pool& pool = systems[system].pool;
    if (trails.kind != TrailKind::ribbon || trails.jumps_with_emitter == 0) {
      continue;
    }
    for (std::size_t index = 0; index < pool.alive; ++index) {
      set_strip_word(pool, index, strip_word(pool, index) + 1);
    }
  }
}

void Strips::note_deaths(const Job& job, std::uint32_t system) {
  const Pool& pool = *job.pool;
  const float seconds = job.setting->seconds;
  for (std::size_t word = 0; word * 64 < job.count; ++word) {
    for (std::uint64_t bits = pool.dead[word]; bits != 0; bits &= bits - 1) {
      const std::size_t index = job.first + word * 64 + std::countr_zero(bits);
      const std::uint32_t link = trail_of(pool, system, index);
      if (link == 0) {
        continue;
      }
      const float overdue = pool[stream::age][index] - pool[stream::lifetime][index];
      const float since =
          pool[stream::lifetime][index] > 0 ? std::clamp(overdue, 0.0F, seconds) : 0;
      Trail& trail = pool_.trail(link);
      append(trail, {position_before(job, index, since), lanes_[system].clock + seconds - since});
      detach(trail);
    }
  }
}

void Strips::follow(const Kernels& kernels, std::span<LiveSystem> systems, Outbox& outbox) {
  const auto each_job = [&](void (Strips::*work)(const Kernels&, const Job&, std::uint32_t)) {
    for (std::uint32_t system = 0; system < systems.size(); ++system) {
      if (leaves_trails(program_->systems[system])) {
        (this->*work)(kernels, whole_job(*program_, system, systems[system]), system);
      }
    }
  };
  // New trails start last, so they can have the points that this step frees.
  ++step_;
  for (std::size_t system = 0; system < systems.size(); ++system) {
    lanes_[system].clock += systems[system].setting.seconds;
  }
  each_job(&Strips::extend_trails);
  sweep(systems);
  each_job(&Strips::start_trails);
  if (const auto system = std::exchange(starved_, std::nullopt)) {
    outbox.diagnose(EffectDiagnostic::trail_points_exhausted, *system,
                    "the effect has run out of trail points, so its trails are incomplete; raise "
                    "`max_trail_points`, or lower the trails' `Lifetime` or `Ratio`");
  }
}

void Strips::extend_trails(const Kernels& kernels, const Job& job, std::uint32_t system) {
  StripHeads heads(kernels, job, StripUse::trail);
  const float seconds = job.setting->seconds;
  const double now = lanes_[system].clock;
  const float least = job.system->trails.min_distance;
  for (std::size_t index = 0; index < job.count; ++index) {
    fetch_ahead(*job.pool, index);
    const std::uint32_t link = trail_of(*job.pool, system, index);
    if (link == 0) {
      set_strip_word(*job.pool, index, 0);
      continue;
    }
    Trail& trail = pool_.trail(link);
    trail.step = step_;
    take_from_particle(trail, job, heads, index);
    // A frame may show any moment of this step.
    pool_.expire(trail, now - seconds - trail.lifetime);
    const TrailPoint newest = pool_.newest(trail);
    const Vector3 head = in_trail_space(job, job.pool->vector(stream::position, index));
    const float squared = dot(head - newest.position, head - newest.position);
    if (squared > 0 && squared >= least * least && now - newest.time >= least_point_interval) {
      append(trail, {head, now});
    }
  }
}

void Strips::sweep(std::span<const LiveSystem> systems) {
  for (Trail& trail : pool_.trails()) {
    if (trail.state == Trail::State::attached && trail.step != step_) {
      detach(trail);
    }
    if (trail.state != Trail::State::lingering) {
      continue;
    }
    Lane& lane = lanes_[trail.system];
    const double cut = lane.clock - trail.lifetime;
    pool_.expire(trail, cut - systems[trail.system].setting.seconds);
    if (trail.points == 1 || pool_.newest(trail).time <= cut) {
      --lane.lingering;
      pool_.remove(trail);
    }
  }
}

void Strips::start_trails(const Kernels& kernels, const Job& job, std::uint32_t system) {
  StripHeads heads(kernels, job, StripUse::trail);
  const Pool& pool = *job.pool;
  for (std::size_t index = 0; index < job.count; ++index) {
    const std::uint32_t seed = pool.seed(index);
    if (strip_word(pool, index) != 0 ||
        chance(seed, Purpose::trail_ratio) >= job.system->trails.ratio) {
      continue;
    }
    // The trail of a newborn reaches back to its birth.
    const float age = pool[stream::age][index];
    const float since = age > 0 && age <= job.setting->seconds ? age : 0;
    Trail trail{.state = Trail::State::attached, .system = system, .seed = seed, .step = step_};
    take_from_particle(trail, job, heads, index);
    const std::uint32_t link =
        pool_.start(trail, {position_before(job, index, since), lanes_[system].clock - since});
    if (link == 0) {
      starved_ = system;
      return;
    }
    set_strip_word(pool, index, link);
  }
}

std::uint64_t Strips::hash(std::uint64_t seed) const {
  for (const Lane& lane : lanes_) {
    for (const std::optional<Vector3>& point : {lane.source, lane.end}) {
      const std::array numbers{Vector3{point ? 1.0F : 0.0F}, point.value_or(Vector3{})};
      seed = hash_bytes(std::as_bytes(std::span(numbers)), seed);
    }
  }
  return pool_.hash(seed);
}

}  // namespace kiln::particles
