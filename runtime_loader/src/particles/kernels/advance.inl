// A step: the stages in their order. A module that is off costs one test for each block.
// `flight_of` must know of every stage.

HWY_NOINLINE void run_stages(const Job& job) {
  const System& system = *job.system;
  for (std::size_t offset = 0; offset < job.count; offset += block_size) {
    Block block(job, offset);
    if (job.pool->interpolates && block.layout.last_position != 0) {
      remember_positions(block);
    }
    // Noise leaves memory idle for long enough to fetch all the next block. No other stage does.
    const Lookahead next = lookahead_of(job, offset);
    const Lookahead next_if_calm = system.has(Feature::noise) ? Lookahead{} : next;
    grow_older(block, next_if_calm);
    if (block.layout.path_start != 0) {
      note_path_start(block);
    }
    if (job.setting->holds_age) {
      hold_age(block);
    }
    if (system.has(Feature::spin)) {
      spin(block);
    }
    if (system.has(Feature::gravity)) {
      fall(block);
    }
    if (system.force.on != 0) {
      apply_force(block);
    }
    if (system.feels_fields) {
      feel_fields(block);
    }

    if (block.layout.speed_modifier != 0) {
      sample_speed_modifier(block);
    }
    if (block.layout.added_velocity != 0) {
      add_velocities(block);
    }
    if (system.has(Feature::limit)) {
      limit_velocity(block);
    }
    if (system.spin_speeds.is_on()) {
      spin_by_speed(block, block.seconds(), rotations_of(block));
    }

    if (system.has(Feature::noise)) {
      stir(block, next);
    }
    move(block, next_if_calm);
    if (system.has(Feature::collision)) {
      collide(block);
    }
    if (system.zone.on) {
      run_trigger(block);
    }
    mark_dead(block, job.dead + offset / 64);
  }
}

void advance(const Job& job) {
  if (job.setting->flight.is_whole_step && !job.setting->holds_age) {
    fly(job);
  } else {
    run_stages(job);
  }
}
