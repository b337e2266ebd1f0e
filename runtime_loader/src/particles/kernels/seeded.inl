// Lets values be evaluated for things that are not particles, such as the points of a strip.

/// A block whose only stream is a row of seeds.
class Seeded {
 public:
  HWY_INLINE Seeded(const Job& job, Row seeds, std::size_t count)
      : pool_(pool_of(seeds)),
        block_({job.program, job.system, job.setting, &pool_, 0, static_cast<std::uint32_t>(count)},
               0) {}
  Seeded(const Seeded&) = delete;
  Seeded& operator=(const Seeded&) = delete;
  ~Seeded() = default;

  HWY_INLINE const Block& block() const { return block_; }

 private:
  /// With no stride, every stream is that row.
  HWY_INLINE static Pool pool_of(Row seeds) {
    Pool pool;
    pool.data = seeds.at;
    return pool;
  }

  Pool pool_;
  Block block_;
};

/// `derive`, for a key in each lane, and a number in two halves.
HWY_INLINE Words derived(Words keys, Words low, std::uint32_t high) {
  return scrambled(scrambled(scrambled(keys) + low) + all_words(high + 0x9e3779b9));
}
