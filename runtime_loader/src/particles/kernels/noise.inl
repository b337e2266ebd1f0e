// Noise: carries particles along the curl of three fields of simplex gradient noise. A curl has no
// sources or sinks, so particles swirl without bunching.

/// Odd numbers that spread each axis of the lattice over a hash.
constexpr std::array<std::uint32_t, 3> lattice_steps{0x9e3779b1, 0x85ebca77, 0xc2b2ae3d};
/// Brings the flow's root-mean-square speed to 1, from axes that are scaled by 2^31.
constexpr float flow_scale = 61.66F * 0x1p-31F;

/// Three signed numbers, cut from different places of the corner's hash.
HWY_INLINE Points axis_at(Words corner) {
  Words hash = hn::Xor(corner, hn::ShiftRight<15>(corner)) * all_words(second_scrambler);
  hash = hn::Xor(hash, hn::ShiftRight<16>(hash));
  return {from_signed(hash), from_signed(hn::ShiftLeft<10>(hash)),
          from_signed(hn::ShiftLeft<20>(hash))};
}

/// One corner's share. Its potential is w^3 (a x q), where q is the offset from it and
/// w = 1/2 - q.q, so one random axis gives all three fields their gradients. The curl of that is a
/// vortex ring about the axis: 6 w^2 ((w/3 - q.q) a + (a.q) q).
HWY_INLINE Points corner_curl(Points offset, Words corner) {
  const Points axis = axis_at(corner);
  const Floats square = dot(offset, offset);
  const Floats weight = hn::Max(all(0.5F) - square, all(0));
  const Floats fade = weight * weight;
  return axis * ((weight * all(1.0F / 3) - square) * fade) + offset * (dot(axis, offset) * fade);
}

/// The corner that lies one step further along each axis whose mask is set: `Steps` of them.
template <int Steps>
HWY_INLINE Points middle_curl(Points offset, Words cell, Mask x, Mask y, Mask z) {
  const Words corner = cell +
                       bits_of(hn::IfThenElseZero(x, from_bits(all_words(lattice_steps[0])))) +
                       bits_of(hn::IfThenElseZero(y, from_bits(all_words(lattice_steps[1])))) +
                       bits_of(hn::IfThenElseZero(z, from_bits(all_words(lattice_steps[2]))));
  const auto shift = [](Mask steps) KILN_LOOP_BODY {
    return hn::IfThenElse(steps, all(Steps / 6.0F - 1), all(Steps / 6.0F));
  };
  return corner_curl(offset + Points{shift(x), shift(y), shift(z)}, corner);
}

HWY_INLINE Points each_plus(Points a, Floats b) {
  return {a.x + b, a.y + b, a.z + b};
}

/// One octave's lattice.
struct Lattice {
  float frequency;
  std::uint32_t key;  ///< With the whole cells by which it has scrolled.
  Vector3 shift{};    ///< The rest of the scroll, in skewed cells.
};

/// The first corner of each particle's simplex, as a hash, and the particle's offset from it.
template <bool Shifted>
void find_cells(const Block& block, const Lattice lattice, Row cells, PointRow offsets) {
  const PointRow position = block.points(stream::position);
  const Floats frequency = all(lattice.frequency);
  const Words key = all_words(lattice.key);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    const Points point = position[at] * frequency;
    Points skewed = each_plus(point, (point.x + point.y + point.z) * all(1.0F / 3));
    if constexpr (Shifted) {
      skewed = skewed + all(lattice.shift);
    }
    const Points whole{hn::Floor(skewed.x), hn::Floor(skewed.y), hn::Floor(skewed.z)};
    const Points low_bits = each_plus(whole, all(rounder));
    cells.set(at, from_bits(key + bits_of(low_bits.x) * all_words(lattice_steps[0]) +
                            bits_of(low_bits.y) * all_words(lattice_steps[1]) +
                            bits_of(low_bits.z) * all_words(lattice_steps[2])));
    const Points within = skewed - whole;
    offsets.set(at, each_plus(within, (within.x + within.y + within.z) * all(-1.0F / 6)));
  }
}

/// Adds the flow, times `weight`, to `total`.
template <bool Shifted, class Weight>
HWY_INLINE void add_flow(const Block& block, const Lattice& lattice, PointRow total, Weight weight,
                         const Lookahead next) {
  Scratch cell_scratch;
  PointScratch offset_scratch;
  const Row cells = cell_scratch.row();
  const PointRow offsets = offset_scratch.rows();
  find_cells<Shifted>(block, lattice, cells, offsets);
  const Words across = all_words(lattice_steps[0] + lattice_steps[1] + lattice_steps[2]);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    next.fetch<stream::always>(0, at);
    const Points offset = offsets[at];
    const Words cell = bits_of(cells[at]);
    // The path through the simplex takes the axes in order of their offsets, largest first.
    const Mask xy = offset.x >= offset.y;
    const Mask yz = offset.y >= offset.z;
    const Mask xz = offset.x >= offset.z;
    const Points flow =
        corner_curl(offset, cell) +
        middle_curl<1>(offset, cell, hn::And(xy, xz), hn::AndNot(xy, yz), hn::Not(hn::Or(xz, yz))) +
        middle_curl<2>(offset, cell, hn::Or(xy, xz), hn::Or(hn::Not(xy), yz),
                       hn::Not(hn::And(xz, yz))) +
        corner_curl(each_plus(offset, all(-0.5F)), cell + across);
    total.set(at, total[at] + flow * weight[at]);
  }
}

