// A point of each form, and the way that a particle leaves it. Sampling is even by volume, area or
// length. `share` is three numbers from 0 to 1, of which the first is the place along the arc.

struct Ray {
  Points origin;
  Points direction;  ///< Of any length.
};

HWY_INLINE Points upwards() {
  return all(Vector3{0, 1, 0});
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

/// The unit vector at a height from -1 to 1, above or below `outward`.
HWY_INLINE Points on_sphere(Points outward, Floats height) {
  return outward * hn::Sqrt(all(1) - height * height) + upwards() * height;
}

/// The share of a cone's length below which lies `share` of its volume, or of its side if it is all
/// hollow. Both are written so that nothing cancels as the cone nears a cylinder.
HWY_INLINE Floats along_cone(const Shape& shape, Floats share) {
  const float widest = shape.radius + shape.slant * shape.sine;
  const Floats base = all(widest > 0 ? shape.radius / widest : 1);
  if (shape.hollow == 1) {
    const Floats width = hn::Sqrt(mix(base * base, all(1), share));
    return share * (all(1) + base) / hn::Max(width + base, all(tiny));
  }
  const Floats width = cube_root(mix(base * base * base, all(1), share));
  return share * (all(1) + base + base * base) / (width * width + width * base + base * base);
}

HWY_INLINE Ray in_cone(const Shape& shape, Points on_disc, Floats share) {
  const Points direction = on_disc * all(shape.sine) + upwards() * all(shape.cosine);
  const Points base = on_disc * all(shape.radius);
  if (shape.slant == 0) {
    return {base, direction};
  }
  return {base + direction * (along_cone(shape, share) * all(shape.slant)), direction};
}

HWY_INLINE Ray in_donut(const Shape& shape, Points outward, Floats enclosed, Floats share,
                        Floats seeds) {
  const Points section = around(share);
  const Floats depth = hn::Sqrt(enclosed) * all(shape.tube);
  // The outer side holds more, so a point stays on its side in proportion to its distance from the
  // axis, and otherwise goes to its mirror image.
  const Floats radius = all(shape.radius);
  const Mask stays =
      chances(seeds, Purpose::shape_piece) * (radius + radius) < radius + section.x * depth;
  const Points direction =
      outward * hn::IfThenElse(stays, section.x, all(0) - section.x) + upwards() * section.z;
  return {outward * radius + direction * depth, direction};
}

HWY_INLINE Points in_frame(const Shape& shape, Points share, Floats seeds) {
  const Floats piece = chances(seeds, Purpose::shape_piece);
  Points inner = all(shape.slabs[0].inner);
  Points outer = all(shape.slabs[0].outer);
  for (const Slab& slab : std::span(shape.slabs).subspan(1)) {
    const Mask reached = piece >= all(slab.before);
    inner = choose(reached, all(slab.inner), inner);
    outer = choose(reached, all(slab.outer), outer);
  }
  const Points sided = share + share - all(Vector3{1, 1, 1});
  return {hn::CopySign(mix(inner.x, outer.x, hn::Abs(sided.x)), sided.x),
          hn::CopySign(mix(inner.y, outer.y, hn::Abs(sided.y)), sided.y),
          hn::CopySign(mix(inner.z, outer.z, hn::Abs(sided.z)), sided.z)};
}

HWY_INLINE Ray in_round_form(const Shape& shape, Points share, Floats seeds) {
  const Points outward = around(share.x * all(shape.arc.turns));
  const Floats enclosed = mix(all(shape.hollow), all(1), share.y);
  if (shape.form == Form::sphere) {
    const Points direction = on_sphere(outward, mix(all(shape.lowest), all(1), share.z));
    return {direction * (cube_root(enclosed) * all(shape.radius)), direction};
  }
  if (shape.form == Form::donut) {
    return in_donut(shape, outward, enclosed, share.z, seeds);
  }
  const Points on_disc = outward * hn::Sqrt(enclosed);
  if (shape.form == Form::circle) {
    return {on_disc * all(shape.radius), outward};
  }
  return in_cone(shape, on_disc, share.z);
}

HWY_INLINE Ray in_form(const Shape& shape, Points share, Floats seeds) {
  switch (shape.form) {
    case Form::cone:
    case Form::sphere:
    case Form::circle:
    case Form::donut:
      return in_round_form(shape, share, seeds);
    case Form::box:
      return {by_axis(share - all(Vector3{0.5F, 0.5F, 0.5F}), all(shape.extent)), upwards()};
    case Form::frame:
      return {in_frame(shape, share, seeds), upwards()};
    case Form::edge:
      return {{(share.x - all(0.5F)) * all(2 * shape.radius), all(0), all(0)}, upwards()};
    case Form::point:
    case Form::mesh:  // One that has geometry is sampled by `on_mesh`.
      break;
  }
  return {all(Vector3{}), upwards()};
}
