// Where in its shape a particle is born, which way it leaves, and which way it faces.

/// The share of the way along the arc or edge.
HWY_INLINE Floats place_on_arc(const Block& block, std::size_t at, Floats seeds) {
  Floats place = chances(seeds, Purpose::shape_around);
  Floats margin = all(0);
  if (block.layout.arc_place != 0) {
    const Floats noted = block.row(block.layout.arc_place)[at];
    place = hn::IfThenElse(noted < all(0), place, noted);
    // A place that was meant to be a multiple of the spread may have been rounded down.
    margin = hn::IfThenZeroElse(noted < all(0), all(1e-3F));
  }
  const float spread = block.system.shape.arc.spread;
  return spread > 1e-6F ? hn::Floor(place / all(spread) + margin) * all(spread) : place;
}

HWY_INLINE Ray sample_shape(const Block& block, std::size_t at, Floats seeds) {
  const Shape& shape = block.system.shape;
  if (shape.form == Form::point) {
    return {all(Vector3{}), upwards()};
  }
  if (block.setting.shape_mesh != nullptr) {
    return on_mesh(block.setting, seeds);
  }
  const Points share{place_on_arc(block, at, seeds), chances(seeds, Purpose::shape_across),
                     chances(seeds, Purpose::shape_along)};
  return in_form(shape, share, seeds);
}

HWY_INLINE Points any_direction(Floats seeds, Purpose bearing, Purpose height) {
  return on_sphere(around(chances(seeds, bearing)), chances(seeds, height) * all(2) - all(1));
}

/// A unit vector some way from one to another; the first, where that has no direction.
HWY_INLINE Points blend_directions(Points from, Points to, float share) {
  const Points blend = from + (to - from) * all(share);
  return choose(dot(blend, blend) > all(1e-12F), unit(blend), from);
}

/// Applies the normal offset and the randomising to a ray from the shape's centre.
HWY_INLINE Ray disturb(const Shape& shape, Ray ray, Floats seeds) {
  ray.origin = ray.origin + ray.direction * all(shape.normal_offset);
  if (shape.random_direction != 0) {
    const Points any = any_direction(seeds, Purpose::direction_around, Purpose::direction_height);
    ray.direction = blend_directions(ray.direction, any, shape.random_direction);
  }
  if (shape.spherical_direction != 0) {
    ray.direction = blend_directions(ray.direction, unit(ray.origin), shape.spherical_direction);
  }
  if (shape.random_position != 0) {
    const Floats distance = cube_root(chances(seeds, Purpose::jitter_distance));
    ray.origin = ray.origin + any_direction(seeds, Purpose::jitter_around, Purpose::jitter_height) *
                                  (distance * all(shape.random_position));
  }
  return ray;
}

/// A ray for each particle, in the system's space.
struct RayRow {
  PointRow origins;
  PointRow directions;

  /// Six rows that lie `stride` apart.
  HWY_INLINE RayRow(float* first, std::size_t stride)
      : origins{{first}, {first + stride}, {first + 2 * stride}},
        directions{{first + 3 * stride}, {first + 4 * stride}, {first + 5 * stride}} {}
};

/// Casts the rays of `count` particles, from the block's first, into rows `stride` apart.
HWY_NOINLINE void cast_rays(const Block& block, std::uint32_t first_id, std::size_t count,
                            float* rows, std::size_t stride) {
  const Shape& shape = block.system.shape;
  const bool disturbed = shape.normal_offset != 0 || shape.random_direction != 0 ||
                         shape.spherical_direction != 0 || shape.random_position != 0;
  const RayRow out(rows, stride);
  for (std::size_t at = 0; at < count; at += lanes) {
    const Floats seeds = seeds_from(block.setting.key, first_id + at);
    Ray ray = sample_shape(block, at, seeds);
    ray = {turn(shape.matrix, ray.origin), unit(turn(shape.heading, ray.direction))};
    if (disturbed) {
      ray = disturb(shape, ray, seeds);
    }
    out.origins.set(at, ray.origin + all(shape.matrix.origin));
    out.directions.set(at, ray.direction);
  }
}

