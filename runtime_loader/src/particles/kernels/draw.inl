// Writes a batch's records. Each stage is a short loop of its own: in one long loop, a processor
// cannot see far enough ahead to overlap one vector's work with the next one's.

/// Fetches the streams that every record is made from.
HWY_INLINE void fetch_for_drawing(const Lookahead& next, std::size_t at) {
  next.fetch<3>(stream::position, at);
  next.fetch<stream::always - stream::age>(stream::age, at);
}

/// As `packed_colors`, in one pass, where the colour follows one short track, as most do.
HWY_INLINE Operand colors_on_track(Block& block, Scratch& scratch, const Lookahead next) {
  const Row progress = block.curve_time();
  const ShortTrack<4> track(block.program, block.system.color.low_track);
  const std::array scale{all(color_scale(block, 0)), all(color_scale(block, 1)),
                         all(color_scale(block, 2)), all(color_scale(block, 3))};
  const std::uint32_t stored = block.layout.start_color;
  const Row out = scratch.row();
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    fetch_for_drawing(next, at);
    std::array<Floats, 4> color = track(progress[at]);
    if (stored != 0) {
#pragma GCC unroll 4
      for (std::uint32_t channel = 0; channel < 4; ++channel) {
        color[channel] = color[channel] * block.row(stored + channel)[at];
      }
    }
    out.set(at, pack_bytes(color[0] * scale[0], color[1] * scale[1], color[2] * scale[2],
                           color[3] * scale[3]));
  }
  return {out.at};
}

/// `next` is fetched during the colours if that is possible, since they leave memory idle.
void write_instances(Block& block, const Pose& pose, ParticleInstance* out, const Lookahead next) {
  static_assert(sizeof(ParticleInstance) == 8 * sizeof(float));
  const Row progress = block.curve_time();
  const Sizes sizes(block);
  const Operand start_size = sizes.start;
  const Operand size_factor = sizes.factor;
  const bool on_track =
      ShortTrack<4>::holds(block.system.color) && !block.system.color_speeds.is_on();
  Scratch scratch;
  const Operand color =
      on_track ? colors_on_track(block, scratch, next) : packed_colors(block, scratch);
  const PointRow position = pose.position;
  const Row rotation = pose.rotation[2];
  const Row seeds = block.row(stream::seed);
  const Floats scale = all(block.setting.scale);
  write_records(block, out, [=](std::size_t at, float* records) HWY_ATTR {
    prefetch_beyond<lanes * sizeof(ParticleInstance)>(records);
    if (!on_track) {
      fetch_for_drawing(next, at);
    }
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
    write_instances(block, pose, canvas.instances + first + offset, lookahead_of(job, offset));
    if (canvas.has_more) {
      write_more(block, pose, canvas, first + offset);
    }
  }
}
