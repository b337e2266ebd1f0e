// What the stages that ask the game share, and the stage of force fields.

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

/// Writes each particle's sphere, moving from `from` to its position, in the world.
void write_spheres(const Block& block, PointRow from, const float* size, float radius_per_size,
                   SphereSweep* out) {
  static_assert(sizeof(SphereSweep) == 7 * sizeof(float));
  const Matrix to_world = block.setting.pool_to_world;
  const PointRow position = block.points(stream::position);
  const Operand sizes{size};
  write_records(block, out, [&](std::size_t at, float* records) HWY_ATTR {
    const Points start = turn(to_world, from[at]) + all(to_world.origin);
    const Points end = turn(to_world, position[at]) + all(to_world.origin);
    store_members<7>(start.x, start.y, start.z, end.x, records);
    store_members<7>(end.x, end.y, end.z, sizes[at] * all(radius_per_size), records + 3);
  });
}

void write_force_queries(Block& block, ForceQuery* out) {
  static_assert(sizeof(ForceQuery) == 8 * sizeof(float));
  const Matrix to_world = block.setting.pool_to_world;
  const PointRow position = block.points(stream::position);
  const Velocities velocities(block);
  const Row age = block.row(stream::age);
  const Row seconds = block.seconds();
  write_records(block, out, [&](std::size_t at, float* records) HWY_ATTR {
    const Points place = turn(to_world, position[at]) + all(to_world.origin);
    const Points velocity = velocities.travel(at, turn(to_world, velocities[at]));
    store_eight(
        {place.x, place.y, place.z, velocity.x, velocity.y, velocity.z, age[at], seconds[at]},
        records);
  });
}

/// Adds what a field gives to `sums`, but for what cannot be used.
void add_field(const Batch& batch, ParticleForceField& field, std::span<const ForceQuery> queries,
               PointRow sums) {
  std::array<Vector3, block_size> found;
  field.sample_all(queries, {found.data(), batch.count});
  for (std::size_t at = 0; at < batch.count; at += lanes) {
    Points given;
    hn::LoadInterleaved3(FloatTag(), &found[at].x, given.x, given.y, given.z);
    const Mask is_usable = dot(given, given) <= all(largest_answer * largest_answer);
    if (!hn::AllTrue(FloatTag(), is_usable)) {
      blame_field(batch);
    }
    sums.set(at, choose(is_usable, sums[at] + given, sums[at]));
  }
}

HWY_NOINLINE void feel_fields(Block& block) {
  const Batch batch = batch_of(block);
  std::size_t next = 0;
  ParticleForceField* field = next_field(batch, next);
  if (field == nullptr) {
    return;
  }
  Unset<ForceQuery, block_size> queries;
  write_force_queries(block, queries.data());
  ZeroedPoints room;
  const PointRow sums = room.row();
  for (; field != nullptr; field = next_field(batch, next)) {
    add_field(batch, *field, queries.first(block.count), sums);
  }
  Scratch scratch;
  const Operand multiplier =
      evaluate(block, block.system.field_multiplier, Purpose::field_multiplier, scratch);
  const Matrix to_pool = block.setting.world_to_pool;
  const Row seconds = block.seconds();
  const PointRow velocity = block.points(stream::velocity);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    velocity.set(at, velocity[at] + turn(to_pool, sums[at]) * (multiplier[at] * seconds[at]));
  }
}
