#include "particles/emission.h"

#include <cmath>

#include "math/vector.h"
#include "particles/random.h"
#include "particles/sample.h"

namespace kiln::particles {
namespace {

/// Written times are rounded, and so is the sum of steps. A moment this near the end of a step
/// belongs to the next.
constexpr double time_margin = 1e-5;

/// The part of a sweep that falls in one cycle.
struct Stretch {
  const Sweep& sweep;
  double cycle;  ///< A whole number; negative while prewarming.
  double start;  ///< The emitter's time as the cycle starts.
};

/// A run whose first birth is `time` into the cycle.
[[gnu::always_inline]] inline Run run_at(const Stretch& stretch, double time) {
  const Sweep& sweep = stretch.sweep;
  const double step_start = sweep.from - sweep.wait - stretch.start;
  return {.first_time = static_cast<float>(time - step_start),
          .origin = sweep.origin - sweep.velocity * sweep.wait,
          .velocity = sweep.velocity,
          .phase = static_cast<float>(step_start) / sweep.duration,
          .phase_rate = 1 / sweep.duration};
}

Source source_of(const Sweep& sweep, bool is_burst) {
  return {sweep.from - sweep.wait, sweep.speed, sweep.key, is_burst};
}

double written_size(const Program& program, const Burst& burst, float phase, std::uint32_t seed) {
  if (chance(seed, Purpose::probability) >= burst.probability) {
    return 0;
  }
  const float share = chance(seed, Purpose::burst_count);
  if (burst.count.variation == Variation::range) {
    // Each whole number of the range is as likely as any other.
    const double least = std::floor(burst.count.low[0] + 0.5);
    return least + share * (std::floor(burst.count.high[0] + 0.5) - least + 1);
  }
  return sample(program, burst.count, phase, share) + 0.5;
}

double burst_size(const Emitter& emitter, const Burst& burst, float phase, std::uint32_t seed) {
  const double written = std::floor(written_size(emitter.program, burst, phase, seed));
  // Chance rounds it, so that a factor holds on average for small bursts too.
  return written * emitter.factor + chance(seed, Purpose::burst_rounding);
}

[[gnu::noinline]] void emit_bursts(const Emitter& emitter, const Stretch& stretch) {
  const double from = stretch.sweep.from - time_margin - stretch.start;
  const double to = stretch.sweep.to - time_margin - stretch.start;
  const float duration = stretch.sweep.duration;
  std::uint32_t index = 0;
  for (const Burst& burst : emitter.program.items(emitter.system.bursts)) {
    const std::uint32_t firings =
        duration == emitter.system.duration ? burst.firings : firings_within(burst, duration);
    const auto fired_before = [&](double time) {
      const double fired = std::ceil((time - burst.time) / burst.interval);
      return static_cast<std::uint32_t>(std::clamp<double>(fired, 0, firings));
    };
    const std::uint64_t tag = std::uint64_t{index++} << 32U;
    const std::uint32_t end = fired_before(to);
    for (std::uint32_t firing = fired_before(from); firing < end && emitter.pool.room() > 0;
         ++firing) {
      const std::uint32_t seed =
          derive(derive(stretch.sweep.key, std::bit_cast<std::uint64_t>(stretch.cycle + 0.5)),
                 tag | firing);
      const double time = burst.time + firing * double{burst.interval};
      const float phase = static_cast<float>(time) / duration;
      emitter.add(run_at(stretch, time), burst_size(emitter, burst, phase, seed),
                  source_of(stretch.sweep, true));
    }
  }
}

/// A rate that is not constant, `middle` into its cycle.
[[gnu::noinline]] double sample_rate(const Program& program, const Sweep& sweep,
                                     const Value& written, Purpose purpose, double middle) {
  const std::uint32_t seed = derive(sweep.key, std::bit_cast<std::uint64_t>(sweep.from));
  return sample(program, written, static_cast<float>(middle / sweep.duration),
                chance(seed, purpose));
}

/// Rounds down a number that is at least 1. This is quicker than the general way.
double whole_part(double number) {
  return number < 0x1p52 ? static_cast<double>(static_cast<std::int64_t>(number)) : number;
}

/// Each birth comes at the moment when the debt reaches a whole particle.
[[gnu::always_inline]] inline void emit_steadily(const Emitter& emitter, const Stretch& stretch,
                                                 const Value& written, Purpose purpose,
                                                 double scale, double& debt) {
  const Sweep& sweep = stretch.sweep;
  const double from = std::max(sweep.from - stretch.start, 0.0);
  const double to = std::min<double>(sweep.to - stretch.start, sweep.duration);
  double rate = written.is_constant()
                    ? written.low[0]
                    : sample_rate(emitter.program, sweep, written, purpose, (from + to) / 2);
  rate *= scale * emitter.factor;
  if (!(rate > 0 && rate < 1e30) || to <= from) {
    return;
  }
  const double before = std::exchange(debt, debt + rate * (to - from));
  if (debt + debt_margin >= 1) {
    const double births = whole_part(debt + debt_margin);
    debt -= births;
    const double interval = std::min(1 / rate, 1e9);
    Run run = run_at(stretch, from + (1 - before) * interval);
    run.interval = static_cast<float>(interval);
    emitter.add(run, births, source_of(sweep, false));
  }
}

/// The cycle in which a sweep begins.
double first_cycle(const System& system, const Sweep& sweep, double hint) {
  const double start = hint * sweep.duration;
  if (hint >= 0 && sweep.from - start >= 2 * time_margin && sweep.from - start < sweep.duration) {
    return hint;
  }
  return std::max(std::floor((sweep.from - time_margin) / sweep.duration),
                  0.0 - system.prewarm_cycles);
}

[[gnu::noinline]] void note_heritage(const Pool& pool, const Heritage* heritage,
                                     std::uint32_t count) {
  const auto numbers = std::bit_cast<HeritageNumbers>(heritage != nullptr ? *heritage : Heritage{});
  float* const first = pool[pool.layout.heritage] + pool.alive + pool.unborn;
  for (std::size_t birth = 0; birth < count; ++birth) {
#pragma GCC unroll 11
    for (std::size_t row = 0; row < numbers.size(); ++row) {
      first[row * pool.stride + birth] = numbers[row];
    }
  }
}

}  // namespace

void Emitter::add(Run run, double wanted, const Source& source) const {
  const std::uint32_t room = pool.room();
  if (!(wanted >= 1) || room == 0) {
    return;
  }
  run.count = wanted < room ? static_cast<std::uint32_t>(wanted) : room;
  run.step_seconds = step_seconds;
  pool.make_way(run.count);
  kernels.for_count(run.count).schedule(pool, run);
  if (pool.layout.heritage != 0) {
    note_heritage(pool, heritage, run.count);
  }
  if (keeps_source(pool.layout)) {
    note_source(*this, run, wanted, source);
  }
  pool.unborn += run.count;
}

void Emitter::emit(const Sweep& sweep, Debts& debts) const {
  const double duration = sweep.duration;
  double cycle = first_cycle(system, sweep, debts.cycle);
  debts.cycle = cycle;
  const bool loops = system.has(Feature::loop) && !sweep.one_shot;
  for (; cycle * duration < sweep.to && (cycle <= 0 || loops); ++cycle) {
    const Stretch stretch{sweep, cycle, cycle * duration};
    if (system.bursts.count > 0) {
      emit_bursts(*this, stretch);
    }
    emit_steadily(*this, stretch, system.rate_over_time, Purpose::rate_over_time, 1, debts.time);
    if (sweep.speed > 0) {
      emit_steadily(*this, stretch, system.rate_over_distance, Purpose::rate_over_distance,
                    sweep.speed, debts.distance);
    }
  }
}

void Emitter::fire_bursts(Vector3 origin, Vector3 velocity, float time,
                          const Source& source) const {
  std::uint32_t index = 0;
  for (const Burst& burst : program.items(system.bursts)) {
    add({.first_time = time, .origin = origin - velocity * time, .velocity = velocity},
        burst_size(*this, burst, 0, derive(source.key, index++)), source);
  }
}

float delay_of(const Program& program, const System& system, std::uint32_t key) {
  return std::max(
      0.0F, sample(program, system.start_delay, 0, chance(scramble(key), Purpose::start_delay)));
}

bool has_run_out(const System& system, double time, bool one_shot) {
  return (one_shot || !system.has(Feature::loop)) && time >= system.duration - time_margin;
}

float phase_at(const System& system, double time) {
  const double cycles = time / system.duration;
  return static_cast<float>(system.has(Feature::loop) ? cycles - std::floor(cycles)
                                                      : std::clamp(cycles, 0.0, 1.0));
}

}  // namespace kiln::particles
