// Turns rows into records, in the pool's order at any vector width.

#if HWY_TARGET != HWY_SCALAR
/// Swaps the rows and columns within each 128 bits of four vectors.
HWY_INLINE std::array<Floats, 4> transposed(Floats a, Floats b, Floats c, Floats d) {
  const FloatTag tag;
  const Floats early_ac = hn::InterleaveLower(tag, a, c);
  const Floats early_bd = hn::InterleaveLower(tag, b, d);
  const Floats late_ac = hn::InterleaveUpper(tag, a, c);
  const Floats late_bd = hn::InterleaveUpper(tag, b, d);
  return {hn::InterleaveLower(tag, early_ac, early_bd), hn::InterleaveUpper(tag, early_ac, early_bd),
          hn::InterleaveLower(tag, late_ac, late_bd), hn::InterleaveUpper(tag, late_ac, late_bd)};
}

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
  const std::array<Floats, 4> quads = transposed(a, b, c, d);
#pragma GCC unroll 4
  for (std::size_t record = 0; record < 4; ++record) {
    store_quads<Width>(tag, quads[record], out + record * Width);
  }
#endif
}

#if HWY_TARGET == HWY_AVX3
/// Writes the records of eight lanes, from `First`. Members four apart are dealt into one vector so
/// that transposing leaves two whole records in each. Highway cannot pick from two vectors.
template <int First>
HWY_INLINE void store_half(const std::array<Floats, 8>& members, float* out) {
  const __m512i places =
      _mm512_add_epi32(_mm512_setr_epi32(0, 2, 4, 6, 16, 18, 20, 22, 1, 3, 5, 7, 17, 19, 21, 23),
                       _mm512_set1_epi32(First));
  const auto dealt = [&](std::size_t member) HWY_ATTR {
    return Floats{_mm512_permutex2var_ps(members[member].raw, places, members[member + 4].raw)};
  };
  const std::array<Floats, 4> pairs = transposed(dealt(0), dealt(1), dealt(2), dealt(3));
#pragma GCC unroll 4
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    hn::StoreU(pairs[pair], FloatTag(), out + (First + 2 * pair) * members.size());
  }
}
#endif

/// Writes all eight members of each lane's record, in whole vectors where a record fits in one.
HWY_INLINE void store_eight(const std::array<Floats, 8>& members, float* out) {
#if HWY_TARGET == HWY_AVX3
  store_half<0>(members, out);
  store_half<8>(members, out);
#elif HWY_TARGET == HWY_AVX2
  const FloatTag tag;
  const std::array<Floats, 4> first = transposed(members[0], members[1], members[2], members[3]);
  const std::array<Floats, 4> second = transposed(members[4], members[5], members[6], members[7]);
#pragma GCC unroll 4
  for (std::size_t record = 0; record < 4; ++record) {
    hn::StoreU(hn::ConcatLowerLower(tag, second[record], first[record]), tag, out + record * 8);
    hn::StoreU(hn::ConcatUpperUpper(tag, second[record], first[record]), tag, out + 32 + record * 8);
  }
#else
  store_members<8>(members[0], members[1], members[2], members[3], out);
  store_members<8>(members[4], members[5], members[6], members[7], out + 4);
#endif
}

/// Writes exactly one record for each particle. `store(at, place)` writes a vector's worth.
template <class Record, class Store>
HWY_INLINE void write_records(const Block& block, Record* out, Store store) {
  // So that `out` needs no slack, the last vector steps back over the one before it, and a block
  // of less than a vector goes through `few`.
  alignas(64) std::array<float, lanes * sizeof(Record) / sizeof(float)> few;
  const std::size_t count = block.count;
  const std::size_t last = std::max(count, lanes) - lanes;
  float* const first = count < lanes ? few.data() : reinterpret_cast<float*>(out);
  for (std::size_t next = 0; next < count; next += lanes) {
    const std::size_t at = std::min(next, last);
    store(at, first + at * (sizeof(Record) / sizeof(float)));
  }
  if (count < lanes) {
    std::memcpy(static_cast<void*>(out), few.data(), count * sizeof(Record));
  }
}
