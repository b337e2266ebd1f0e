// Size and colour. They are never stored: whoever needs them works them out from age and seed.

/// Which of a particle's sizes is meant.
enum class Axis : std::uint8_t { x, y, z, largest };

HWY_INLINE Operand start_sizes(const Block& block, std::uint32_t axis, Scratch& scratch) {
  const Axes& sizes = block.system.start_size;
  const std::uint32_t stored = block.layout.start_size;
  return stored != 0 ? Operand{block.row(stored + sizes.index(axis)).at}
                     : uniform(sizes.values[sizes.index(axis)].low[0], scratch);
}

/// Each particle's size in the pool's space, as a product that its reader multiplies out.
class Sizes {
 public:
  HWY_INLINE explicit Sizes(Block& block, Axis axis = Axis::x) {
    if (axis != Axis::largest) {
      read(block, static_cast<std::uint32_t>(axis));
    } else if (block.system.has_3d_size()) {
      read_largest(block);
    } else {
      read(block, 0);
    }
  }
  Sizes(const Sizes&) = delete;
  Sizes& operator=(const Sizes&) = delete;
  ~Sizes() = default;

  HWY_INLINE Floats operator[](std::size_t at) const { return start[at] * factor[at]; }

  Operand start{};
  Operand factor{};

 private:
  HWY_INLINE void read(Block& block, std::uint32_t axis) {
    const System& system = block.system;
    start = start_sizes(block, axis, start_);
    const std::uint32_t which = system.size.index(axis);
    factor = evaluate(block, system.size.values[which], size_purposes[which], factor_);
    if (system.size_speeds.is_on()) {
      multiply_by_speed(block, system.size_by_speed.index(axis));
    }
    if (block.layout.noise_size != 0) {
      multiply_factor(block, block.row(block.layout.noise_size));
    }
  }

  HWY_NOINLINE void multiply_factor(const Block& block, Row by) {
    Scratch product;
    for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
      product.row().set(at, by[at] * factor[at]);
    }
    factor_ = product;
    factor = {factor_.numbers.data()};
  }

  HWY_NOINLINE void multiply_by_speed(const Block& block, std::uint32_t which) {
    std::array<Scratch, 2> scratch;
    const Row times = speed_times(block, block.system.size_speeds, scratch[0]);
    const Row product = scratch[1].row();
    fill<1>(block, block.system.size_by_speed.values[which], along(Purpose::size_by_speed, which),
            times, {product});
    multiply_factor(block, product);
  }

  HWY_NOINLINE void read_largest(Block& block) {
    Scratch scratch;
    const Row largest = scratch.row();
    for (std::uint32_t axis = 0; axis < 3; ++axis) {
      read(block, axis);
      for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
        const Floats size = hn::Abs((*this)[at]);
        largest.set(at, axis == 0 ? size : hn::Max(largest[at], size));
      }
    }
    start_ = scratch;
    start = {start_.numbers.data()};
    factor = uniform(1, factor_);
  }

  Scratch start_;
  Scratch factor_;
};

void give_start_size(Block& block) {
  const Axes& sizes = block.system.start_size;
  for (std::uint32_t axis = 0; axis < sizes.count(); ++axis) {
    fill<1>(block, sizes.values[axis], start_size_purposes[axis],
            {block.row(block.layout.start_size + axis)});
  }
}

/// Four channels from 0 to 255, as the bytes of a word.
HWY_INLINE Floats pack_bytes(Floats red, Floats green, Floats blue, Floats alpha) {
  const Floats round = all(rounder);
  constexpr auto bias = std::bit_cast<std::uint32_t>(rounder);
  return from_bits(bits_of(red + round) + hn::ShiftLeft<8>(bits_of(green + round)) +
                   hn::ShiftLeft<16>(bits_of(blue + round)) +
                   hn::ShiftLeft<24>(bits_of(alpha + round)) - all_words(bias + (bias << 8U)));
}

HWY_INLINE Rows<4> rows_of(std::array<Scratch, 4>& scratch) {
  return {scratch[0].row(), scratch[1].row(), scratch[2].row(), scratch[3].row()};
}

/// Multiplies `colors` by the colour for each particle's speed.
HWY_NOINLINE void color_by_speed(const Block& block, const Rows<4>& colors) {
  Scratch times;
  std::array<Scratch, 4> scratch;
  const Rows<4> factors = rows_of(scratch);
  fill(block, block.system.color_by_speed, Purpose::color_by_speed,
       speed_times(block, block.system.color_speeds, times), factors);
  for (std::size_t channel = 0; channel < 4; ++channel) {
    for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
      colors[channel].set(at, colors[channel][at] * factors[channel][at]);
    }
  }
}

/// What brings a channel to 255, with the tint, and the start colour if all particles share it.
HWY_INLINE float color_scale(const Block& block, std::size_t channel) {
  return 255 * block.setting.tint[channel] *
         (block.layout.start_color != 0 ? 1 : block.system.start_color.low[channel]);
}

/// Each particle's colour as `ParticleInstance` holds it, kept in `scratch`.
Operand packed_colors(Block& block, Scratch& scratch) {
  const System& system = block.system;
  const std::uint32_t stored = block.layout.start_color;
  const bool by_speed = system.color_speeds.is_on();
  const bool is_steady = system.color.is_constant() && !by_speed;
  const Row out = scratch.row();
  std::array<float, 4> scale{};
#pragma GCC unroll 4
  for (std::size_t channel = 0; channel < 4; ++channel) {
    scale[channel] = color_scale(block, channel) * (is_steady ? system.color.low[channel] : 1);
  }
  const Floats red = all(scale[0]);
  const Floats green = all(scale[1]);
  const Floats blue = all(scale[2]);
  const Floats alpha = all(scale[3]);
  if (stored == 0 && is_steady) {
    out.set(0, pack_bytes(red, green, blue, alpha));
    return {out.at, 0};
  }

  std::array<Scratch, 4> channels;
  Rows<4> rows = rows_of(channels);
  if (!is_steady) {
    fill(block, system.color, Purpose::color, rows);
  }
  if (by_speed) {
    color_by_speed(block, rows);
  }
  for (std::uint32_t channel = 0; stored != 0 && channel < 4; ++channel) {
    const Row start = block.row(stored + channel);
    if (is_steady) {
      rows[channel] = start;
      continue;
    }
    for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
      rows[channel].set(at, rows[channel][at] * start[at]);
    }
  }
  const auto [r, g, b, a] = rows;
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    out.set(at, pack_bytes(r[at] * red, g[at] * green, b[at] * blue, a[at] * alpha));
  }
  return {out.at};
}
