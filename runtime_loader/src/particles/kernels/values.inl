// Evaluates a constant, a range, a track or two tracks for a whole block. Comparisons find each
// particle's segment, and the quickest look-up that the track's size allows gets its coefficients.

/// Reads memory, so it serves a track of any size.
struct Gather {
  Indices segment;

  HWY_INLINE explicit Gather(Indices index) : segment(index) {}
  HWY_INLINE Floats operator()(const float* row) const {
    return hn::GatherIndex(FloatTag(), row, segment);
  }
};

#if HWY_TARGET != HWY_SCALAR
/// Moves lanes across a register, for as many segments as there are lanes.
struct Permute {
  decltype(hn::IndicesFromVec(FloatTag(), Indices())) segment;

  HWY_INLINE explicit Permute(Indices index) : segment(hn::IndicesFromVec(FloatTag(), index)) {}
  HWY_INLINE Floats operator()(const float* row) const {
    return hn::TableLookupLanes(hn::LoadU(FloatTag(), row), segment);
  }
};

/// Moves bytes within each 128 bits, for up to four segments.
struct Shuffle {
  Words bytes;

  HWY_INLINE explicit Shuffle(Indices index) {
    const Words starts = hn::ShiftLeft<2>(hn::BitCast(WordTag(), index));
    bytes = hn::TableLookupBytes(starts, hn::LoadDup128(WordTag(), low_bytes.data())) +
            all_words(0x03020100);
  }
  HWY_INLINE Floats operator()(const float* row) const {
    return from_bits(hn::TableLookupBytes(bits_of(hn::LoadDup128(FloatTag(), row)), bytes));
  }

  /// Copies each lane's lowest byte to its other three.
  alignas(16) static constexpr std::array<std::uint32_t, 4> low_bytes{0, 0x04040404, 0x08080808,
                                                                      0x0c0c0c0c};
};
#endif

template <std::size_t Channels>
using Rows = std::array<Row, Channels>;

template <class LookUp, std::size_t Channels, std::size_t Terms>
void follow_segments(const Block& block, const Track& track, Row times, const Rows<Channels> out) {
  const float* const starts = &block.program.numbers[track.table];
  const std::size_t segments = track.segments;
  const Floats earliest = all(starts[0]);
  const Floats latest = all(track.end);
  // Most tracks have at most three segments, which are told apart without a loop.
  const float never = std::numeric_limits<float>::infinity();
  const Floats second = all(segments > 1 ? starts[1] : never);
  const Floats third = all(segments > 2 ? starts[2] : never);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    const Floats time = hn::Min(hn::Max(times[at], earliest), latest);
    const auto passed = [=](Floats start) HWY_ATTR {
      return hn::BitCast(IndexTag(), hn::VecFromMask(FloatTag(), time >= start));
    };
    Indices segment = hn::Zero(IndexTag()) - passed(second) - passed(third);
    for (std::size_t next = 3; next < segments; ++next) {
      segment = segment - passed(all(starts[next]));
    }
    const LookUp look_up(segment);
    const Floats since = time - look_up(starts);
#pragma GCC unroll 4
    for (std::size_t channel = 0; channel < Channels; ++channel) {
      const float* const terms = starts + (1 + channel * Terms) * segments;
      Floats sum = look_up(terms + (Terms - 1) * segments);
#pragma GCC unroll 4
      for (std::size_t term = Terms - 1; term > 0; --term) {
        sum = sum * since + look_up(terms + (term - 1) * segments);
      }
      out[channel].set(at, sum);
    }
  }
}

template <class LookUp, std::size_t Channels>
HWY_INLINE void follow_with(const Block& block, const Track& track, Row times,
                            const Rows<Channels>& out) {
  if constexpr (Channels == 1) {
    if (track.degree == 3) {
      follow_segments<LookUp, 1, 4>(block, track, times, out);
      return;
    }
  }
  follow_segments<LookUp, Channels, 2>(block, track, times, out);
}

