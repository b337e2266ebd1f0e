// Where in its shape a particle is born, and which way it leaves. Sampling is even by area or
// volume.

struct Ray {
  Points origin;
  Points direction;  ///< Of any length.
};

/// The sine of an angle within a quarter turn of zero, good to 1e-7.
HWY_INLINE Floats quarter_sine(Floats turns) {
  const Floats x = turns * all(6.2831853F);
  const Floats square = x * x;
  Floats sum = all(-1.0F / 39916800);
  for (const float term : {1.0F / 362880, -1.0F / 5040, 1.0F / 120, -1.0F / 6, 1.0F}) {
    sum = sum * square + all(term);
  }
  return sum * x;
}

/// The unit vector that is from 0 to 1 turn about +Y from +X.
HWY_INLINE Points around(Floats turns) {
  const Floats from_half = turns - all(0.5F);
  const Floats from_quarter = hn::Abs(from_half) - all(0.25F);
  const Floats sine = quarter_sine(all(0.25F) - hn::Abs(from_quarter));
  return {quarter_sine(from_quarter), all(0),
          hn::IfThenElse(from_half < all(0), all(0) - sine, sine)};
}

/// Of a number from 0 to 1, by Newton's method from its power 5/16.
HWY_INLINE Floats cube_root(Floats number) {
  number = hn::Max(number, all(1e-9F));
  const Floats fourth_root = hn::Sqrt(hn::Sqrt(number));
  Floats root = fourth_root * hn::Sqrt(hn::Sqrt(fourth_root));
  for (int round = 0; round < 4; ++round) {
    root = (root + root + number / (root * root)) * all(1.0F / 3);
  }
  return root;
}

HWY_INLINE Ray sample_shape(const Shape& shape, Floats seeds) {
  const Points up = all(Vector3{0, 1, 0});
  if (shape.form == Form::point) {
    return {all(Vector3{}), up};
  }
  const Points share{chances(seeds, Purpose::shape_around), chances(seeds, Purpose::shape_across),
                     chances(seeds, Purpose::shape_along)};
  if (shape.form == Form::box) {
    const Points centred = share - all(Vector3{0.5F, 0.5F, 0.5F});
    const Points extent = all(shape.extent);
    return {{centred.x * extent.x, centred.y * extent.y, centred.z * extent.z}, up};
  }
  const Points outward = around(share.x * all(shape.arc));
  const Floats enclosed = mix(all(shape.hollow), all(1), share.y);
  if (shape.form == Form::sphere) {
    const Floats height = mix(all(shape.lowest), all(1), share.z);
    const Points direction = outward * hn::Sqrt(all(1) - height * height) + up * height;
    return {direction * (cube_root(enclosed) * all(shape.radius)), direction};
  }
  const Points on_disc = outward * hn::Sqrt(enclosed);
  if (shape.form == Form::circle) {
    return {on_disc * all(shape.radius), outward};
  }
  const Points direction = on_disc * all(shape.sine) + up * all(shape.cosine);
  const Points base = on_disc * all(shape.radius);
  if (shape.length == 0) {
    return {base, direction};
  }
  return {base + unit(direction) * (share.z * all(shape.length)), direction};
}

/// Moves each particle from its emitter to its place in the shape, and sends it off.
void launch(Block& block) {
  const Shape& shape = block.system.shape;
  const Matrix to_pool = block.setting.system_to_pool;
  Scratch scratch;
  const Operand speed = evaluate(block, block.system.start_speed, Purpose::start_speed, scratch);
  const Row seeds = block.row(stream::seed);
  const PointRow position = block.points(stream::position);
  const PointRow velocity = block.points(stream::velocity);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    const Ray ray = sample_shape(shape, seeds[at]);
    const Points offset = turn(shape.matrix, ray.origin) + all(shape.matrix.origin);
    position.set(at, position[at] + turn(block.setting.shape_to_pool, offset));
    velocity.set(at, turn(to_pool, unit(turn(shape.heading, ray.direction)) * speed[at]));
  }
}