/// How far a unit of flow carries each particle in this step.
struct Reach {
  Operand strength;
  Row seconds;

  HWY_INLINE Floats operator[](std::size_t at) const {
    return strength[at] * seconds[at] * all(flow_scale);
  }
};

void stir_plainly(Block& block, Lookahead next) {
  const Noise& noise = block.system.noise;
  Scratch scratch;
  add_flow<false>(
      block, {noise.frequency, block.setting.key}, block.points(stream::position),
      Reach{evaluate(block, noise.strength[0], Purpose::noise, scratch), block.seconds()}, next);
}

/// The lattice after drifting `scroll` swirls along +Y. Whole cells go into the key, so that the
/// flow stays as fine after hours as at first.
Lattice scrolled(float frequency, std::uint32_t key, double scroll) {
  const double bounded = std::abs(scroll) < 1e15 ? scroll : 0;
  const auto split = [&](double cells, std::uint32_t step) {
    const double whole = std::floor(cells);
    key += static_cast<std::uint32_t>(static_cast<std::int64_t>(whole)) * step;
    return static_cast<float>(cells - whole);
  };
  const Vector3 shift{split(bounded / -3, lattice_steps[0]),
                      split(bounded / -3 * 4, lattice_steps[1]),
                      split(bounded / -3, lattice_steps[2])};
  return {frequency, key, shift};
}

/// Sums the octaves, to a root-mean-square length of 1.
void sum_octaves(const Block& block, PointRow flow, Lookahead next) {
  const Noise& noise = block.system.noise;
  std::array<float, max_octaves> weights{1};
  float squares = 1;
  for (std::uint32_t octave = 1; octave < noise.octaves; ++octave) {
    weights[octave] = weights[octave - 1] * noise.octave_multiplier;
    squares += weights[octave] * weights[octave];
  }
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    flow.set(at, all(Vector3{}));
  }
  float fineness = 1;
  for (std::uint32_t octave = 0; octave < noise.octaves; ++octave) {
    const Lattice lattice =
        scrolled(noise.frequency * fineness, block.setting.key + scramble(octave),
                 block.setting.noise_scroll * fineness);
    Scratch weight;
    add_flow<true>(block, lattice, flow,
                   uniform(weights[octave] / std::sqrt(squares) * flow_scale, weight),
                   std::exchange(next, {}));
    fineness *= noise.octave_scale;
  }
}

void remap_noise(const Block& block, const Value& curve, Row noise) {
  Scratch scratch;
  const Row time = scratch.row();
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    time.set(at, hn::Min(hn::Max(noise[at] * all(0.5F) + all(0.5F), all(0)), all(1)));
  }
  fill<1>(block, curve, Purpose::noise, time, {noise});
}

/// Each particle's noise, remapped and times its strength.
void shape_flow(Block& block, PointScratch& flow, Lookahead next) {
  const Noise& noise = block.system.noise;
  sum_octaves(block, flow.rows(), next);
  Scratch scratch;
  Operand strength{};
  for (std::uint32_t axis = 0; axis < flow.axes.size(); ++axis) {
    const Row row = flow.axes[axis].row();
    if (noise.remaps[axis] != 0) {
      remap_noise(block, noise.remap[axis], row);
    }
    if (noise.separate_axes != 0) {
      strength = evaluate(block, noise.strength[axis], along(Purpose::noise_x, axis), scratch);
    } else if (axis == 0) {
      strength = evaluate(block, noise.strength[0], Purpose::noise, scratch);
    }
    for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
      row.set(at, row[at] * strength[at]);
    }
  }
}

/// Adds `flow` times `amount` for each second that a particle lives in this step.
void carry(Block& block, Row total, Row flow, Operand amount) {
  const Row seconds = block.seconds();
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    total.set(at, total[at] + flow[at] * amount[at] * seconds[at]);
  }
}

void stir_fully(Block& block, Lookahead next) {
  const Noise& noise = block.system.noise;
  PointScratch flow;
  shape_flow(block, flow, next);
  Scratch scratch;
  const Operand moves = evaluate(block, noise.position_amount, Purpose::noise_position, scratch);
  for (std::uint32_t axis = 0; axis < flow.axes.size(); ++axis) {
    carry(block, block.row(stream::position + axis), flow.axes[axis].row(), moves);
  }
  if (!is_zero(noise.rotation_amount)) {
    const Operand spins = evaluate(block, noise.rotation_amount, Purpose::noise_rotation, scratch);
    for (std::uint32_t axis = block.layout.tilt != 0 ? 0 : 2; axis < flow.axes.size(); ++axis) {
      carry(block, block.row(block.layout.rotation(axis)), flow.axes[axis].row(), spins);
    }
  }
  if (block.layout.noise_size != 0) {
    const Operand swells = evaluate(block, noise.size_amount, Purpose::noise_size, scratch);
    const Row factor = block.row(block.layout.noise_size);
    for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
      factor.set(at, hn::Max(all(1) + flow.axes[0].row()[at] * swells[at], all(0)));
    }
  }
}

HWY_INLINE void stir(Block& block, Lookahead next) {
  if (block.system.noise.plain != 0) {
    stir_plainly(block, next);
  } else {
    stir_fully(block, next);
  }
}