template <std::size_t Channels>
void follow(const Block& block, const Track& track, Row times, const Rows<Channels>& out) {
#if HWY_TARGET != HWY_SCALAR
  if (track.segments <= 4) {
    follow_with<Shuffle>(block, track, times, out);
    return;
  }
  if (lanes > 4 && track.segments <= lanes) {
    follow_with<Permute>(block, track, times, out);
    return;
  }
#endif
  follow_with<Gather>(block, track, times, out);
}

/// Gives each particle its own place between two bounds. `out` may be one of them.
void choose_between(const Block& block, Operand low, Operand high, Purpose purpose, Row out) {
  const Row seeds = block.row(stream::seed);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    out.set(at, mix(low[at], high[at], chances(seeds[at], purpose)));
  }
}

/// For a constant or a range.
template <std::size_t Channels>
HWY_INLINE void fill_evenly(const Block& block, const Varying<Channels>& value, Purpose purpose,
                 const Rows<Channels>& out) {
    const Row seeds = block.row(stream::seed);
    for (std::size_t channel = 0; channel < Channels; ++channel) {
      const Floats low = all(value.low[channel]);
      const Floats high = value.is_constant() ? low : all(value.high[channel]);
      const Row row = out[channel];
      for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
        row.set(at, mix(low, high, chances(seeds[at], purpose)));
      }
    }
}

/// For a value that is read from tracks by chance.
template <std::size_t Channels>
HWY_NOINLINE void fill_by_chance(const Block& block, const Varying<Channels>& value, Purpose purpose, Row times,
          const Rows<Channels>& out) {
  if (value.variation == Variation::random_place) {
    // Each time is read before its results are written, so they can share a row.
    const Row seeds = block.row(stream::seed);
    times = out[0];
    for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
      times.set(at, chances(seeds[at], purpose));
    }
  }
  follow(block, value.low_track, times, out);
  if (value.variation == Variation::two_tracks) {
    std::array<Scratch, Channels> scratch;
    Rows<Channels> high;
    for (std::size_t channel = 0; channel < Channels; ++channel) {
      high[channel] = scratch[channel].row();
    }
    follow(block, value.high_track, times, high);
    for (std::size_t channel = 0; channel < Channels; ++channel) {
      choose_between(block, {out[channel].at}, {high[channel].at}, purpose, out[channel]);
    }
  }
}

/// Writes each particle's value to `out`, reading tracks at `times`.
template <std::size_t Channels>
void fill(const Block& block, const Varying<Channels>& value, Purpose purpose, Row times,
          const Rows<Channels>& out) {
  if (!value.has_tracks()) {
    fill_evenly(block, value, purpose, out);
  } else if (value.variation == Variation::track) {
    follow(block, value.low_track, times, out);
  } else {
    fill_by_chance(block, value, purpose, times, out);
  }
}

/// The block's curve time, unless `value` has no use for it.
template <std::size_t Channels>
HWY_INLINE Row times_for(Block& block, const Varying<Channels>& value) {
  return value.has_tracks() ? block.curve_time() : Row{};
}

/// The same, at the block's curve time.
template <std::size_t Channels>
HWY_INLINE void fill(Block& block, const Varying<Channels>& value, Purpose purpose,
                     const Rows<Channels>& out) {
  fill(block, value, purpose, times_for(block, value), out);
}

/// Each particle's value, kept in `scratch`. A constant costs nothing for each particle.
HWY_INLINE Operand evaluate(const Block& block, const Value& value, Purpose purpose, Row times,
                            Scratch& scratch) {
  if (value.is_constant()) {
    return uniform(value.low[0], scratch);
  }
  fill<1>(block, value, purpose, times, {scratch.row()});
  return {scratch.numbers.data()};
}

/// The same, at the block's curve time.
HWY_INLINE Operand evaluate(Block& block, const Value& value, Purpose purpose, Scratch& scratch) {
  return evaluate(block, value, purpose, times_for(block, value), scratch);
}

/// Where each particle's speed lies in `range`, from 0 to 1.
Row speed_times(const Block& block, SpeedRange range, Scratch& scratch) {
  const Velocities velocities(block);
  const Row times = scratch.row();
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    const Floats time = (velocities.speed(at) - all(range.from)) * all(range.scale);
    times.set(at, hn::Min(hn::IfThenElseZero(time > all(0), time), all(1)));
  }
  return times;
}
