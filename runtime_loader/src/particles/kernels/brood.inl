// The regular steps of a Birth sub-emitter: see brood.h. This is `emit_steadily`, for a parent in
// each lane.

static_assert(Litters::most == block_size);

HWY_INLINE Row row_of(Litters::Numbers& numbers) {
  return {numbers.data()};
}
HWY_INLINE PointRow row_of(std::array<Litters::Numbers, 3>& axes) {
  return {row_of(axes[0]), row_of(axes[1]), row_of(axes[2])};
}

/// The lanes in which a burst may fire between two times of a cycle.
HWY_INLINE Mask may_burst(const Block& block, const System& child, Floats from, Floats to) {
  Mask any = hn::FirstN(FloatTag(), 0);
  for (const Burst& burst : block.program.items(child.bursts)) {
    const Floats fired = hn::Max(hn::Ceil((from - all(burst.time)) / all(burst.interval)), all(0));
    any = hn::Or(any, hn::And(fired < all(static_cast<float>(burst.cycles)),
                              all(burst.time) + fired * all(burst.interval) <= to));
  }
  return any;
}

class Breeding {
 public:
  HWY_INLINE Breeding(const Job& job, const Brood& brood, Litters& litters)
      : job_(job), block_(job, 0), brood_(brood), litters_(litters) {}

  HWY_INLINE void run() {
    run_clocks();
    follow_ways();
    pay(0, brood_.child.rate_over_time, Purpose::rate_over_time);
    pay(1, brood_.child.rate_over_distance, Purpose::rate_over_distance);
    const Row by_time = row_of(litters_.rates[0].births);
    const Row by_distance = row_of(litters_.rates[1].births);
    mark_each(block_.count, litters_.bearing.data(),
              [=](std::size_t at) HWY_ATTR { return by_time[at] + by_distance[at] > all(0); });
  }

 private:
  /// Finds each parent's stretch of its emitter's time, and whether that is regular.
  void run_clocks() {
    const System& child = brood_.child;
    const Floats least_delay = all(sample(block_.program, child.start_delay, 0, 0));
    const Floats most_delay = all(sample(block_.program, child.start_delay, 0, 1));
    const Floats step = all(block_.setting.seconds);
    const Floats zero = all(0);
    const bool loops = child.has(Feature::loop);
    const Row clocks = block_.row(brood_.clocks);
    mark_each(block_.count, litters_.irregular.data(), [&](std::size_t at) HWY_ATTR {
      const Words key = derived(bits_of(block_.row(stream::seed)[at]), all_words(0), brood_.number);
      const Floats age = block_.row(stream::age)[at];
      const Floats lifetime = hn::Max(block_.row(stream::lifetime)[at], zero);
      const Floats clock = clocks[at];
      const Floats in_step = hn::IfThenElse(clock > zero, step, hn::Min(hn::Max(age, zero), step));
      const Floats time_dead = hn::Min(hn::Max(age - lifetime, zero), step);
      const Floats later = clock + hn::Max(in_step - time_dead, zero) * all(brood_.pace);
      const Mask runs = hn::And(later > clock, chances(from_bits(key), Purpose::probability) <
                                                   all(brood_.slot.probability));

      const Floats delay_share = chances(from_bits(scrambled(key)), Purpose::start_delay);
      const Floats delay = hn::Max(mix(least_delay, most_delay, delay_share), zero);
      const Floats duration = brood_.slot.passes(Inherit::duration)
                                  ? hn::Max(lifetime, all(min_duration))
                                  : all(child.duration);
      const Floats time = clock - delay;
      const Floats from = loops ? time - hn::Max(hn::Floor(time / duration), zero) * duration : time;
      const Floats to = from + (later - clock);
      // Wider than any rounding, so that what happens near an edge is always decided in one way.
      const Floats margin = all(1e-4F) + (later + delay) * all(1e-6F);
      const Mask within = hn::And(from > margin, to < duration - margin);
      const Mask waits = to < (child.prewarm_cycles == 0 ? zero - margin : all(-1e30F));
      const Mask is_over = from > (loops ? all(1e30F) : duration + margin);
      Mask steady = hn::AndNot(may_burst(block_, child, from - margin, to + margin), within);
      if (block_.layout.contact != 0) {
        steady = hn::And(steady, block_.row(block_.layout.contact + 3)[at] < zero);
      }
      const Mask regular = hn::Or(steady, hn::Or(waits, is_over));
      clocks.set(at, hn::IfThenElse(hn::And(runs, regular), later, clock));

      const Floats wait = (step - in_step) * all(brood_.pace);
      const Floats phase_rate = all(1) / duration;
      block_.seconds().set(at, in_step);
      wait_.row().set(at, wait);
      span_.row().set(at, hn::IfThenElseZero(hn::And(runs, steady), later - clock));
      middle_.row().set(at, (from + to) * all(0.5F) * phase_rate);
      seeds_.row().set(at, from_bits(scrambled(key + bits_of(clock))));
      row_of(litters_.time).set(at, time - wait);
      row_of(litters_.phase).set(at, (from - wait) * phase_rate);
      row_of(litters_.phase_rate).set(at, phase_rate);
      row_of(litters_.key).set(at, from_bits(key));
      return hn::AndNot(regular, runs);
    });
  }

