#include "particles/source.h"

#include <cmath>

#include "math/transform.h"
#include "particles/frame_shift.h"
#include "particles/instance.h"
#include "particles/random.h"
#include "particles/sample.h"

namespace kiln::particles {
namespace {

/// The area under a track from time 0 to `time`, which is not negative.
double area_under(const Program& program, const Track& track, double time) {
  const float* starts = &program.numbers[track.table];
  const auto width = [&](double from, double to) {
    return std::max(0.0, std::min(to, time) - std::max(from, 0.0));
  };
  // It is level before its first key and after its last.
  double area = width(0, starts[0]) * sample(program, track, 0, starts[0]) +
                width(track.end, time) * sample(program, track, 0, track.end);
  for (std::size_t segment = 0; segment < track.segments && starts[segment] < time; ++segment) {
    const auto area_to = [&](double since) {
      double sum = 0;
      for (std::size_t row = track.degree + 1; row > 0; --row) {
        sum = (sum + starts[row * track.segments + segment] / static_cast<double>(row)) * since;
      }
      return sum;
    };
    const double start = starts[segment];
    const double end = segment + 1 < track.segments ? starts[segment + 1] : track.end;
    const double skipped = std::max(0.0, -start);
    area += area_to(skipped + width(start, end)) - area_to(skipped);
  }
  return area;
}

/// How far a speed, whose curves run over the emitter's cycle, has come by the emitter's `time`.
/// It is worked out afresh, so it neither drifts nor depends on how time was cut into steps.
double distance_covered(const Program& program, const System& system, const Value& speed,
                        double time, double share) {
  if (!speed.has_tracks()) {
    return time * (speed.low[0] + (speed.is_constant() ? 0 : speed.high[0] - speed.low[0]) * share);
  }
  const double cycles = time / system.duration;
  const double whole = system.has(Feature::loop) ? std::floor(cycles) : 0;
  const auto covered = [&](const Track& track) {
    return system.duration * (whole * area_under(program, track, 1) +
                              area_under(program, track, std::max(cycles - whole, 0.0)));
  };
  const double low = covered(speed.low_track);
  return speed.variation == Variation::track ? low
                                             : low + (covered(speed.high_track) - low) * share;
}

/// Each birth's share of the way along the arc; a negative one leaves it to chance.
void place_on_arc(const Program& program, const System& system, const Source& source, double wanted,
                  const float* ages, std::span<float> places) {
  const Arc& arc = system.shape.arc;
  if (arc.mode == ArcMode::burst_spread) {
    // An open arc has a birth at each end.
    const double gaps = std::max(std::floor(wanted) - (arc.turns < 1 ? 1 : 0), 1.0);
    for (std::size_t index = 0; index < places.size(); ++index) {
      places[index] = source.is_burst ? static_cast<float>(static_cast<double>(index) / gaps) : -1;
    }
    return;
  }
  const double share = chance(scramble(source.key), Purpose::arc_speed);
  // A birth that is due at the very start of a pass must not fall at the end of the one before.
  constexpr double margin = 1e-6;
  for (std::size_t index = 0; index < places.size(); ++index) {
    const double passes =
        distance_covered(program, system, arc.speed, source.time - ages[index], share);
    const double place = arc.mode == ArcMode::loop
                             ? std::max(passes - std::floor(passes + margin), 0.0)
                             : std::abs(passes - 2 * std::floor(passes / 2 + 0.5));
    places[index] = static_cast<float>(place);
  }
}

/// The streams from `Layout::parent` hold the members of a `Parent`.
Parent read_parent(const Pool& pool, std::size_t index) {
  return std::bit_cast<Parent>(pool.vector(pool.layout.parent, index));
}

void write_vector(const Pool& pool, std::uint32_t stream, std::size_t first, std::size_t count,
                  Vector3 vector) {
  std::fill_n(pool[stream] + first, count, vector.x);
  std::fill_n(pool[stream + 1] + first, count, vector.y);
  std::fill_n(pool[stream + 2] + first, count, vector.z);
}

/// Where a parent is now, or no parent once it has died. A particle only ever moves down its pool.
Parent find_parent(Parent parent, const Pool& pool) {
  for (std::uint32_t above = std::min(parent.index + 1, pool.alive); above > 0; --above) {
    if (pool.seed(above - 1) == parent.seed) {
      return {parent.system, above - 1, parent.seed};
    }
  }
  return {};
}

/// Gives each child its parent's velocity, in the child's time. An orphan keeps the last one.
void follow_parents(const Program& program, std::span<const LiveSystem> systems, const Pool& pool,
                    float seconds) {
  for (std::size_t index = 0; index < pool.alive; ++index) {
    Parent parent = read_parent(pool, index);
    if (parent.system >= systems.size()) {
      continue;
    }
    const LiveSystem& user = systems[parent.system];
    parent = find_parent(parent, user.pool);
    write_vector(pool, pool.layout.parent, index, 1, std::bit_cast<Vector3>(parent));
    if (parent.system != no_system) {
      const Vector3 own =
          transform_direction(user.setting.pool_to_world, user.pool.travel_velocity(parent.index));
      write_vector(pool, pool.layout.inherited_velocity, index, 1,
                   own * (user.setting.seconds / seconds) +
                       frame_shift(program.systems[parent.system], user) / seconds);
    }
  }
}

}  // namespace

void note_source(const Emitter& emitter, const Run& run, double wanted, const Source& source) {
  const Pool& pool = emitter.pool;
  const std::size_t count = run.count;
  const Layout& layout = pool.layout;
  const std::size_t first = pool.alive + pool.unborn;
  if (layout.arc_place != 0) {
    place_on_arc(emitter.program, emitter.system, source, wanted, pool[stream::age] + first,
                 {pool[layout.arc_place] + first, count});
  }
  if (layout.source_speed != 0) {
    std::fill_n(pool[layout.source_speed] + first, count, source.speed);
  }
  if (layout.inherited_velocity != 0) {
    write_vector(pool, layout.inherited_velocity, first, count, run.velocity);
  }
  if (layout.parent != 0) {
    write_vector(pool, layout.parent, first, count, std::bit_cast<Vector3>(emitter.parent));
  }
}

void follow_emitter(const Program& program, std::span<LiveSystem> systems, std::uint32_t index) {
  const System& system = program.systems[index];
  LiveSystem& live = systems[index];
  Setting& setting = live.setting;
  const float seconds = setting.seconds;
  const double time = live.clock + seconds / 2;
  setting.noise_scroll = distance_covered(program, system, system.noise.scroll_speed, time,
                                          chance(setting.key, Purpose::noise_scroll));
  setting.emitter_velocity =
      seconds > 1e-20F ? (setting.to_world.origin - live.last_origin) / seconds : Vector3{};
  if (live.pool.layout.parent != 0 && seconds > 1e-12F) {
    follow_parents(program, systems, live.pool, seconds);
  }
}

}  // namespace kiln::particles
