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
#endif

/// A track of straight or cubic pieces that is short enough to be held in registers, so that a loop
/// can read it in passing. Each of its rows fills 128 bits, within which bytes are moved.
template <std::size_t Channels>
class ShortTrack {
 public:
  static constexpr std::size_t max_segments = lanes >= 4 ? 4 : 1;

  /// Whether `value` is one such track.
  static HWY_INLINE bool holds(const Varying<Channels>& value) {
    return value.variation == Variation::track && value.low_track.segments <= max_segments;
  }

  HWY_INLINE ShortTrack(const Program& program, const Track& track)
      : is_cubic_(Channels == 1 && track.degree == 3), latest_(all(track.end)) {
    const float* const table = &program.numbers[track.table];
    const std::size_t segments = track.segments;
#pragma GCC unroll 4
    for (std::size_t segment = 0; segment < max_segments; ++segment) {
      starts_[segment] =
          all(segment < segments ? table[segment] : std::numeric_limits<float>::infinity());
    }
#pragma GCC unroll 9
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      rows_[row] = bits_of(hn::LoadDup128(FloatTag(), table + row * segments));
    }
  }

  HWY_INLINE std::array<Floats, Channels> operator()(Floats time) const {
    time = hn::Min(hn::Max(time, starts_[0]), latest_);
    Floats bytes = bytes_of(0);
#pragma GCC unroll 4
    for (std::uint32_t segment = 1; segment < max_segments; ++segment) {
      bytes = hn::IfThenElse(time >= starts_[segment], bytes_of(segment), bytes);
    }
    const Floats since = time - look_up(0, bytes);
    std::array<Floats, Channels> values;
#pragma GCC unroll 4
    for (std::size_t channel = 0; channel < Channels; ++channel) {
      Floats slope = look_up(2 + 2 * channel, bytes);
      if (is_cubic_) {
        slope = (look_up(4, bytes) * since + look_up(3, bytes)) * since + slope;
      }
      values[channel] = slope * since + look_up(1 + 2 * channel, bytes);
    }
    return values;
  }

 private:
  /// The places, within a row, of the four bytes of a segment's number.
  static HWY_INLINE Floats bytes_of(std::uint32_t segment) {
    return from_bits(all_words(0x03020100 + segment * 0x04040404));
  }
  HWY_INLINE Floats look_up(std::size_t row, Floats bytes) const {
    return from_bits(lanes >= 4 ? hn::TableLookupBytes(rows_[row], bits_of(bytes)) : rows_[row]);
  }

  bool is_cubic_;
  Floats latest_;
  std::array<Floats, max_segments> starts_;
  /// For a straight curve, the last two are the table's slack.
  std::array<Words, Channels == 1 ? 5 : 1 + 2 * Channels> rows_;
};

template <std::size_t Channels>
using Rows = std::array<Row, Channels>;

template <std::size_t Channels>
HWY_INLINE void set_each(const Rows<Channels>& rows, std::size_t at,
                         const std::array<Floats, Channels>& values) {
#pragma GCC unroll 4
  for (std::size_t channel = 0; channel < Channels; ++channel) {
    rows[channel].set(at, values[channel]);
  }
}

template <class LookUp, std::size_t Channels, std::size_t Terms>
void follow_segments(const Block& block, const Track& track, Row times, const Rows<Channels> out) {
  const float* const starts = &block.program.numbers[track.table];
  const std::size_t segments = track.segments;
  const Floats earliest = all(starts[0]);
  const Floats latest = all(track.end);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    const Floats time = hn::Min(hn::Max(times[at], earliest), latest);
    Indices segment = hn::Zero(IndexTag());
    for (std::size_t next = 1; next < segments; ++next) {
      const Mask passed = time >= all(starts[next]);
      segment = segment - hn::BitCast(IndexTag(), hn::VecFromMask(FloatTag(), passed));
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
HWY_INLINE void follow_short(const Block& block, const Track& track, Row times,
                             const Rows<Channels> out) {
  const ShortTrack<Channels> read(block.program, track);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    set_each(out, at, read(times[at]));
  }
}

template <std::size_t Channels>
void follow(const Block& block, const Track& track, Row times, const Rows<Channels>& out) {
  if (track.segments <= ShortTrack<Channels>::max_segments) {
    follow_short(block, track, times, out);
    return;
  }
#if HWY_TARGET != HWY_SCALAR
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

/// For a value that is read from tracks in any way.
template <std::size_t Channels>
HWY_NOINLINE void fill_from_tracks(const Block& block, const Varying<Channels>& value,
                                   Purpose purpose, Row times, const Rows<Channels>& out) {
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
HWY_NOINLINE void fill(const Block& block, const Varying<Channels>& value, Purpose purpose,
                       Row times, const Rows<Channels>& out) {
  if (ShortTrack<Channels>::holds(value)) {
    follow_short(block, value.low_track, times, out);
  } else if (!value.has_tracks()) {
    fill_evenly(block, value, purpose, out);
  } else {
    fill_from_tracks(block, value, purpose, times, out);
  }
}

/// The block's curve time, unless `value` has no use for it.
template <std::size_t Channels>
HWY_INLINE Row times_for(Block& block, const Varying<Channels>& value) {
  return value.has_tracks() ? block.curve_time() : Row{};
}

/// The same, at the block's curve time.
template <std::size_t Channels>
HWY_NOINLINE void fill(Block& block, const Varying<Channels>& value, Purpose purpose,
                       const Rows<Channels> out) {
  if (!ShortTrack<Channels>::holds(value)) {
    fill(block, value, purpose, times_for(block, value), out);
    return;
  }
  const ShortTrack<Channels> read(block.program, value.low_track);
  block.visit_curve_times(
      [&](std::size_t at, Floats time) KILN_LOOP_BODY { set_each(out, at, read(time)); });
}

/// A start value. Births are often few, so a constant or a range is not given a loop of its own.
class StartValue {
 public:
  /// Tracks are read at once, into `row`.
  HWY_INLINE StartValue(Block& block, const Value& value, Purpose purpose, Row row)
      : value_(value), purpose_(purpose), row_(row) {
    if (value.has_tracks()) {
      fill<1>(block, value, purpose, {row});
    }
  }

  HWY_INLINE Floats operator()(std::size_t at, Floats seeds) const {
    if (value_.variation == Variation::range) {
      return mix(all(value_.low[0]), all(value_.high[0]), chances(seeds, purpose_));
    }
    return value_.is_constant() ? all(value_.low[0]) : row_[at];
  }

 private:
  const Value& value_;
  Purpose purpose_;
  Row row_;
};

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
  if (value.is_constant()) {
    return uniform(value.low[0], scratch);
  }
  fill<1>(block, value, purpose, {scratch.row()});
  return {scratch.numbers.data()};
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
