// Size and colour. They are never stored: whoever needs them works them out from age and seed.

/// Each particle's size, as a product that its reader multiplies out.
class Sizes {
 public:
  HWY_INLINE explicit Sizes(Block& block)
      : start(block.layout.start_size != 0 ? Operand{block.row(block.layout.start_size).at}
                                           : uniform(block.system.start_size.low[0], start_)),
        factor(evaluate(block, block.system.size, Purpose::size, factor_)) {}

 private:
  Scratch start_;
  Scratch factor_;

 public:
  const Operand start;
  const Operand factor;
};

/// Four channels from 0 to 255, as the bytes of a word.
HWY_INLINE Floats pack_bytes(Floats red, Floats green, Floats blue, Floats alpha) {
  const Floats round = all(rounder);
  constexpr auto bias = std::bit_cast<std::uint32_t>(rounder);
  return from_bits(bits_of(red + round) + hn::ShiftLeft<8>(bits_of(green + round)) +
                   hn::ShiftLeft<16>(bits_of(blue + round)) +
                   hn::ShiftLeft<24>(bits_of(alpha + round)) - all_words(bias + (bias << 8U)));
}

/// Each particle's colour as `ParticleInstance` holds it, kept in `scratch`.
Operand packed_colors(Block& block, Scratch& scratch) {
  const System& system = block.system;
  const std::uint32_t stored = block.layout.start_color;
  const Row out = scratch.row();
  std::array<float, 4> scale{};
  for (std::size_t channel = 0; channel < scale.size(); ++channel) {
    scale[channel] = 255 * (stored != 0 ? 1 : system.start_color.low[channel]) *
                     (system.color.is_constant() ? system.color.low[channel] : 1);
  }
  const Floats red = all(scale[0]);
  const Floats green = all(scale[1]);
  const Floats blue = all(scale[2]);
  const Floats alpha = all(scale[3]);
  if (stored == 0 && system.color.is_constant()) {
    out.set(0, pack_bytes(red, green, blue, alpha));
    return {out.at, 0};
  }

  std::array<Scratch, 4> channels;
  Rows<4> rows{channels[0].row(), channels[1].row(), channels[2].row(), channels[3].row()};
  if (!system.color.is_constant()) {
    fill(block, system.color, Purpose::color, rows);
  }
  for (std::uint32_t channel = 0; stored != 0 && channel < 4; ++channel) {
    const Row start = block.row(stored + channel);
    if (system.color.is_constant()) {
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