  /// Each parent's line through the step.
  void follow_ways() {
    const Velocities velocities(block_);
    const Floats slowness = all(brood_.pace > shortest_step ? 1 / brood_.pace : 0);
    const Points carried = all(brood_.carried_in_child);
    for (std::size_t at = 0, end = block_.count; at < end; at += lanes) {
      const Floats seconds = block_.seconds()[at];
      const Points position = block_.points(stream::position)[at];
      Points own = velocities.travel(at, velocities[at]);
      if (block_.system.has(Feature::noise)) {
        const Points way = position - block_.points(block_.layout.path_start)[at];
        own = choose(seconds > all(shortest_leg), way * (all(1) / seconds), own);
      }
      const Points start = turn(brood_.to_child, position - own * seconds) +
                           all(brood_.to_child.origin) - carried * seconds;
      const Points velocity = (turn(brood_.to_child, own) + carried) * slowness;
      const Points in_world = turn(block_.setting.pool_to_world, own) + all(brood_.carried);
      row_of(litters_.origin).set(at, start - velocity * wait_.row()[at]);
      row_of(litters_.velocity).set(at, velocity);
      row_of(litters_.speed).set(at, hn::Sqrt(dot(in_world, in_world)) * slowness);
    }
  }

  /// Adds to the debts of rate `which`, and pays off their whole particles.
  void pay(std::uint32_t which, const Value& written, Purpose purpose) {
    Litters::Rate& out = litters_.rates[which];
    if (is_zero(written)) {
      out.births.fill(0);
      return;
    }
    const Seeded seeded(job_, seeds_.row(), block_.count);
    Scratch scratch;
    const Operand rates = evaluate(seeded.block(), written, purpose, middle_.row(), scratch);
    const Row debts = block_.row(brood_.clocks + 1 + which);
    for (std::size_t at = 0, end = block_.count; at < end; at += lanes) {
      const Floats scale = which == 0 ? all(1) : row_of(litters_.speed)[at];
      const Floats rate = rates[at] * scale * all(brood_.factor);
      const Floats span = span_.row()[at];
      const Mask emits = hn::And(span > all(0), hn::And(rate > all(0), rate < all(1e30F)));
      const Floats debt = debts[at];
      const Floats owed = debt + rate * span;
      const Floats births = hn::Floor(owed + all(static_cast<float>(debt_margin)));
      const Floats interval = hn::Min(all(1) / rate, all(1e9F));
      debts.set(at, hn::IfThenElse(emits, owed - births, debt));
      row_of(out.births).set(at, hn::IfThenElseZero(emits, births));
      row_of(out.first_time).set(at, wait_.row()[at] + (all(1) - debt) * interval);
      row_of(out.interval).set(at, interval);
    }
  }

  const Job& job_;
  Block block_;
  const Brood& brood_;
  Litters& litters_;
  // In the child's time.
  Scratch wait_;    ///< How far into the step the parent's life begins.
  Scratch span_;    ///< How long it emits steadily; 0 if it does not.
  Scratch middle_;  ///< The place in the cycle at which rates are read.
  Scratch seeds_;   ///< For rates that vary by chance.
};

void breed(const Job& job, const Brood& brood, Litters& litters) {
  Breeding(job, brood, litters).run();
}