/// The block's rays: from the stock if they are few and depend on their ids alone.
HWY_INLINE RayRow rays_for(const Block& block, std::uint32_t first_id, RayStock& stock,
                           float* scratch) {
  if (block.count > RayStock::size / 2 || block.layout.arc_place != 0 ||
      block.setting.shape_mesh != nullptr) {
    cast_rays(block, first_id, block.count, scratch, block_size);
    return {scratch, block_size};
  }
  if (!stock.holds(first_id, block.count)) {
    cast_rays(block, first_id, RayStock::size, stock.numbers.data(), RayStock::size);
    stock.first_id = first_id;
  }
  return {&stock.numbers[first_id - *stock.first_id], RayStock::size};
}

/// The images of the three axes under a rotation.
struct Basis {
  Points x, y, z;

  HWY_INLINE Points turned(Points a) const { return x * a.x + y * a.y + z * a.z; }
};

/// Of a turn about X, then Y, then Z.
HWY_INLINE Basis basis_of(Points angles) {
  const auto [sx, cx] = sines_cosines(angles.x);
  const auto [sy, cy] = sines_cosines(angles.y);
  const auto [sz, cz] = sines_cosines(angles.z);
  const Points up{all(0) - sz, cz, all(0)};
  const Points forward{cz * sy, sz * sy, cy};
  return {{cz * cy, sz * cy, all(0) - sy}, up * cx + forward * sx, forward * cx - up * sx};
}

/// Undoes `basis_of`. The turn about Z is taken out first, so the rest fits even in gimbal lock.
HWY_INLINE Points angles_of(const Basis& basis) {
  const Floats roll = arc_tangents(basis.x.y, basis.x.x);
  const auto [sine, cosine] = sines_cosines(roll);
  return {
      arc_tangents(sine * basis.z.x - cosine * basis.z.y, cosine * basis.y.y - sine * basis.y.x),
      arc_tangents(all(0) - basis.x.z, cosine * basis.x.x + sine * basis.x.y), roll};
}

/// Turns each particle, after its start rotation, so that +Z is its heading and +X is level.
HWY_NOINLINE void align(const Block& block, PointRow directions) {
  const auto [x, y, z] = rotations_of(block);
  const PointRow rotation{x, y, z};
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    const Points heading = turn(block.setting.system_to_pool, directions[at]);
    const Points forward =
        choose(dot(heading, heading) > all(1e-30F), unit(heading), all(Vector3{0, 0, 1}));
    const Points level = cross(upwards(), forward);
    const Points right =
        choose(dot(level, level) > all(1e-10F), unit(level), all(Vector3{1, 0, 0}));
    const Basis facing{right, cross(forward, right), forward};
    const Basis start = basis_of(rotation[at]);
    rotation.set(
        at, angles_of({facing.turned(start.x), facing.turned(start.y), facing.turned(start.z)}));
  }
}

/// Multiplies each new lifetime by the value for the speed of what emitted the particle.
HWY_NOINLINE void scale_lifetimes(Block& block) {
  const LifetimeBySpeed& module = block.system.lifetime_by_speed;
  const Row speed = block.row(block.layout.source_speed);
  const Floats width = all(std::max(module.fastest - module.slowest, 1e-6F));
  std::array<Scratch, 2> scratch;
  const Row time = scratch[0].row();
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    time.set(at, hn::Min(hn::Max((speed[at] - all(module.slowest)) / width, all(0)), all(1)));
  }
  const Operand factor =
      evaluate(block, module.factor, Purpose::lifetime_by_speed, time, scratch[1]);
  const Row lifetime = block.row(stream::lifetime);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    lifetime.set(at, lifetime[at] * factor[at]);
  }
}

/// Finishes the start values of the modules that move particles.
HWY_INLINE void start_motion(Block& block, PointRow directions) {
  const Layout& layout = block.layout;
  if (block.system.shape.aligns != 0) {
    align(block, directions);
  }
  if (layout.source_speed != 0) {
    scale_lifetimes(block);
  }
  // A first step may read these before it writes them.
  for (std::uint32_t axis = 0; layout.added_velocity != 0 && axis < 3; ++axis) {
    std::fill_n(block.row(layout.added_velocity + axis).at, block.count, 0.0F);
  }
  if (layout.speed_modifier != 0) {
    std::fill_n(block.row(layout.speed_modifier).at, block.count, 1.0F);
  }
  if (layout.noise_size != 0) {
    std::fill_n(block.row(layout.noise_size).at, block.count, 1.0F);
  }
}
