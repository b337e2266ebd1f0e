// What only some batches have: the further arrays, and the numbers that sort them.

void fill_sizes(Block& block, const Rows<4>& out) {
  const Row seeds = block.row(stream::seed);
  const Vector3 flip = block.system.flip;
  const std::array shares{flip.x, flip.y, flip.z};
  const Floats scale = all(block.setting.scale);
  for (std::uint32_t axis = 0; axis < 3; ++axis) {
    const Sizes sizes(block, static_cast<Axis>(axis));
    for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
      const Floats size = hn::Abs(sizes[at] * scale);
      const Mask flips = chances(seeds[at], along(Purpose::flip, axis)) < all(shares[axis]);
      out[axis].set(at, hn::IfThenElse(flips, all(0) - size, size));
    }
  }
  std::fill_n(out[3].at, block_size, 0.0F);
}

void fill_custom(Block& block, std::uint32_t which, const Rows<4>& out) {
  const Custom& custom = block.system.custom[which];
  const Purpose first = along(Purpose::custom, 4 * which);
  if (custom.kind != Custom::Kind::color) {
    for (std::uint32_t part = 0; part < 4; ++part) {
      fill<1>(block, custom.vector[part], along(first, part), {out[part]});
    }
    return;
  }
  fill(block, custom.color, first, out);
  for (std::size_t channel = 0; channel < 3; ++channel) {
    for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
      out[channel].set(at, out[channel][at] * all(custom.brightness));
    }
  }
}

/// Writes one `Vector4` for each particle, from a row for each part.
void write_vectors(const Block& block, const Rows<4> rows, Vector4* out) {
  write_records(block, out, [&](std::size_t at, float* record) HWY_ATTR {
    store_members<4>(rows[0][at], rows[1][at], rows[2][at], rows[3][at], record);
  });
}

void write_extras(Block& block, const Pose& pose, const Canvas& canvas, std::size_t first) {
  std::array<Scratch, 4> scratch;
  const Rows<4> rows = rows_of(scratch);
  if (Vector4* out = canvas[Extra::sizes]) {
    fill_sizes(block, rows);
    write_vectors(block, rows, out + first);
  }
  if (Vector4* out = canvas[Extra::rotations]) {
    std::fill_n(rows[3].at, block_size, 0.0F);
    write_vectors(block, {pose.rotation[0], pose.rotation[1], pose.rotation[2], rows[3]},
                  out + first);
  }
  if (Vector4* out = canvas[Extra::velocities]) {
    fill_world_velocities(block, rows);
    write_vectors(block, rows, out + first);
  }
  if (Vector4* out = canvas[Extra::orientations]) {
    const auto [x, y, z, w] = to_transform(block.setting.to_world).rotation;
    std::fill_n(out + first, block.count, Vector4{x, y, z, w});
  }
  if (Vector4* out = canvas[Extra::tiles]) {
    fill_tiles(block, pose.age, rows);
    write_vectors(block, rows, out + first);
  }
  for (std::uint32_t which = 0; which < 2; ++which) {
    if (Vector4* out = canvas[which == 0 ? Extra::custom1 : Extra::custom2]) {
      fill_custom(block, which, rows);
      write_vectors(block, rows, out + first);
    }
  }
}

/// A number that is lowest for the particle to be drawn first.
HWY_INLINE Floats sort_rank(const Canvas& canvas, Points position, Floats age) {
  const Points to_eye = all(canvas.eye) - position;
  switch (canvas.order) {
    case Order::farthest_first:
      return all(0) - dot(to_eye, to_eye);
    case Order::deepest_first:
      return dot(to_eye, all(canvas.forward));
    case Order::oldest_first:
      return all(0) - age;
    default:
      return age;
  }
}

void write_keys(const Block& block, const Pose& pose, const Canvas& canvas, std::size_t first) {
  const Row age = block.row(stream::age);
  Scratch scratch;
  const Row keys = scratch.row();
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    // Inverting a negative float, and setting the sign of any other, orders them as words.
    const Words bits = bits_of(sort_rank(canvas, pose.position[at], age[at]));
    const Words negative = all_words(0) - hn::ShiftRight<31>(bits);
    keys.set(at, from_bits(hn::Xor(bits, hn::Or(negative, all_words(0x80000000)))));
  }
  std::memcpy(canvas.keys + first, keys.at, block.count * sizeof(float));
}

void write_meshes(const Block& block, std::uint32_t* out) {
  const Row seeds = block.row(stream::seed);
  Scratch scratch;
  const Row meshes = scratch.row();
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    const Floats mesh = pick_below(seeds[at], Purpose::mesh, block.system.meshes);
    meshes.set(at, hn::BitCast(FloatTag(), hn::ConvertTo(IndexTag(), mesh)));
  }
  std::memcpy(out, meshes.at, block.count * sizeof(float));
}

HWY_NOINLINE void write_more(Block& block, const Pose& pose, const Canvas& canvas,
                             std::size_t first) {
  write_extras(block, pose, canvas, first);
  if (canvas.keys != nullptr) {
    write_keys(block, pose, canvas, first);
  }
  if (canvas.meshes != nullptr) {
    write_meshes(block, canvas.meshes + first);
  }
}
