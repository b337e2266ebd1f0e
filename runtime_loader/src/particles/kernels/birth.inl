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

/// Multiplies `rows` streams, from `first`, by a factor that is seldom anything but 1.
HWY_INLINE void apply_factor(const Block& block, std::uint32_t first, std::uint32_t rows,
                             float factor) {
  for (std::uint32_t which = first; factor != 1 && which < first + rows; ++which) {
    const Row row = block.row(which);
    for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
      row.set(at, row[at] * all(factor));
    }
  }
}

void give_start_values(Block& block) {
  const System& system = block.system;
  const Layout& layout = block.layout;
  fill_start(block, system.start_lifetime, Purpose::start_lifetime, block.row(stream::lifetime));
  apply_factor(block, stream::lifetime, 1, block.setting.lifetime_factor);
  give_start_rotation(block);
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
}

void bear(const Job& job, std::uint32_t first_id, RayStock& stock) {
  for (std::size_t offset = 0; offset < job.count; offset += block_size) {
    Block block(job, offset);
    const Row seeds = block.row(stream::seed);
    const Row phase = block.row(stream::lifetime);
    const Row curve_time = block.replace_curve_time();
    const auto id = static_cast<std::uint32_t>(first_id + offset);
    for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
      seeds.set(at, seeds_from(job.setting->key, id + at));
      curve_time.set(at, phase[at]);
    }
    PointScratch headings;
    launch(block, id, stock, headings.rows());
    apply_factor(block, stream::velocity, 3, job.setting->speed_factor);
    give_start_values(block);
    start_motion(block, headings.rows());
    if (block.layout.path_start != 0) {
      begin_paths(block);
    }
  }
}
