// The whole step of particles that only fall and spin, as most do, in one pass. It gives the same
// bits as the separate stages, and saves most where blocks are short.

/// Whether `fly` does all that the stages of `advance` would.
HWY_INLINE bool only_flies(const Job& job) {
  const System& system = *job.system;
  const Layout& layout = job.pool->layout;
  const bool has_more_streams = (layout.last_position | layout.path_start | layout.tilt |
                                 layout.speed_modifier | layout.added_velocity) != 0;
  const bool is_steered = system.force.on != 0 || system.feels_fields != 0 ||
                          system.has(Feature::limit) || system.has(Feature::noise) ||
                          system.has(Feature::collision);
  const bool spins_evenly =
      !system.spin[2].has_tracks() && system.flip_rotation == 0 && !system.spin_speeds.is_on();
  return !has_more_streams && !is_steered && spins_evenly && system.gravity.is_constant() &&
         !job.setting->holds_age;
}

/// `pull` changes velocities each second. Without `Aside`, only along Y.
template <bool Spins, bool Aside>
void fly_with(const Job& job, Vector3 pull) {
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
  const Value& rate = job.system->spin[2];
  const Floats slowest = all(rate.low[0]);
  const Floats fastest = all(rate.is_constant() ? rate.low[0] : rate.high[0]);
  const Floats step = all(job.setting->seconds);
  const Points pulls = all(pull);
  mark_each(job.count, job.dead, [=](std::size_t at) HWY_ATTR {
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

HWY_INLINE void fly(const Job& job) {
  const System& system = *job.system;
  const Vector3 gravity = system.has(Feature::gravity) ? job.setting->gravity : Vector3{};
  // Adding negative zero is the one sum that leaves every number as it was.
  const auto pull = [&](float rate) { return rate != 0 ? system.gravity.low[0] * rate : -0.0F; };
  constexpr std::array ways{fly_with<false, false>, fly_with<false, true>, fly_with<true, false>,
                            fly_with<true, true>};
  const bool spins = system.has(Feature::spin) && !is_zero(system.spin[2]);
  const bool aside = gravity.x != 0 || gravity.z != 0;
  ways[(spins ? 2 : 0) + (aside ? 1 : 0)](job, {pull(gravity.x), pull(gravity.y), pull(gravity.z)});
}
