// Births. Emitters first note when and where; then all of a step's births are made together.

void schedule(const Pool& pool, const Run& run) {
  const std::size_t first = pool.alive + pool.unborn;
  const Row age{pool[stream::age] + first};
  const Row phase{pool[stream::lifetime] + first};
  const PointRow position{{pool[stream::position] + first},
                          {pool[stream::position + 1] + first},
                          {pool[stream::position + 2] + first}};
  for (std::size_t at = 0; at < run.count; at += lanes) {
    const Floats exact = all(run.first_time) + from_signed(count_from(at)) * all(run.interval);
    const Floats time = hn::Min(hn::Max(exact, all(0)), all(run.step_seconds));
    age.set(at, all(0) - time);
    phase.set(at, all(run.phase) + time * all(run.phase_rate));
    position.set(at, all(run.origin) + all(run.velocity) * time);
  }
}

/// Gives what every particle has. It moves each from its emitter to its place in the shape.
HWY_INLINE void launch(Block& block, const RayRow& rays) {
  const System& system = block.system;
  const Setting& setting = block.setting;
  const Row lifetimes = block.row(stream::lifetime);
  const Row angles = block.row(stream::rotation);
  const PointRow position = block.points(stream::position);
  const PointRow velocity = block.points(stream::velocity);
  const StartValue speed(block, system.start_speed, Purpose::start_speed, velocity.x);
  const StartValue lifetime(block, system.start_lifetime, Purpose::start_lifetime, lifetimes);
  const StartValue angle(block, system.start_rotation[2], start_rotation_purposes[2], angles);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    const Floats seeds = block.row(stream::seed)[at];
    const Points own_velocity = rays.directions[at] * speed(at, seeds);
    position.set(at, position[at] + turn(setting.shape_to_pool, rays.origins[at]));
    velocity.set(at, turn(setting.system_to_pool, own_velocity) * all(setting.speed_factor));
    lifetimes.set(at, lifetime(at, seeds) * all(setting.lifetime_factor));
    angles.set(at, angle(at, seeds));
  }
}

/// Gives what only some systems' particles have.
HWY_NOINLINE void give_further_values(Block& block, PointRow directions) {
  const System& system = block.system;
  const Layout& layout = block.layout;
  finish_start_rotation(block);
  if (layout.start_size != 0) {
    give_start_size(block);
  }
  if (const std::uint32_t red = layout.start_color; red != 0) {
    fill<4>(block, system.start_color, Purpose::start_color,
            {block.row(red), block.row(red + 1), block.row(red + 2), block.row(red + 3)});
  }
  if (layout.strip != 0) {
    std::fill_n(block.row(layout.strip).at, block.count, 0.0F);
  }
  for (std::uint32_t clock = layout.clocks; clock != 0 && clock < layout.streams; ++clock) {
    std::fill_n(block.row(clock).at, block.count, 0.0F);
  }
  start_motion(block, directions);
  if (layout.path_start != 0) {
    begin_paths(block);
  }
}

HWY_NOINLINE void bear_block(const Job& job, std::size_t offset, std::uint32_t first_id,
                             RayStock& stock) {
  Block block(job, offset);
  const Row seeds = block.row(stream::seed);
  const Row phase = block.row(stream::lifetime);
  const Row curve_time = block.replace_curve_time();
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    seeds.set(at, seeds_from(job.setting->key, first_id + at));
    curve_time.set(at, phase[at]);
  }
  alignas(64) std::array<float, 6 * block_size> scratch;
  const RayRow rays = rays_for(block, first_id, stock, scratch.data());
  launch(block, rays);
  if (block.layout.streams > stream::always || block.system.flip_rotation > 0) {
    give_further_values(block, rays.directions);
  }
}

void bear(const Job& job, std::uint32_t first_id, RayStock& stock) {
  for (std::uint32_t offset = 0; offset < job.count; offset += block_size) {
    bear_block(job, offset, first_id + offset, stock);
  }
}
