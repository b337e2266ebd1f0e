// A particle's total velocity: the stored one, plus what modules add for the latest step alone.

class Velocities {
 public:
  HWY_INLINE explicit Velocities(const Block& block)
      : stored_(block.points(stream::velocity)),
        added_(block.points(block.layout.added_velocity)),
        modifier_(block.row(block.layout.speed_modifier)),
        has_added_(block.layout.added_velocity != 0),
        has_modifier_(block.layout.speed_modifier != 0) {}

  /// The total velocity, in the pool's space.
  HWY_INLINE Points operator[](std::size_t at) const {
    return has_added_ ? stored_[at] + added_[at] : stored_[at];
  }
  /// Its length, which by-speed modules read.
  HWY_INLINE Floats speed(std::size_t at) const {
    const Points total = (*this)[at];
    return hn::Sqrt(dot(total, total));
  }
  /// What must be stored for the total to be `total`.
  HWY_INLINE Points stored_part(std::size_t at, Points total) const {
    return has_added_ ? total - added_[at] : total;
  }
  /// Changes the total. Only the correction is stored.
  HWY_INLINE void set(std::size_t at, Points total) const {
    stored_.set(at, stored_part(at, total));
  }
  /// `total` times the speed modifier: the rate at which it moves the particle.
  HWY_INLINE Points travel(std::size_t at, Points total) const {
    return has_modifier_ ? total * modifier_[at] : total;
  }

 private:
  PointRow stored_;
  PointRow added_;
  Row modifier_;
  bool has_added_;
  bool has_modifier_;
};
