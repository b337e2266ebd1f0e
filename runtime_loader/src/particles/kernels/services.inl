// The stages that ask the game: force fields and triggers.

static_assert(block_size <= max_batch);

Batch batch_of(Block& block) {
  float* const data = block.row(0).at;
  const auto stride = static_cast<std::size_t>(block.row(1).at - data);
  return {block.system, block.setting, block.layout, block.count, data, stride, block.seconds().at};
}

/// Room for a vector for each particle. It starts as zeros, since scalar code leaves the slack.
struct ZeroedPoints {
  std::array<Scratch, 3> axes{};

  HWY_INLINE PointRow row() { return {axes[0].row(), axes[1].row(), axes[2].row()}; }
  VectorRows rows() { return {{axes[0].row().at, axes[1].row().at, axes[2].row().at}}; }
};

/// Each particle's largest size, in the world.
const float* sizes_in_world(const Block& block, const Sizes& sizes, Scratch& scratch) {
  const Row out = scratch.row();
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    out.set(at, hn::Abs(sizes[at]) * all(block.setting.scale));
  }
  return out.at;
}

/// Gives `count` streams from `first` one value, if the system has them.
void fill_streams(const Block& block, std::uint32_t first, std::uint32_t count, float value) {
  for (std::uint32_t part = 0; first != 0 && part < count; ++part) {
    std::fill_n(block.row(first + part).at, block.count, value);
  }
}

void note_path_start(const Block& block) {
  const PointRow position = block.points(stream::position);
  const PointRow start = block.points(block.layout.path_start);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    start.set(at, position[at]);
  }
}

/// The newborn have overlapped nothing.
HWY_NOINLINE void begin_paths(const Block& block) {
  note_path_start(block);
  fill_streams(block, block.layout.overlaps, 1, 0);
  fill_streams(block, block.layout.triggered, 4, -1);
}

HWY_NOINLINE void feel_fields(Block& block) {
  ZeroedPoints sums;
  if (!sample_fields(batch_of(block), sums.rows())) {
    return;
  }
  Scratch scratch;
  const Operand multiplier =
      evaluate(block, block.system.field_multiplier, Purpose::field_multiplier, scratch);
  const Row seconds = block.seconds();
  const PointRow acceleration = sums.row();
  const PointRow velocity = block.points(stream::velocity);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    velocity.set(at, velocity[at] + acceleration[at] * (multiplier[at] * seconds[at]));
  }
}

HWY_NOINLINE void run_trigger(Block& block) {
  fill_streams(block, block.layout.triggered, 4, -1);
  const Sizes sizes(block, Axis::largest);
  Scratch scratch;
  watch_zone(batch_of(block), sizes_in_world(block, sizes, scratch));
}
