// Births on a mesh. Scalar code fetches each lane's corners, which are then posed and mixed here.

/// A normal turns by the cofactors, so that it survives stretching and mirroring.
HWY_INLINE Ray posed(Ray corner, const Matrix* matrices) {
  const Points x = load_members(matrices, 0).point;
  const Points y = load_members(matrices, 3).point;
  const Points z = load_members(matrices, 6).point;
  const Points along = corner.direction;
  const Points normal = cross(y, z) * along.x + cross(z, x) * along.y + cross(x, y) * along.z;
  const Floats size = hn::Sqrt(dot(normal, normal));
  const Floats scale = hn::IfThenElse(dot(x, cross(y, z)) < all(0), all(-1), all(1)) / size;
  return {x * corner.origin.x + y * corner.origin.y + z * corner.origin.z +
              load_last_point(matrices, 11),
          choose(hn::And(size > all(1e-18F), size < all(1e30F)), normal * scale, upwards())};
}

HWY_NOINLINE Ray on_mesh(const Setting& setting, Floats seeds) {
  const ShapeMesh& mesh = *setting.shape_mesh;
  const std::uint32_t corners = mesh.corner_count();
  if (corners == 0) {
    return {all(Vector3{}), upwards()};
  }
  // All 32 bits choose, since a large mesh has more elements than `chances` could weigh fairly.
  std::array<std::uint32_t, lanes> elements;
  hn::StoreU(bits_of(seeds) * all_words(multiplier(Purpose::shape_piece)), WordTag(),
             elements.data());
  mesh.pick_elements(elements);

  Floats second = corners > 1 ? chances(seeds, Purpose::shape_across) : all(0);
  Floats third = corners > 2 ? chances(seeds, Purpose::shape_along) : all(0);
  const Mask folds = second + third > all(1);  // The other half of the parallelogram.
  second = hn::IfThenElse(folds, all(1) - second, second);
  third = hn::IfThenElse(folds, all(1) - third, third);
  const std::array shares{all(1) - second - third, second, third};

  Ray sum{all(Vector3{}), all(Vector3{})};
  for (std::uint32_t which = 0; which < corners; ++which) {
    Unset<SurfacePoint, lanes> points;
    mesh.copy_corners(elements, which, points.data());
    Ray corner{load_members(points.data(), 0).point, load_last_point(points.data(), 5)};
    if (!mesh.rest_pose().empty()) {
      Unset<Matrix, lanes> matrices;
      mesh.blend_matrices(elements, which, setting.shape_pose, matrices.data());
      corner = posed(corner, matrices.data());
    }
    sum = {sum.origin + corner.origin * shares[which],
           sum.direction + corner.direction * shares[which]};
  }
  return {sum.origin * all(mesh.scale()), sum.direction};
}
