// Turns rows into records, in the pool's order at any vector width.

#if HWY_TARGET != HWY_SCALAR
/// Stores each 128 bits of `quads` four records, of `Width` floats, after the one before.
template <std::size_t Width, class Tag>
HWY_INLINE void store_quads(Tag tag, hn::Vec<Tag> quads, float* out) {
  if constexpr (hn::MaxLanes(Tag()) == 4) {
    hn::StoreU(quads, tag, out);
  } else {
    const hn::Half<Tag> half;
    store_quads<Width>(half, hn::LowerHalf(half, quads), out);
    store_quads<Width>(half, hn::UpperHalf(half, quads), out + hn::MaxLanes(half) * Width);
  }
}
#endif

/// Writes four members of each lane's record, which has `Width` floats.
template <std::size_t Width>
HWY_INLINE void store_members(Floats a, Floats b, Floats c, Floats d, float* out) {
  const FloatTag tag;
#if HWY_TARGET == HWY_SCALAR
  for (const Floats member : {a, b, c, d}) {
    hn::StoreU(member, tag, out++);
  }
#else
  const Floats early_ac = hn::InterleaveLower(tag, a, c);
  const Floats early_bd = hn::InterleaveLower(tag, b, d);
  const Floats late_ac = hn::InterleaveUpper(tag, a, c);
  const Floats late_bd = hn::InterleaveUpper(tag, b, d);
  store_quads<Width>(tag, hn::InterleaveLower(tag, early_ac, early_bd), out);
  store_quads<Width>(tag, hn::InterleaveUpper(tag, early_ac, early_bd), out + Width);
  store_quads<Width>(tag, hn::InterleaveLower(tag, late_ac, late_bd), out + 2 * Width);
  store_quads<Width>(tag, hn::InterleaveUpper(tag, late_ac, late_bd), out + 3 * Width);
#endif
}

/// Writes exactly one record for each particle. `store(at, place)` writes a vector's worth.
template <class Record, class Store>
HWY_INLINE void write_records(const Block& block, Record* out, Store store) {
  // The last vector may be only partly alive; it goes through `tail`, so `out` needs no slack.
  constexpr std::size_t width = sizeof(Record) / sizeof(float);
  const std::size_t whole = block.count / lanes * lanes;
  std::array<float, lanes * width> tail;
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    store(at, at < whole ? reinterpret_cast<float*>(out + at) : tail.data());
  }
  for (std::size_t at = whole; at < block.count; ++at) {
    std::memcpy(static_cast<void*>(out + at), &tail[(at - whole) * width], sizeof *out);
  }
}
