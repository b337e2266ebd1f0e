// Force over lifetime, which changes the stored velocity, and the modules that add to it for one
// step only: inherited, linear, orbital and radial velocity.

/// The bound of a value that chance would give at 0, or at 1.
Value bound_of(const Value& value, bool upper) {
  if (value.is_constant() || value.variation == Variation::track) {
    return value;
  }
  return {.variation = value.has_tracks() ? Variation::track : Variation::constant,
          .low = upper ? value.high : value.low,
          .low_track = upper ? value.high_track : value.low_track};
}

template <class Acceleration>
HWY_INLINE void accelerate(Block& block, const Acceleration& acceleration) {
  const Matrix to_pool = axes_to_pool(block, block.system.force);
  const Row seconds = block.seconds();
  const PointRow velocity = block.points(stream::velocity);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    velocity.set(at, velocity[at] + turn(to_pool, acceleration[at]) * seconds[at]);
  }
}

/// Chooses a value anew at each step, by mixing the particle's age into its seed, and also its
/// velocity, since a ring buffer may hold the age.
void choose_anew(Block& block, const Value& value, Purpose purpose, Row out) {
  std::array<Scratch, 2> scratch;
  const Operand low = evaluate(block, bound_of(value, false), purpose, scratch[0]);
  const Operand high = evaluate(block, bound_of(value, true), purpose, scratch[1]);
  const Row seeds = block.row(stream::seed);
  const Row age = block.row(stream::age);
  const PointRow velocity = block.points(stream::velocity);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    const Words moment = bits_of(age[at]) + scrambled(bits_of(dot(velocity[at], velocity[at])));
    const Floats fresh = from_bits(scrambled(bits_of(seeds[at]) + moment));
    out.set(at, mix(low[at], high[at], chances(fresh, purpose)));
  }
}

void apply_force(Block& block) {
  const Force& force = block.system.force;
  if (force.randomized == 0) {
    accelerate(block, Triples(block, force.axes, Purpose::force_x));
    return;
  }
  PointScratch chosen;
  for (std::uint32_t axis = 0; axis < force.axes.size(); ++axis) {
    choose_anew(block, force.axes[axis], along(Purpose::force_x, axis), chosen.axes[axis].row());
  }
  accelerate(block, chosen.rows());
}

void add_inherited(Block& block, PointRow added) {
  Scratch scratch;
  const Operand share =
      evaluate(block, block.system.inherited_velocity.share, Purpose::inherited_velocity, scratch);
  const bool is_noted = block.layout.inherited_velocity != 0;
  const PointRow noted = block.points(block.layout.inherited_velocity);
  const Points current = all(block.setting.emitter_velocity);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    added.set(at, added[at] + (is_noted ? noted[at] : current) * share[at]);
  }
}

void add_linear(Block& block, PointRow added) {
  const Triples linear(block, block.system.linear.axes, Purpose::linear_x);
  const Matrix to_pool = axes_to_pool(block, block.system.linear);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    added.set(at, added[at] + turn(to_pool, linear[at]));
  }
}

/// The velocity that takes `arm` to where turning at `rate` would in `seconds`. The tangent alone
/// would spiral outwards.
HWY_INLINE Points along_chord(Points arm, Points rate, Floats seconds) {
  const Floats half_angle =
      hn::Max(hn::Sqrt(dot(rate, rate)) * hn::Abs(seconds) * all(0.5F), all(1e-10F));
  const auto [sine, cosine] = sines_cosines(half_angle);
  const Floats ratio = sine / half_angle;
  const Points tangent = cross(rate, arm);
  return tangent * (ratio * cosine) + cross(rate * (ratio * ratio * seconds * all(0.5F)), tangent);
}

void add_orbit(Block& block, PointRow added) {
  const Orbit& orbit = block.system.orbit;
  const Triples rate(block, orbit.rate, Purpose::orbital_x);
  const Triples centre(block, orbit.centre, Purpose::orbit_centre_x);
  Scratch scratch;
  const Operand radial = evaluate(block, orbit.radial, Purpose::radial, scratch);
  const Matrix to_pool = block.setting.system_to_pool;
  const Matrix to_system = pseudo_inverse(to_pool);
  const bool is_modified = block.layout.speed_modifier != 0;
  const Row modifier = block.row(block.layout.speed_modifier);
  const Row seconds = block.seconds();
  const PointRow position = block.points(stream::position);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    const Points arm = turn(to_system, position[at] - all(to_pool.origin)) - centre[at];
    const Floats travelled = is_modified ? seconds[at] * modifier[at] : seconds[at];
    const Points velocity = along_chord(arm, rate[at], travelled) + unit(arm) * radial[at];
    added.set(at, added[at] + turn(to_pool, velocity));
  }
}

void sample_speed_modifier(Block& block) {
  fill<1>(block, block.system.speed_modifier, Purpose::speed_modifier,
          {block.row(block.layout.speed_modifier)});
}

void add_velocities(Block& block) {
  const System& system = block.system;
  const PointRow added = block.points(block.layout.added_velocity);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    added.set(at, all(Vector3{}));
  }
  if (system.inherited_velocity.on != 0) {
    add_inherited(block, added);
  }
  if (system.linear.on != 0) {
    add_linear(block, added);
  }
  if (system.orbit.on != 0) {
    add_orbit(block, added);
  }
}
