// Noise: carries particles along the curl of three fields of simplex gradient noise. A curl has no
// sources or sinks, so particles swirl without bunching.

/// Odd numbers that spread each axis of the lattice over a hash.
constexpr std::array<std::uint32_t, 3> lattice_steps{0x9e3779b1, 0x85ebca77, 0xc2b2ae3d};
/// Brings the flow's root-mean-square speed to 1, from gradients that are scaled by 2^31.
constexpr float flow_scale = 25.3F * 0x1p-31F;

/// Three signed numbers, cut from different places of a hash.
template <int Shift>
HWY_INLINE Points gradient(Words hash) {
  return {from_signed(hn::ShiftLeft<Shift>(hash)), from_signed(hn::ShiftLeft<Shift + 3>(hash)),
          from_signed(hn::ShiftLeft<Shift + 6>(hash))};
}

/// One corner's share. Its potential is w^4 G q, where q is the offset from it, G has the three
/// gradients as rows, and w = 1/2 - q.q; the curl of that is w^4 curl(G q) + 8 w^3 (G q) x q.
HWY_INLINE Points corner_curl(Points offset, Words corner) {
  Words hash = hn::Xor(corner, hn::ShiftRight<15>(corner)) * all_words(second_scrambler);
  hash = hn::Xor(hash, hn::ShiftRight<16>(hash));
  const Points a = gradient<0>(hash);
  const Points b = gradient<9>(hash);
  const Points c = gradient<18>(hash);
  const Points potential{dot(a, offset), dot(b, offset), dot(c, offset)};
  const Points twist{c.y - b.z, a.z - c.x, b.x - a.y};
  const Floats weight = hn::Max(all(0.5F) - dot(offset, offset), all(0));
  const Floats cubed = weight * weight * weight;
  return twist * (cubed * weight) + cross(potential, offset) * (cubed * all(8));
}

/// The corner that lies one step further along each axis whose mask is set.
HWY_INLINE Points middle_curl(Points offset, Words cell, Mask x, Mask y, Mask z) {
  const Points step{hn::IfThenElseZero(x, all(1)), hn::IfThenElseZero(y, all(1)),
                    hn::IfThenElseZero(z, all(1))};
  const Words corner = cell +
                       bits_of(hn::IfThenElseZero(x, from_bits(all_words(lattice_steps[0])))) +
                       bits_of(hn::IfThenElseZero(y, from_bits(all_words(lattice_steps[1])))) +
                       bits_of(hn::IfThenElseZero(z, from_bits(all_words(lattice_steps[2]))));
  return corner_curl(offset - step, corner);
}

HWY_INLINE Points each_plus(Points a, Floats b) {
  return {a.x + b, a.y + b, a.z + b};
}

/// The first corner of each particle's simplex, as a hash, and the particle's offset from it.
void find_cells(const Block& block, Row cells, PointRow offsets) {
  const PointRow position = block.points(stream::position);
  const Floats frequency = all(block.system.noise.frequency);
  const Words key = all_words(block.setting.key);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    const Points point = position[at] * frequency;
    const Points skewed = each_plus(point, (point.x + point.y + point.z) * all(1.0F / 3));
    const Points whole{hn::Floor(skewed.x), hn::Floor(skewed.y), hn::Floor(skewed.z)};
    const Points low_bits = each_plus(whole, all(rounder));
    cells.set(at, from_bits(key + bits_of(low_bits.x) * all_words(lattice_steps[0]) +
                            bits_of(low_bits.y) * all_words(lattice_steps[1]) +
                            bits_of(low_bits.z) * all_words(lattice_steps[2])));
    const Points within = skewed - whole;
    offsets.set(at, each_plus(within, (within.x + within.y + within.z) * all(-1.0F / 6)));
  }
}

void stir(Block& block) {
  std::array<Scratch, 5> scratch;
  const Operand strength = evaluate(block, block.system.noise.strength, Purpose::noise, scratch[0]);
  const Row cells = scratch[1].row();
  const PointRow offsets{scratch[2].row(), scratch[3].row(), scratch[4].row()};
  find_cells(block, cells, offsets);
  const Row seconds = block.seconds();
  const PointRow position = block.points(stream::position);
  const Words across = all_words(lattice_steps[0] + lattice_steps[1] + lattice_steps[2]);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    const Points offset = offsets[at];
    const Words cell = bits_of(cells[at]);
    // The path through the simplex takes the axes in order of their offsets, largest first.
    const Mask xy = offset.x >= offset.y;
    const Mask yz = offset.y >= offset.z;
    const Mask xz = offset.x >= offset.z;
    const Points flow = corner_curl(offset, cell) +
                        middle_curl(each_plus(offset, all(1.0F / 6)), cell, hn::And(xy, xz),
                                    hn::AndNot(xy, yz), hn::Not(hn::Or(xz, yz))) +
                        middle_curl(each_plus(offset, all(1.0F / 3)), cell, hn::Or(xy, xz),
                                    hn::Or(hn::Not(xy), yz), hn::Not(hn::And(xz, yz))) +
                        corner_curl(each_plus(offset, all(-0.5F)), cell + across);
    position.set(at, position[at] + flow * (strength[at] * seconds[at] * all(flow_scale)));
  }
}
