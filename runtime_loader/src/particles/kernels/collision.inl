// Collision with planes. All that lies behind a plane is solid, so no speed can carry a particle
// through. One that ends its move inside is taken back to the contact, and goes on from there.

/// What each particle's hit does.
struct Response {
  Operand start_size;
  Operand size_factor;
  Operand bounce;
  Operand dampen;
  Operand lifetime_loss;
};

/// `plane` in the pool's space. A normal turns by the matrix's cofactors, so it survives
/// stretching.
Plane place_plane(const Block& block, const Plane& plane) {
  if (plane.follows_system == 0 || !block.system.has(Feature::world_space)) {
    return plane;
  }
  const Matrix& m = block.setting.to_world;
  const Matrix cofactors{kiln::cross(m.y, m.z), kiln::cross(m.z, m.x), kiln::cross(m.x, m.y)};
  const float mirror = determinant(m) < 0 ? -1 : 1;
  const Vector3 normal = normalized(transform_direction(cofactors, plane.normal), plane.normal);
  return {transform_point(m, plane.point), kiln::operator*(normal, mirror)};
}

/// Takes life from those that hit. One that dies of it is given the age that dates its death to the
/// contact, which was `since` ago.
HWY_INLINE Floats age_after_hit(const Collision& module, Floats age, Floats lifetime, Floats loss,
                                Points velocity, Floats since) {
  const Floats older = age + loss * lifetime;
  const Floats square = dot(velocity, velocity);
  const Mask killed =
      hn::Or(older - since >= lifetime,
             hn::Or(square<all(module.min_kill_speed * module.min_kill_speed), square> all(
                 module.max_kill_speed * module.max_kill_speed)));
  return hn::IfThenElse(killed, lifetime + since, older);
}

void collide_with(Block& block, const Plane plane, const Response response) {
  const Collision module = block.system.collision;
  const float scale = block.setting.scale_in_pool;
  const Floats radius_per_size = all(module.radius_per_size * scale);
  const Points normal = all(plane.normal);
  const Floats level = all(kiln::dot(plane.point, plane.normal));
  const Row seconds = block.seconds();
  const Row age = block.row(stream::age);
  const Row lifetime = block.row(stream::lifetime);
  const PointRow position = block.points(stream::position);
  const PointRow velocity = block.points(stream::velocity);
  const std::uint32_t contacts = block.layout.contact;
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    const Floats radius = response.start_size[at] * response.size_factor[at] * radius_per_size;
    const Floats depth = level + radius - dot(position[at], normal);
    const Mask inside = depth > all(0);
    if (hn::AllFalse(FloatTag(), inside)) {
      continue;
    }
    const Points before = velocity[at];
    const Floats approach = all(0) - dot(before, normal);
    const Floats since = hn::Min(depth / hn::Max(approach, all(tiny)), seconds[at]);
    const Mask hit = hn::And(hn::And(inside, approach > all(0)), age[at] - since < lifetime[at]);
    const Points contact = position[at] - before * since + normal * (depth - approach * since);
    const Points after = (before + normal * (approach * (all(1) + response.bounce[at]))) *
                         (all(1) - response.dampen[at]);
    const Points unhit = choose(inside, position[at] + normal * depth, position[at]);
    position.set(at, choose(hit, contact + after * since, unhit));
    velocity.set(at, choose(hit, after, before));
    const Floats older =
        age_after_hit(module, age[at], lifetime[at], response.lifetime_loss[at], after, since);
    age.set(at, hn::IfThenElse(hit, older, age[at]));
    if (contacts != 0) {
      const PointRow where = block.points(contacts);
      const Row when = block.row(contacts + 3);
      where.set(at, choose(hit, contact, where[at]));
      when.set(at, hn::IfThenElse(hit, since, when[at]));
    }
  }
}

void collide(Block& block) {
  const Collision& module = block.system.collision;
  const Sizes sizes(block, Axis::largest);
  std::array<Scratch, 3> scratch;
  const Response response{
      sizes.start, sizes.factor, evaluate(block, module.bounce, Purpose::bounce, scratch[0]),
      evaluate(block, module.dampen, Purpose::dampen, scratch[1]),
      evaluate(block, module.lifetime_loss, Purpose::lifetime_loss, scratch[2])};
  // The position is reset with the time, or what the slack held would reach the state's hash.
  for (std::uint32_t part = 0; block.layout.contact != 0 && part < 4; ++part) {
    std::fill_n(block.row(block.layout.contact + part).at, block.count, -1.0F);
  }
  for (const Plane& plane : block.program.items(module.planes)) {
    collide_with(block, place_plane(block, plane), response);
  }
}
