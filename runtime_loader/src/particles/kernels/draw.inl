// Writes instance records, in the pool's order at any vector width.

constexpr std::size_t record_floats = sizeof(ParticleInstance) / sizeof(float);
static_assert(record_floats == 8);

#if HWY_TARGET != HWY_SCALAR
/// Stores each 128 bits of `quads` four records after the one before.
template <class Tag>
HWY_INLINE void store_quads(Tag tag, hn::Vec<Tag> quads, float* out) {
  if constexpr (hn::MaxLanes(Tag()) == 4) {
    hn::StoreU(quads, tag, out);
  } else {
    const hn::Half<Tag> half;
    store_quads(half, hn::LowerHalf(half, quads), out);
    store_quads(half, hn::UpperHalf(half, quads), out + hn::MaxLanes(half) * record_floats);
  }
}
#endif

/// Writes four members of each lane's record.
HWY_INLINE void store_members(Floats a, Floats b, Floats c, Floats d, float* out) {
  const FloatTag tag;
#if HWY_TARGET == HWY_SCALAR
  for (const Floats member : {a, b, c, d}) {
    hn::StoreU(member, tag, out++);
  }
#else
  const Floats early_ac = hn::InterleaveLower(tag, a, c);
  const Floats early_bd = hn::InterleaveLower(tag, b, d);
  const Floats late_ac = hn::InterleaveUpper(tag, a, c);
  const Floats late_bd = hn::InterleaveUpper(tag, b, d);
  store_quads(tag, hn::InterleaveLower(tag, early_ac, early_bd), out);
  store_quads(tag, hn::InterleaveUpper(tag, early_ac, early_bd), out + record_floats);
  store_quads(tag, hn::InterleaveLower(tag, late_ac, late_bd), out + 2 * record_floats);
  store_quads(tag, hn::InterleaveUpper(tag, late_ac, late_bd), out + 3 * record_floats);
#endif
}

/// Where each particle is drawn. Unless that is the pool's own stream, it is kept in `scratch`.
PointRow drawn_positions(const Block& block, std::array<Scratch, 3>& scratch) {
  const PointRow position = block.points(stream::position);
  if (block.system.has(Feature::world_space)) {
    return position;
  }
  const Matrix to_world = block.setting.pool_to_world;
  const PointRow placed{scratch[0].row(), scratch[1].row(), scratch[2].row()};
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    placed.set(at, turn(to_world, position[at]) + all(to_world.origin));
  }
  return placed;
}

void draw_block(Block& block, ParticleInstance* out) {
  std::array<Scratch, 3> position_scratch;
  Scratch color_scratch;
  const Sizes sizes(block);
  const Operand start_size = sizes.start;
  const Operand size_factor = sizes.factor;
  const Operand color = packed_colors(block, color_scratch);
  const PointRow position = drawn_positions(block, position_scratch);
  const Row progress = block.curve_time();
  const Row rotation = block.row(stream::rotation);
  const Row seeds = block.row(stream::seed);
  const Floats scale = all(block.setting.scale);

  // The last vector may be only partly alive; it goes through `tail`, so `out` needs no slack.
  const std::size_t whole = block.count / lanes * lanes;
  std::array<float, lanes * record_floats> tail;
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    float* records = at < whole ? reinterpret_cast<float*>(out + at) : tail.data();
    const Floats size = start_size[at] * size_factor[at] * scale;
    store_members(position.x[at], position.y[at], position.z[at], size, records);
    store_members(color[at], rotation[at], progress[at], chances(seeds[at], Purpose::instance),
                  records + 4);
  }
  for (std::size_t at = whole; at < block.count; ++at) {
    std::memcpy(static_cast<void*>(out + at), &tail[(at - whole) * record_floats], sizeof *out);
  }
}

void draw(const Job& job, ParticleInstance* out) {
  for (std::size_t offset = 0; offset < job.count; offset += block_size) {
    Block block(job, offset);
    draw_block(block, out + offset);
  }
}
