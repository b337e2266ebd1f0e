// Writes a batch's records.

void write_instances(Block& block, const Pose& pose, ParticleInstance* out) {
  constexpr std::size_t width = sizeof(ParticleInstance) / sizeof(float);
  static_assert(width == 8);
  Scratch color_scratch;
  const Sizes sizes(block);
  const Operand start_size = sizes.start;
  const Operand size_factor = sizes.factor;
  const Operand color = packed_colors(block, color_scratch);
  const PointRow position = pose.position;
  const Row rotation = pose.rotation[2];
  const Row progress = block.curve_time();
  const Row seeds = block.row(stream::seed);
  const Floats scale = all(block.setting.scale);
  write_records(block, out, [=](std::size_t at, float* records) HWY_ATTR {
    const Floats size = start_size[at] * size_factor[at] * scale;
    store_members<width>(position.x[at], position.y[at], position.z[at], size, records);
    store_members<width>(color[at], rotation[at], progress[at],
                         chances(seeds[at], Purpose::instance), records + 4);
  });
}

void draw(const Job& job, const Canvas& canvas, std::size_t first) {
  for (std::size_t offset = 0; offset < job.count; offset += block_size) {
    Block block(job, offset);
    const Pose pose(block, canvas.rewind);
    write_instances(block, pose, canvas.instances + first + offset);
    if (canvas.has_more) {
      write_more(block, pose, canvas, first + offset);
    }
  }
}
