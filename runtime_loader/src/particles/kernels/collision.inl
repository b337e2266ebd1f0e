// Collision, with planes or with the game's physics. A particle that hits is taken back to the
// contact, bounces, and goes on from there for the rest of its step.

/// How often in a step a particle may go on after a hit. After the last it waits at the contact.
constexpr int max_rounds = 4;

/// What each particle's hit does.
struct Response {
  Operand bounce;
  Operand dampen;
  Operand lifetime_loss;
};

/// Takes life from those that hit. One that dies of it is given the age that dates its death to the
/// contact, which was `since` ago.
HWY_INLINE Floats age_after_hit(const Collision& module, Floats age, Floats lifetime, Floats loss,
                                Points velocity, Floats since) {
  const Floats older = age + loss * lifetime;
  const Floats square = dot(velocity, velocity);
  const Mask slow = hn::Lt(square, all(module.min_kill_speed * module.min_kill_speed));
  const Mask fast = hn::Gt(square, all(module.max_kill_speed * module.max_kill_speed));
  const Mask killed = hn::Or(older - since >= lifetime, hn::Or(slow, fast));
  return hn::IfThenElse(killed, lifetime + since, older);
}

/// Bounces the lanes that `hit` at `contact`, `since` ago, and leaves the others' bits as they are.
HWY_INLINE void rebound(const Block& block, const Response& response, std::size_t at, Mask hit,
                        Points contact, Points normal, Floats since, bool goes_on) {
  const Velocities velocities(block);
  const PointRow stored = block.points(stream::velocity);
  const PointRow position = block.points(stream::position);
  const Row age = block.row(stream::age);
  const Points before = velocities[at];
  const Points after = (before - normal * (dot(before, normal) * (all(1) + response.bounce[at]))) *
                       (all(1) - response.dampen[at]);
  stored.set(at, choose(hit, velocities.stored_part(at, after), stored[at]));
  const Points end = goes_on ? contact + velocities.travel(at, after) * since : contact;
  position.set(at, choose(hit, end, position[at]));
  const Floats older =
      age_after_hit(block.system.collision, age[at], block.row(stream::lifetime)[at],
                    response.lifetime_loss[at], after, since);
  age.set(at, hn::IfThenElse(hit, older, age[at]));
  if (const std::uint32_t contacts = block.layout.contact; contacts != 0) {
    const PointRow where = block.points(contacts);
    const Row when = block.row(contacts + 3);
    where.set(at, choose(hit, contact, where[at]));
    when.set(at, hn::IfThenElse(hit, since, when[at]));
  }
}

/// `plane` in the pool's space.
Plane place_plane(const Block& block, const Plane& plane) {
  if (plane.follows_system == 0) {
    return plane;
  }
  const Matrix& matrix = block.setting.system_to_pool;
  return {transform_point(matrix, plane.point), transform_normal(matrix, plane.normal)};
}

/// Reports the lanes from `at` in which `hits` is not zero.
HWY_NOINLINE void report_hits(Block& block, std::uint32_t number, Vector3 normal, std::size_t at,
                              const Scratch& hits, const PointScratch& points) {
  for (std::size_t lane = 0; lane < std::min(lanes, block.count - at); ++lane) {
    if (hits.numbers[lane] != 0) {
      const auto& [x, y, z] = points.axes;
      report_plane_hit(batch_of(block), at + lane, number,
                       {x.numbers[lane], y.numbers[lane], z.numbers[lane]}, normal);
    }
  }
}

/// The lanes that were alive `since` ago.
HWY_INLINE Mask lived(const Block& block, std::size_t at, Floats since) {
  return block.row(stream::age)[at] - since < block.row(stream::lifetime)[at];
}

/// The depth behind a plane, more than a rounding, from which noise may have carried a particle
/// there. Infinite if it cannot have.
HWY_INLINE float stirred_depth(const System& system, const Plane& plane, int round) {
  const bool stirs =
      round == 0 && system.has(Feature::noise) && !is_zero(system.noise.position_amount);
  return stirs ? 1e-6F * (1 + length(plane.point)) : std::numeric_limits<float>::infinity();
}

