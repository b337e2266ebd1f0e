// Writes a batch's records.

/// Between its stages, it fetches the streams that it will read of the `next` pool.
void write_instances(Block& block, const Pose& pose, ParticleInstance* out, const Pool* next) {
  static_assert(sizeof(ParticleInstance) == 8 * sizeof(float));
  prefetch_streams<2>(next, stream::age);
  const Row progress = block.curve_time();
  const Sizes sizes(block);
  const Operand start_size = sizes.start;
  const Operand size_factor = sizes.factor;
  prefetch_streams<3>(next, stream::position);
  Scratch color_scratch;
  const Operand color = packed_colors(block, color_scratch);
  prefetch_streams<2>(next, stream::seed);
  const PointRow position = pose.position;
  const Row rotation = pose.rotation[2];
  const Row seeds = block.row(stream::seed);
  const Floats scale = all(block.setting.scale);
  write_records(block, out, [=](std::size_t at, float* records) HWY_ATTR {
    prefetch_beyond<lanes * sizeof(ParticleInstance)>(records);
    store_eight({position.x[at], position.y[at], position.z[at],
                 start_size[at] * size_factor[at] * scale, color[at], rotation[at], progress[at],
                 chances(seeds[at], Purpose::instance)},
                records);
  });
}

void draw(const Job& job, const Canvas& canvas, std::size_t first) {
  for (std::size_t offset = 0; offset < job.count; offset += block_size) {
    Block block(job, offset);
    const Pose pose(block, canvas.rewind);
    write_instances(block, pose, canvas.instances + first + offset,
 offset + block_size < job.count ? nullptr : job.next);
    if (canvas.has_more) {
      write_more(block, pose, canvas, first + offset);
    }
  }
}
