// Writes a batch's records, in two passes where size and colour follow short tracks, as most do.
// One pass is slower: a processor cannot see far enough ahead to overlap such long turns of a loop.

/// Fetches the streams that the next block's records are made from.
class DrawLookahead {
 public:
  /// Fetches nothing.
  DrawLookahead() = default;

  HWY_INLINE DrawLookahead(const Job& job, std::size_t offset, bool rewinds)
      : next_(lookahead_of(job, offset)) {
    if (next_.data == nullptr) {
      return;
    }
    const Layout& layout = (has_more_blocks(job, offset) ? job.pool : job.next)->layout;
    if (rewinds) {
      way_back_ = layout.last_position != 0 ? layout.last_position : stream::velocity;
    }
    start_size_ = layout.start_size;
    start_color_ = layout.start_color;
  }

  HWY_INLINE void fetch(std::size_t at) const {
    next_.fetch<3>(stream::position, at);
    next_.fetch<stream::always - stream::age>(stream::age, at);
    if ((way_back_ | start_size_ | start_color_) != 0) {
      fetch_any<3>(way_back_, at);
      fetch_any<1>(start_size_, at);
      fetch_any<4>(start_color_, at);
    }
  }

 private:
  template <std::size_t Count>
  HWY_INLINE void fetch_any(std::uint32_t first, std::size_t at) const {
    if (first != 0) {
      next_.fetch<Count>(first, at);
    }
  }

  Lookahead next_;
  // As in a `Layout`, 0 stands for none.
  std::uint32_t way_back_ = 0;
  std::uint32_t start_size_ = 0;
  std::uint32_t start_color_ = 0;
};

/// As `packed_colors`, in one pass, where the colour follows one short track, as most do.
HWY_INLINE Operand colors_on_track(Block& block, Scratch& scratch, const DrawLookahead next) {
  const ShortTrack<4> track(block.program, block.system.color.low_track);
  const std::array scale{all(color_scale(block, 0)), all(color_scale(block, 1)),
                         all(color_scale(block, 2)), all(color_scale(block, 3))};
  const std::uint32_t stored = block.layout.start_color;
  const Row out = scratch.row();
  block.visit_curve_times([&](std::size_t at, Floats progress) KILN_LOOP_BODY {
    next.fetch(at);
    std::array<Floats, 4> color = track(progress);
    if (stored != 0) {
#pragma GCC unroll 4
      for (std::uint32_t channel = 0; channel < 4; ++channel) {
        color[channel] = color[channel] * block.row(stored + channel)[at];
      }
    }
    out.set(at, pack_bytes(color[0] * scale[0], color[1] * scale[1], color[2] * scale[2],
                           color[3] * scale[3]));
  });
  return {out.at};
}

/// `size_of(at, progress)` gives sizes in the pool's space.
template <class SizeOf>
HWY_INLINE void write_sized(Block& block, const Pose& pose, Operand color, ParticleInstance* out,
                            const DrawLookahead next, const SizeOf size_of) {
  static_assert(sizeof(ParticleInstance) == 8 * sizeof(float));
  const Row progress = block.curve_time();
  const PointRow position = pose.position;
  const Row rotation = pose.rotation[2];
  const Row seeds = block.row(stream::seed);
  const Floats scale = all(block.setting.scale);
  write_records(block, out, [&](std::size_t at, float* records) KILN_LOOP_BODY {
    prefetch_beyond<lanes * sizeof(ParticleInstance)>(records);
    next.fetch(at);
    const Floats lived = progress[at];
    store_eight({position.x[at], position.y[at], position.z[at], size_of(at, lived) * scale,
                 color[at], rotation[at], lived, chances(seeds[at], Purpose::instance)},
                records);
  });
}

HWY_NOINLINE void write_any_instances(Block& block, const Pose& pose, Operand color,
                                      ParticleInstance* out, DrawLookahead next) {
  const Sizes sizes(block);
  write_sized(block, pose, color, out, next,
              [start = sizes.start, factor = sizes.factor](std::size_t at, Floats)
                  KILN_LOOP_BODY { return start[at] * factor[at]; });
}

HWY_INLINE void write_instances(Block& block, const Pose& pose, ParticleInstance* out,
                                DrawLookahead next) {
  const System& system = block.system;
  std::array<Scratch, 2> scratch;
  // The colours leave memory idle, so `next` is fetched during them if that is possible.
  const Operand color = ShortTrack<4>::holds(system.color) && !system.color_speeds.is_on()
                            ? colors_on_track(block, scratch[0], std::exchange(next, {}))
                            : packed_colors(block, scratch[0]);
  const Value& size = system.size.values[0];
  if (!ShortTrack<1>::holds(size) || system.size_speeds.is_on() || block.layout.noise_size != 0) {
    write_any_instances(block, pose, color, out, next);
    return;
  }
  write_sized(block, pose, color, out, next,
              [start = start_sizes(block, 0, scratch[1]),
               track = ShortTrack<1>(block.program, size.low_track)](std::size_t at, Floats lived)
                  KILN_LOOP_BODY { return start[at] * track(lived)[0]; });
}

void draw(const Job& job, const Canvas& canvas, std::size_t first) {
  for (std::size_t offset = 0; offset < job.count; offset += block_size) {
    Block block(job, offset);
    const Pose pose(block, canvas.rewind);
    write_instances(block, pose, canvas.instances + first + offset,
                    DrawLookahead(job, offset, canvas.rewind > 0));
    if (canvas.has_more) {
      write_more(block, pose, canvas, first + offset);
    }
  }
}
