// Limit velocity over lifetime: dampens the speed above the limit, then applies drag.

/// Each particle's drag before its speed is taken into account, kept in `scratch`.
Operand drag_of(Block& block, Scratch& scratch) {
  const Operand drag = evaluate(block, block.system.limit.drag, Purpose::drag, scratch);
  if (!block.system.has(Feature::drag_by_size)) {
    return drag;
  }
  const Sizes sizes(block);
  // Backwards, since a constant drag lies in the first vector of the row that is written.
  for (std::size_t at = (block.count + lanes - 1) / lanes * lanes; at > 0;) {
    at -= lanes;
    const Floats size = sizes.start[at] * sizes.factor[at];
    scratch.row().set(at, drag[at] * size * size);
  }
  return {scratch.numbers.data()};
}

HWY_INLINE Floats excess_over(Floats limit, Floats speed) {
  return hn::Max(speed - limit, all(0));
}

/// Dampens each axis by itself.
void limit_axes(Block& block) {
  const Directed& module = block.system.limit.by_axis;
  const Triples limits(block, module.axes, Purpose::limit_x);
  const Matrix to_pool = axes_to_pool(block, module);
  const Matrix to_axes = pseudo_inverse(to_pool);
  const Floats dampen_rate = all(block.setting.dampen_rate);
  const Row seconds = block.seconds();
  const Velocities velocity(block);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    const Points speeds = turn(to_axes, velocity[at]);
    const Points limit = limits[at];
    const Points excess{hn::CopySign(excess_over(limit.x, hn::Abs(speeds.x)), speeds.x),
                        hn::CopySign(excess_over(limit.y, hn::Abs(speeds.y)), speeds.y),
                        hn::CopySign(excess_over(limit.z, hn::Abs(speeds.z)), speeds.z)};
    velocity.set(at, velocity[at] - turn(to_pool, excess) * (dampen_rate * seconds[at]));
  }
}

void limit_velocity(Block& block) {
  const bool separate_axes = block.system.limit.by_axis.on != 0;
  if (separate_axes) {
    limit_axes(block);
  }
  std::array<Scratch, 2> scratch;
  const Operand limit = evaluate(block, block.system.limit.speed, Purpose::limit, scratch[0]);
  const Operand drag = drag_of(block, scratch[1]);
  const bool by_speed = block.system.has(Feature::drag_by_speed);
  const Floats dampen_rate = all(separate_axes ? 0 : block.setting.dampen_rate);
  const Row seconds = block.seconds();
  const Velocities velocity(block);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    const Points before = velocity[at];
    const Floats speed = hn::Sqrt(dot(before, before));
    const Floats limited = speed - excess_over(limit[at], speed) * (dampen_rate * seconds[at]);
    const Floats loss = drag[at] * seconds[at];
    const Floats slowed = limited - (by_speed ? loss * limited * limited : loss);
    velocity.set(at, before * (hn::Max(slowed, all(0)) / hn::Max(speed, all(tiny))));
  }
}
