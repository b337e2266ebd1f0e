// Where particles are drawn. A frame between two steps shows them part of the way back through
// the latest one, though never before their birth.

/// Notes where particles begin a step, for those whose velocity does not tell.
void remember_positions(const Block& block) {
  const PointRow position = block.points(stream::position);
  const PointRow last = block.points(block.layout.last_position);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    last.set(at, position[at]);
  }
}

class Pose {
 public:
  /// Goes back by `rewind`, a share of the latest step. The block's curve time goes back too.
  HWY_INLINE Pose(Block& block, float rewind)
      : position(block.points(stream::position)),
        rotation(rotations_of(block)),
        age(block.row(stream::age)) {
    if (rewind > 0 && block.setting.can_rewind) {
      go_back(block, rewind);
    }
    if (!block.system.has(Feature::world_space)) {
      place(block);
    }
  }
  Pose(const Pose&) = delete;
  Pose& operator=(const Pose&) = delete;
  ~Pose() = default;

  PointRow position;  ///< In the world.
  Rows<3> rotation;
  Row age;

 private:
  HWY_INLINE PointRow own_position() {
    return {position_[0].row(), position_[1].row(), position_[2].row()};
  }

  HWY_INLINE void place(const Block& block) {
    const Matrix to_world = block.setting.pool_to_world;
    const PointRow from = std::exchange(position, own_position());
    const PointRow to = position;
    for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
      to.set(at, turn(to_world, from[at]) + all(to_world.origin));
    }
  }

  HWY_NOINLINE void go_back(Block& block, float rewind) {
    const float lag = rewind * block.setting.seconds;
    // From here on these are the seconds to be added, which are negative.
    const Row seconds = block.seconds();
    const Row stored_age = age;
    for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
      seconds.set(at, all(0) - hn::Min(stored_age[at], all(lag)));
    }
    if (block.layout.last_position != 0) {
      move_towards_last(block, rewind);
    } else {
      move_by_velocity(block);
    }
    if (block.system.has(Feature::spin) || block.system.spin_speeds.is_on()) {
      turn_back(block);
    }
    grow_younger(block);
  }

  HWY_INLINE void move_by_velocity(Block& block) {
    const Row seconds = block.seconds();
    const Velocities velocities(block);
    const PointRow from = std::exchange(position, own_position());
    const PointRow to = position;
    for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
      to.set(at, from[at] + velocities.travel(at, velocities[at]) * seconds[at]);
    }
  }

  HWY_INLINE void move_towards_last(Block& block, float rewind) {
    // An age that loops does not tell how long a particle has been moving.
    const bool age_loops = block.system.ring == Ring::loop;
    const Row seconds = block.seconds();
    const Row stored_age = age;
    const Floats step = all(block.setting.seconds);
    const PointRow last = block.points(block.layout.last_position);
    const PointRow from = std::exchange(position, own_position());
    const PointRow to = position;
    for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
      const Floats moving = hn::Max(hn::Min(stored_age[at], step), all(tiny));
      const Floats share = age_loops ? all(-rewind) : seconds[at] / moving;
      // One that has not moved yet has no last position.
      const Mask has_moved = stored_age[at] > all(0);
      to.set(at, choose(has_moved, from[at] + (from[at] - last[at]) * share, from[at]));
    }
  }

  HWY_INLINE void turn_back(Block& block) {
    for (std::uint32_t axis = block.system.first_turning_axis(); axis < 3; ++axis) {
      const Row from = std::exchange(rotation[axis], rotation_[axis].row());
      const Row to = rotation[axis];
      for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
        to.set(at, from[at]);
      }
    }
    spin_by_age(block, block.seconds(), rotation);
    if (block.system.spin_speeds.is_on()) {
      spin_by_speed(block, block.seconds(), rotation);
    }
  }

  HWY_INLINE void grow_younger(Block& block) {
    const Row seconds = block.seconds();
    const Row lifetime = block.row(stream::lifetime);
    const Row time = block.replace_curve_time();
    const Row from = std::exchange(age, age_.row());
    const Row to = age;
    for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
      // One that a ring buffer holds at the end of its life no longer ages.
      const Mask ages = from[at] < lifetime[at] * all(1 - 0x1p-21F);
      const Floats then = from[at] + hn::IfThenElseZero(ages, seconds[at]);
      to.set(at, then);
      time.set(at, progress_of(then, lifetime[at]));
    }
  }

  std::array<Scratch, 3> position_;
  std::array<Scratch, 3> rotation_;
  Scratch age_;
};

/// Each particle's velocity in the world, and then its speed.
void fill_world_velocities(const Block& block, const Rows<4>& out) {
  const Velocities velocities(block);
  const Matrix to_world = block.setting.pool_to_world;
  const PointRow direction{out[0], out[1], out[2]};
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    const Points velocity = turn(to_world, velocities.travel(at, velocities[at]));
    direction.set(at, velocity);
    out[3].set(at, hn::Sqrt(dot(velocity, velocity)));
  }
}

/// The box round a box in each lane.
Bounds bounds_of_lanes(const Points& low, const Points& high) {
  const FloatTag tag;
  return {{hn::GetLane(hn::MinOfLanes(tag, low.x)), hn::GetLane(hn::MinOfLanes(tag, low.y)),
           hn::GetLane(hn::MinOfLanes(tag, low.z))},
          {hn::GetLane(hn::MaxOfLanes(tag, high.x)), hn::GetLane(hn::MaxOfLanes(tag, high.y)),
           hn::GetLane(hn::MaxOfLanes(tag, high.z))}};
}

Bounds measure(const Job& job, Reach reach) {
  const Floats largest = all(std::numeric_limits<float>::max());
  Points low{largest, largest, largest};
  Points high = all(Vector3{}) - low;
  for (std::size_t offset = 0; offset < job.count; offset += block_size) {
    Block block(job, offset);
    const Pose pose(block, 0);
    const Sizes sizes(block, Axis::largest);
    std::array<Scratch, 4> velocities;
    Operand speed = uniform(0, velocities[3]);
    if (reach.seconds > 0) {
      fill_world_velocities(block, rows_of(velocities));
      speed = {velocities[3].numbers.data()};
    }
    const Floats size_reach = all(reach.sizes * block.setting.scale);
    for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
      const Mask alive = hn::FirstN(FloatTag(), end - at);
      const Floats radius = hn::Abs(sizes[at]) * size_reach + speed[at] * all(reach.seconds);
      const Points corner{radius, radius, radius};
      const Points least = choose(alive, pose.position[at] - corner, low);
      const Points most = choose(alive, pose.position[at] + corner, high);
      low = {hn::Min(low.x, least.x), hn::Min(low.y, least.y), hn::Min(low.z, least.z)};
      high = {hn::Max(high.x, most.x), hn::Max(high.y, most.y), hn::Max(high.z, most.z)};
    }
  }
  return bounds_of_lanes(low, high);
}
