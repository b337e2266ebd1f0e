#include "particles/source.h"

#include <cmath>

#include "math/transform.h"
#include "particles/frame_shift.h"
#include "particles/instance.h"
#include "particles/random.h"
#include "particles/sample.h"
#include "particles/unset.h"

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
  for (std::size_t index = first; index < first + count; ++index) {
    pool[stream][index] = vector.x;
    pool[stream + 1][index] = vector.y;
    pool[stream + 2][index] = vector.z;
  }
}

/// Gives children their parents' velocities, in the children's time. An orphan keeps the last one.
/// Most parents are where they were. The others are looked for together, in one pass over a pool.
class ParentFollower {
 public:
  ParentFollower(const Program& program, std::span<const LiveSystem> systems, const Pool& children,
                 float seconds)
      : program_(program), systems_(systems), children_(children), seconds_(seconds) {}

  void run() {
    for (std::uint32_t child = 0; child < children_.alive; ++child) {
      const Parent parent = read_parent(children_, child);
      if (parent.system >= systems_.size()) {
        continue;
      }
      if (parent.system != user_) {
        turn_to(parent.system);
      }
      const Pool& parents = systems_[user_].pool;
      if (parent.index < parents.alive && parents.seed(parent.index) == parent.seed) {
        take_velocity(child, parent.index);
        continue;
      }
      lost_[lost_count_++] = {child, parent};
      write_vector(children_, children_.layout.parent, child, 1, std::bit_cast<Vector3>(Parent{}));
      if (lost_count_ == most_lost) {
        search();
      }
    }
    search();
  }

 private:
  struct Lost {
    std::uint32_t child;
    Parent parent;
  };
  static constexpr std::size_t most_lost = 1024;
  static constexpr std::size_t chain_count = 8 * most_lost;

  void turn_to(std::uint32_t user) {
    user_ = user;
    pace_ = systems_[user].setting.seconds / seconds_;
    carried_ = frame_shift(program_.systems[user], systems_[user]) / seconds_;
  }

  void take_velocity(std::uint32_t child, std::uint32_t parent) const {
    const LiveSystem& user = systems_[user_];
    const Vector3 own =
        transform_direction(user.setting.pool_to_world, user.pool.travel_velocity(parent));
    write_vector(children_, children_.layout.inherited_velocity, child, 1, own * pace_ + carried_);
  }

  /// Finds the parents of the lost, where they still live.
  void search() {
    if (lost_count_ == 0) {
      return;
    }
    // A hash table of the lost, by the low bits of their parents' seeds. Links count from 1.
    std::array<std::uint16_t, chain_count> chains;
    Unset<std::uint16_t, most_lost> next;
    const std::size_t mask = std::bit_ceil(8 * lost_count_) - 1;
    std::fill_n(chains.begin(), mask + 1, 0);
    SystemSet users;
    for (std::size_t at = 0; at < lost_count_; ++at) {
      next[at] =
          std::exchange(chains[lost_[at].parent.seed & mask], static_cast<std::uint16_t>(at + 1));
      users[lost_[at].parent.system] = true;
    }
    for (std::uint32_t user = 0; user < systems_.size(); ++user) {
      const Pool& parents = systems_[user].pool;
      for (std::uint32_t index = 0, end = users[user] ? parents.alive : 0; index < end; ++index) {
        const std::uint32_t seed = parents.seed(index);
        for (std::size_t link = chains[seed & mask]; link != 0; link = next[link - 1]) {
          if (const Lost& lost = lost_[link - 1];
              lost.parent.seed == seed && lost.parent.system == user) {
            reunite(lost.child, {user, index, seed});
          }
        }
      }
    }
    lost_count_ = 0;
  }

  void reunite(std::uint32_t child, Parent parent) {
    write_vector(children_, children_.layout.parent, child, 1, std::bit_cast<Vector3>(parent));
    turn_to(parent.system);
    take_velocity(child, parent.index);
  }

  const Program& program_;
  std::span<const LiveSystem> systems_;
  const Pool& children_;
  float seconds_;
  std::uint32_t user_ = no_system;  ///< The system that `pace_` and `carried_` are for.
  float pace_ = 1;
  Vector3 carried_;
  Unset<Lost, most_lost> lost_;
  std::size_t lost_count_ = 0;
};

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
    ParentFollower(program, systems, live.pool, seconds).run();
  }
}

}  // namespace kiln::particles
