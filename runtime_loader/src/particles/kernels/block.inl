// A block: as many particles as stay in the first cache while every stage passes over them.
// Stages work in whole vectors, so they also compute the slack after the last particle.

constexpr std::size_t block_size = 256;

/// One number for each particle of a block.
struct Row {
  float* at;

  HWY_INLINE Floats operator[](std::size_t index) const {
    return hn::LoadU(FloatTag(), at + index);
  }
  HWY_INLINE void set(std::size_t index, Floats numbers) const {
    hn::StoreU(numbers, FloatTag(), at + index);
  }
};

/// One point for each particle of a block.
struct PointRow {
  Row x, y, z;

  HWY_INLINE Points operator[](std::size_t index) const { return {x[index], y[index], z[index]}; }
  HWY_INLINE void set(std::size_t index, Points points) const {
    x.set(index, points.x);
    y.set(index, points.y);
    z.set(index, points.z);
  }
};

/// Room for a row, on the stack of the stage that needs it.
struct Scratch {
  alignas(64) std::array<float, block_size> numbers;

  HWY_INLINE Row row() { return {numbers.data()}; }
};

/// A row to read. Where all particles share a number, it is one vector that every index reads.
struct Operand {
  const float* at;
  std::size_t mask = ~std::size_t{0};

  HWY_INLINE Floats operator[](std::size_t index) const {
    return hn::LoadU(FloatTag(), at + (index & mask));
  }
};

HWY_INLINE Operand uniform(float number, Scratch& scratch) {
  scratch.row().set(0, all(number));
  return {scratch.numbers.data(), 0};
}

/// The share of its life that each particle has lived.
HWY_INLINE Floats progress_of(Floats age, Floats lifetime) {
  return hn::Min(age / hn::Max(lifetime, all(tiny)), all(1));
}

/// Whether the pool goes on after the block that begins `offset` particles into the job.
HWY_INLINE bool has_more_blocks(const Job& job, std::size_t offset) {
  return job.first + offset + block_size < job.pool->alive;
}

/// What is worked on after that block.
HWY_INLINE Lookahead lookahead_of(const Job& job, std::size_t offset) {
  if (has_more_blocks(job, offset)) {
    return {job.pool->data + job.first + offset + block_size, job.pool->stride};
  }
  return job.next != nullptr ? Lookahead{job.next->data, job.next->stride} : Lookahead{};
}

class Block {
 public:
  /// The block that begins `offset` particles into the job.
  HWY_INLINE Block(const Job& job, std::size_t offset)
      : program(*job.program),
        system(*job.system),
        setting(*job.setting),
        layout(job.pool->layout),
        count(std::min(block_size, job.count - offset)),
        data_(job.pool->data + job.first + offset),
        stride_(job.pool->stride) {}

  HWY_INLINE Row row(std::uint32_t which) const { return {data_ + which * stride_}; }
  HWY_INLINE PointRow points(std::uint32_t first) const {
    return {row(first), row(first + 1), row(first + 2)};
  }
  /// How much of this step each particle lives: all of it, unless it is new.
  HWY_INLINE Row seconds() { return seconds_.row(); }

  /// The time at which curves are read: age over lifetime, worked out when first wanted.
  Row curve_time() {
    const Row time = curve_time_.row();
    if (!std::exchange(has_curve_time_, true)) {
      const Row age = row(stream::age);
      const Row lifetime = row(stream::lifetime);
      for (std::size_t at = 0, end = count; at < end; at += lanes) {
        time.set(at, progress_of(age[at], lifetime[at]));
      }
    }
    return time;
  }
  /// Calls `visit(at, time)` for each vector. A curve time that is not yet known is worked out in
  /// the same pass, one vector ahead, so that nothing waits for its division.
  template <class Visit>
  HWY_INLINE void visit_curve_times(Visit visit) {
    const bool is_known = std::exchange(has_curve_time_, true);
    const Row time = curve_time_.row();
    const Row age = row(stream::age);
    const Row lifetime = row(stream::lifetime);
    const auto time_at = [&](std::size_t at) KILN_LOOP_BODY {
      return is_known ? time[at] : progress_of(age[at], lifetime[at]);
    };
    Floats coming = time_at(0);
    for (std::size_t at = 0, end = count; at < end; at += lanes) {
      const Floats now = coming;
      if (at + lanes < end) {
        coming = time_at(at + lanes);
      }
      time.set(at, now);
      visit(at, now);
    }
  }
  /// For a caller that fills in another time for curves to be read at.
  HWY_INLINE Row replace_curve_time() {
    has_curve_time_ = true;
    return curve_time_.row();
  }

  const Program& program;
  const System& system;
  const Setting& setting;
  const Layout& layout;
  const std::size_t count;

 private:
  float* data_;
  std::size_t stride_;
  bool has_curve_time_ = false;
  Scratch seconds_;
  Scratch curve_time_;
};
