// Rotation: the angles that particles start with, and their spin by age and by speed.

/// Multiplies `angles` by -1 for the particles that turn the other way, into `out`.
void flip_angles(const Block& block, Operand angles, Row out) {
  const Row seeds = block.row(stream::seed);
  const Floats share = all(block.system.flip_rotation);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    const Mask flips = chances(seeds[at], Purpose::flip_rotation) < share;
    out.set(at, hn::IfThenElse(flips, all(0) - angles[at], angles[at]));
  }
}

/// All but what every particle gets: its angle about Z, not yet flipped.
HWY_INLINE void finish_start_rotation(Block& block) {
  const System& system = block.system;
  const std::uint32_t first = block.layout.tilt != 0 ? 0 : 2;
  for (std::uint32_t axis = first; axis < 2; ++axis) {
    fill<1>(block, system.start_rotation[axis], start_rotation_purposes[axis],
            {block.row(block.layout.rotation(axis))});
  }
  for (std::uint32_t axis = first; system.flip_rotation > 0 && axis < 3; ++axis) {
    const Row angles = block.row(block.layout.rotation(axis));
    flip_angles(block, {angles.at}, angles);
  }
}

/// Adds to `angles` what each particle turns in `seconds`, at a rate that is read at `times`.
void add_spin(Block& block, const Value& rate, Purpose purpose, Row times, Row seconds,
              Row angles) {
  if (is_zero(rate)) {
    return;
  }
  std::array<Scratch, 2> scratch;
  Operand rates = evaluate(block, rate, purpose, times, scratch[0]);
  if (block.system.flip_rotation > 0) {
    flip_angles(block, rates, scratch[1].row());
    rates = {scratch[1].numbers.data()};
  }
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    angles.set(at, angles[at] + rates[at] * seconds[at]);
  }
}

/// Each particle's angles about X, Y and Z. Only those that the system turns about are touched.
HWY_INLINE Rows<3> rotations_of(const Block& block) {
  const Layout& layout = block.layout;
  return {block.row(layout.rotation(0)), block.row(layout.rotation(1)),
          block.row(layout.rotation(2))};
}

HWY_INLINE void spin_by_age(Block& block, Row seconds, const Rows<3>& angles) {
  for (std::uint32_t axis = block.system.first_turning_axis(); axis < 3; ++axis) {
    const Value& rate = block.system.spin[axis];
    add_spin(block, rate, spin_purposes[axis], times_for(block, rate), seconds, angles[axis]);
  }
}

void spin_by_speed(Block& block, Row seconds, const Rows<3>& angles) {
  Scratch scratch;
  const Row times = speed_times(block, block.system.spin_speeds, scratch);
  for (std::uint32_t axis = block.system.first_turning_axis(); axis < 3; ++axis) {
    add_spin(block, block.system.spin_by_speed[axis], along(Purpose::spin_by_speed, axis), times,
             seconds, angles[axis]);
  }
}

void spin(Block& block) {
  spin_by_age(block, block.seconds(), rotations_of(block));
}