/// All that lies behind a plane is solid, so no speed can carry a particle through. Returns whether
/// any was behind it.
bool collide_with_plane(Block& block, std::uint32_t number, const Sizes& sizes,
                        const Response response, int round) {
  const Collision& module = block.system.collision;
  const Plane plane = place_plane(block, block.program.items(module.planes)[number]);
  const Floats radius_per_size = all(module.radius_per_size * block.setting.scale_in_pool);
  const Points normal = all(plane.normal);
  const Floats level = all(kiln::dot(plane.point, plane.normal));
  // What the last round left on the plane may lie behind it by a rounding.
  const Floats shallow = all(round == 0 ? 0 : 1e-4F + 1e-6F * length(plane.point));
  const Floats stirred = all(stirred_depth(block.system, plane, round));
  const Operand start_size = sizes.start;
  const Operand size_factor = sizes.factor;
  const PointRow position = block.points(stream::position);
  const auto radius_at = [&](std::size_t at) KILN_LOOP_BODY {
    return hn::Abs(start_size[at] * size_factor[at]) * radius_per_size;
  };
  const auto depth_at = [&](std::size_t at) KILN_LOOP_BODY {
    return level + radius_at(at) - dot(position[at], normal);
  };
  // Those that touch it are marked first, since a branch on that would often be mispredicted.
  std::array<std::uint64_t, block_size / 64> touching;
  mark_each(block.count, touching.data(),
            [&](std::size_t at) KILN_LOOP_BODY { return depth_at(at) > shallow; });
  return visit_marked(block.count, touching.data(), [&](std::size_t at) KILN_LOOP_BODY {
    const Floats radius = radius_at(at);
    const Floats depth = depth_at(at);
    const Mask inside = depth > shallow;
    const Velocities velocities(block);
    const Points travel = velocities.travel(at, velocities[at]);
    const Floats approach = all(0) - dot(travel, normal);
    const Mask approaches = approach > all(0);
    const Floats behind_for = hn::Min(depth / hn::Max(approach, all(tiny)), block.seconds()[at]);
    // Noise is no part of the velocity, so its hits are dated to the end of the step.
    const Floats since = hn::IfThenElseZero(approaches, behind_for);
    // The newborn may have been born behind it; all others began the step in front.
    const Mask is_old = block.row(stream::age)[at] > block.seconds()[at];
    const Mask enters = hn::Or(approaches, hn::And(depth > stirred, is_old));
    const Mask hit = hn::And(hn::And(inside, enters), lived(block, at, since));
    const Points contact = position[at] - travel * since + normal * (depth - approach * since);
    if (module.sends_messages && !hn::AllFalse(FloatTag(), hit)) {
      Scratch hits;
      PointScratch points;
      hits.row().set(0, hn::IfThenElseZero(hit, all(1)));
      points.rows().set(0, contact - normal * radius);
      report_hits(block, number, plane.normal, at, hits, points);
    }
    // One that died before it got there stays on its line, along which its death is found.
    const Mask lifted = hn::And(inside, lived(block, at, behind_for));
    position.set(at, choose(lifted, position[at] + normal * depth, position[at]));
    // A velocity that already leads away is not turned round.
    const Points mirror = choose(approaches, normal, all(Vector3{}));
    rebound(block, response, at, hit, contact, mirror, since, round < max_rounds);
  });
}

/// A bounce off one plane may end behind another, so several planes take several rounds.
void collide_with_planes(Block& block, const Sizes& sizes, const Response& response) {
  const std::uint32_t count = block.system.collision.planes.count;
  bool again = true;
  for (int round = 0; again && round <= max_rounds; ++round) {
    again = false;
    for (std::uint32_t number = 0; number < count; ++number) {
      again |= collide_with_plane(block, number, sizes, response, round) && count > 1;
    }
  }
}

/// Each round sweeps what is left of each particle's way, so nothing thin is stepped over.
HWY_NOINLINE void collide_with_world(Block& block, const Sizes& sizes, const Response& response) {
  Scratch size;
  Scratch left;
  ZeroedPoints from;
  ZeroedPoints normals;
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    from.row().set(at, block.points(block.layout.path_start)[at]);
    left.row().set(at, hn::Max(block.seconds()[at], all(0)));
  }
  const Batch batch = batch_of(block);
  const Paths paths{sizes_in_world(block, sizes, size), from.rows(), left.row().at, normals.rows()};
  const PointRow position = block.points(stream::position);
  Sweeps sweeps(batch, paths);
  write_spheres(block, from.row(), paths.size, block.system.collision.radius_per_size,
                sweeps.first_spheres());
  for (int round = 0; round <= max_rounds && sweeps.run_round(); ++round) {
    for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
      const Points normal = normals.row()[at];
      const Points contact = from.row()[at];
      const Floats since = left.row()[at];
      if (const Mask hit = dot(normal, normal) > all(0); !hn::AllFalse(FloatTag(), hit)) {
        rebound(block, response, at, hit, contact, normal, since, true);
      }
      if (round == max_rounds) {
        position.set(at, choose(since >= all(0), contact, position[at]));
      }
    }
  }
}

void collide(Block& block) {
  const Collision& module = block.system.collision;
  const Sizes sizes(block, Axis::largest);
  std::array<Scratch, 3> scratch;
  const Response response{
      evaluate(block, module.bounce, Purpose::bounce, scratch[0]),
      evaluate(block, module.dampen, Purpose::dampen, scratch[1]),
      evaluate(block, module.lifetime_loss, Purpose::lifetime_loss, scratch[2])};
  // The position is reset with the time, or what the slack held would reach the state's hash.
  fill_streams(block, block.layout.contact, 4, -1);
  if (module.with_world) {
    collide_with_world(block, sizes, response);
  } else {
    collide_with_planes(block, sizes, response);
  }
}
