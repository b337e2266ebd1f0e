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

#if HWY_TARGET == HWY_AVX3
/// A row of a track in a register. Here numbers move across a whole vector as fast as bytes do.
struct HeldRow {
  static constexpr std::size_t size = lanes;
  Floats numbers;

  static HWY_INLINE HeldRow load(const float* row) { return {hn::LoadU(FloatTag(), row)}; }
  static HWY_INLINE Floats place_of(std::uint32_t segment) { return from_bits(all_words(segment)); }
  HWY_INLINE Floats operator[](Floats places) const {
    return hn::TableLookupLanes(numbers, hn::IndicesFromVec(FloatTag(), bits_of(places)));
  }
};
#else
/// A row of a track in a register. It fills 128 bits, within which bytes are moved.
struct HeldRow {
  static constexpr std::size_t size = lanes >= 4 ? 4 : 1;
  Words words;

  static HWY_INLINE HeldRow load(const float* row) {
    return {bits_of(hn::LoadDup128(FloatTag(), row))};
  }
  static HWY_INLINE Floats place_of(std::uint32_t segment) {
    return from_bits(all_words(0x03020100 + segment * 0x04040404));
  }
  HWY_INLINE Floats operator[](Floats places) const {
    return from_bits(lanes >= 4 ? hn::TableLookupBytes(words, bits_of(places)) : words);
  }
};
#endif

/// A track of straight or cubic pieces that is short enough to be held in registers, so that a loop
/// can read it in passing.
template <std::size_t Channels>
class ShortTrack {
 public:
  static constexpr std::size_t max_segments = HeldRow::size;

  /// Whether `value` is one such track.
  static HWY_INLINE bool holds(const Varying<Channels>& value) {
    return value.variation == Variation::track && value.low_track.segments <= max_segments;
  }

  HWY_INLINE ShortTrack(const Program& program, const Track& track)
      : table_(&program.numbers[track.table]),
        segments_(track.segments),
        is_cubic_(Channels == 1 && track.degree == 3),
        latest_(all(track.end)) {
#pragma GCC unroll 4
    for (std::size_t segment = 0; segment < held_starts; ++segment) {
      starts_[segment] =
          all(segment < segments_ ? table_[segment] : std::numeric_limits<float>::infinity());
    }
#pragma GCC unroll 9
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const bool exists = row <= 2 * Channels || is_cubic_;
      rows_[row] = HeldRow::load(table_ + (exists ? row * segments_ : 0));
    }
  }

  HWY_INLINE std::array<Floats, Channels> operator()(Floats time) const {
    time = hn::Min(hn::Max(time, starts_[0]), latest_);
    const Floats places = places_of(time);
    const Floats since = time - rows_[0][places];
    std::array<Floats, Channels> values;
#pragma GCC unroll 4
    for (std::size_t channel = 0; channel < Channels; ++channel) {
      Floats slope = rows_[2 + 2 * channel][places];
      if (is_cubic_) {
        slope = (rows_[4][places] * since + rows_[3][places]) * since + slope;
      }
      values[channel] = slope * since + rows_[1 + 2 * channel][places];
    }
    return values;
  }

 private:
  static constexpr std::size_t held_starts = std::min<std::size_t>(max_segments, 4);

  /// Where in a row the segment of each time lies.
  HWY_INLINE Floats places_of(Floats time) const {
    Floats places = HeldRow::place_of(0);
#pragma GCC unroll 4
    for (std::uint32_t segment = 1; segment < held_starts; ++segment) {
      places = hn::IfThenElse(time >= starts_[segment], HeldRow::place_of(segment), places);
    }
    if constexpr (max_segments > held_starts) {
      for (std::uint32_t segment = held_starts; segment < segments_; ++segment) {
        places = hn::IfThenElse(time >= all(table_[segment]), HeldRow::place_of(segment), places);
      }
    }
    return places;
  }

  const float* table_;
  std::size_t segments_;
  bool is_cubic_;
  Floats latest_;
  std::array<Floats, held_starts> starts_;
  std::array<HeldRow, Channels == 1 ? 5 : 1 + 2 * Channels> rows_;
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
  if (lanes > HeldRow::size && track.segments <= lanes) {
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
  block.visit_curve_times([&](std::size_t at, Floats time)
                              KILN_LOOP_BODY { set_each(out, at, read(time)); });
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
