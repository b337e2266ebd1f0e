// Turns records into rows: the reverse of records.inl.

#if HWY_TARGET != HWY_SCALAR
/// Loads each 128 bits from four records, of `Width` floats, after the one before.
template <std::size_t Width, class Tag>
HWY_INLINE hn::Vec<Tag> load_quads(Tag tag, const float* from) {
  if constexpr (hn::MaxLanes(Tag()) == 4) {
    return hn::LoadU(tag, from);
  } else {
    const hn::Half<Tag> half;
    return hn::Combine(tag, load_quads<Width>(half, from + hn::MaxLanes(half) * Width),
                       load_quads<Width>(half, from));
  }
}
#endif

/// Four members of a record in each lane.
struct Members {
  Points point;
  Floats last;
};

/// Reads the four floats from number `first` of each lane's record.
template <class Record>
HWY_INLINE Members load_members(const Record* records, std::size_t first) {
  const FloatTag tag;
  const float* const from = reinterpret_cast<const float*>(records) + first;
#if HWY_TARGET == HWY_SCALAR
  return {{hn::LoadU(tag, from), hn::LoadU(tag, from + 1), hn::LoadU(tag, from + 2)},
          hn::LoadU(tag, from + 3)};
#else
  constexpr std::size_t width = sizeof(Record) / sizeof(float);
  const std::array<Floats, 4> rows = transposed(
      load_quads<width>(tag, from), load_quads<width>(tag, from + width),
      load_quads<width>(tag, from + 2 * width), load_quads<width>(tag, from + 3 * width));
  return {{rows[0], rows[1], rows[2]}, rows[3]};
#endif
}

/// Reads the point that ends with float number `last`, where nothing may be read after it.
template <class Record>
HWY_INLINE Points load_last_point(const Record* records, std::size_t last) {
  const Members members = load_members(records, last - 3);
  return {members.point.y, members.point.z, members.last};
}

/// Calls `read(at, records)` for each vector's worth. They need no slack: the last are copied.
template <class Record, class Read>
HWY_INLINE void read_records(std::span<const Record> records, Read read) {
  Unset<Record, lanes> few;
  for (std::size_t at = 0; at < records.size(); at += lanes) {
    const Record* from = &records[at];
    if (const std::size_t left = records.size() - at; left < lanes) {
      std::fill_n(std::copy_n(from, left, few.data()), lanes - left, Record{});
      from = few.data();
    }
    read(at, from);
  }
}
