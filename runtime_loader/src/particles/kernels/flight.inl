// The whole step of particles that only fall and spin, as most do, in one pass. It gives the same
// bits as the separate stages, and saves most where blocks are short.

/// Without `Aside`, gravity pulls only along Y.
template <bool Spins, bool Aside>
HWY_INLINE void fly_with(const Job& job) {
  const Pool& pool = *job.pool;
  const auto row = [&](std::uint32_t which) { return Row{pool[which] + job.first}; };
  const auto points = [&](std::uint32_t first) {
    return PointRow{row(first), row(first + 1), row(first + 2)};
  };
  const Row age = row(stream::age);
  const Row lifetime = row(stream::lifetime);
  const Row seeds = row(stream::seed);
  const Row angle = row(stream::rotation);
  const PointRow position = points(stream::position);
  const PointRow velocity = points(stream::velocity);
  const Flight& flight = job.setting->flight;
  const Floats slowest = all(flight.slowest_spin);
  const Floats fastest = all(flight.fastest_spin);
  const Floats step = all(job.setting->seconds);
  const Points pulls = all(flight.pull);
  const Lookahead next = lookahead_of(job, 0);
  mark_each(job.count, job.dead, [&](std::size_t at) KILN_LOOP_BODY {
    next.fetch<stream::always>(0, at);
    const Floats older = age[at] + step;
    const Floats seconds = hn::Min(older, step);
    age.set(at, older);
    if constexpr (Spins) {
      const Floats chosen = mix(slowest, fastest, chances(seeds[at], spin_purposes[2]));
      angle.set(at, angle[at] + chosen * seconds);
    }
    Points moving = velocity[at];
    if constexpr (Aside) {
      moving = moving + pulls * seconds;
      velocity.set(at, moving);
    } else {
      moving.y = moving.y + pulls.y * seconds;
      velocity.y.set(at, moving.y);
    }
    position.set(at, position[at] + moving * seconds);
    return older >= lifetime[at];
  });
}

HWY_NOINLINE void fly(const Job& job) {
  const Flight& flight = job.setting->flight;
  if (flight.is_pulled_aside) {
    flight.spins ? fly_with<true, true>(job) : fly_with<false, true>(job);
  } else {
    flight.spins ? fly_with<true, false>(job) : fly_with<false, false>(job);
  }
}
