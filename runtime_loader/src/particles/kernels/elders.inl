// Finds the oldest particles, for ring buffers and lights. A seed tells its particle's id.

/// `unscramble`, for each lane.
HWY_INLINE Words unscrambled(Words bits) {
  constexpr std::uint32_t first = reciprocal(first_scrambler);
  constexpr std::uint32_t second = reciprocal(second_scrambler);
  bits = hn::Xor(bits, hn::ShiftRight<16>(bits)) * all_words(second);
  bits = hn::Xor(bits, hn::Xor(hn::ShiftRight<15>(bits), hn::ShiftRight<30>(bits))) *
         all_words(first);
  return hn::Xor(bits, hn::ShiftRight<16>(bits));
}

void mark_elders(const Job& job, std::uint32_t next_id, std::uint32_t births,
                 std::uint64_t* words) {
  const Row seeds{(*job.pool)[stream::seed] + job.first};
  const Words next = all_words(job.setting->key + next_id);
  mark_each(job.count, words, [=](std::size_t at) HWY_ATTR {
    return hn::RebindMask(FloatTag(), next - unscrambled(bits_of(seeds[at])) > all_words(births));
  });
}
