#include "preview/painter.h"

#include "math/transform.h"
#include "preview/colors.h"

namespace kiln::preview {
namespace {

constexpr Surface shadow_surface{.kind = Surface::Kind::shadow, .color = Lanes{0, 0, 0, 0.45F}};
constexpr Surface pale_ground{
    .kind = Surface::Kind::ground, .color = Lanes{0.8F, 0.88F, 1, 0.045F}, .is_lit = true};
constexpr Surface dark_ground{
    .kind = Surface::Kind::ground, .color = Lanes{0, 0, 0, 0.25F}, .is_lit = true};

Lighting lighting_of(const Frame& frame, const Camera& camera) {
  Lighting lighting{camera.eye()};
  for (const ParticleLight& light : frame.particles.lights) {
    const Light color = with_alpha(light_of(light.color) * light.intensity, 0);
    if (brightest(color) * light.range > 0) {
      lighting.lights.push_back({light.position, light.range, color});
    }
  }
  std::ranges::stable_sort(lighting.lights, std::greater(), [](const PointLight& light) {
    return brightest(light.light) * light.range;
  });
  lighting.lights.resize(std::min(lighting.lights.size(), max_lights));
  return lighting;
}

Vector3 middle_of(const MeshDraw& draw) {
  const content::ModelBounds box = draw.baked.meshes()[draw.mesh].bounds();
  const Matrix matrix = draw.joints.empty() ? draw.transform : draw.transform * draw.joints.front();
  return transform_point(matrix, (box.min() + box.max()) / 2);
}

Vector3 middle_of(const TextDraw& text) {
  return text.transform.origin;
}

template <class Draw>
void add_far_to_near(std::span<const Draw> draws, const Camera& camera, Shapes& shapes) {
  std::vector<std::pair<float, const Draw*>> order;
  for (const Draw& draw : draws) {
    order.emplace_back(-within(length(middle_of(draw) - camera.eye()), 0, 1e30F), &draw);
  }
  std::ranges::sort(order);
  for (const auto& entry : order) {
    shapes.add(*entry.second);
  }
}

/// Strips go before the particles of the same sorting order, so a head shows over its trail.
void add_effects(const ParticleDrawList& particles, Shapes& shapes) {
  auto strip = particles.strips.batches.begin();
  const auto add_strips_up_to = [&](std::int32_t order) {
    for (; strip != particles.strips.batches.end() && strip->sorting_order <= order; ++strip) {
      shapes.add(*strip);
    }
  };
  for (const ParticleBatch& batch : particles.batches) {
    add_strips_up_to(batch.style.sorting_order);
    shapes.add(batch);
  }
  add_strips_up_to(INT32_MAX);
}

void draw_ground(const Ground& ground, const Surface& surface, Canvas& canvas) {
  const auto corner = [&](float x, float z) {
    const Vector3 place{ground.middle.x + x * ground.radius, 0,
                        ground.middle.z + z * ground.radius};
    return Vertex{.position = lanes_of(place),
                  .uv = Lanes{place.x / ground.step, place.z / ground.step, x, z}};
  };
  const std::array corners{corner(-1, 1), corner(1, 1), corner(1, -1), corner(-1, -1)};
  canvas.draw({corners, quad_indices}, surface);
}

/// Flattens each solid mesh on to the ground, along the sun's rays.
void draw_shadows(const Frame& frame, const Camera& camera, Assets& assets, Canvas& canvas) {
  const Lanes slant = lanes_of(to_sun() / to_sun().y);
  std::vector<Vertex> flat;
  const auto flatten = [&](const Geometry& geometry, const Surface& /*surface*/) {
    flat.clear();
    for (const Vertex& vertex : geometry.vertices) {
      flat.push_back({vertex.position - slant * std::max(vertex.position[1], 0.0F)});
      flat.back().position[1] = 0;
    }
    canvas.draw({flat, geometry.indices}, shadow_surface);
  };
  Shapes shapes(assets, camera.viewpoint(), Shapes::Wanted::solid, flatten);
  for (const MeshDraw& draw : frame.meshes) {
    shapes.add(draw);
  }
}

}  // namespace

Image paint_frame(const Frame& frame, const Camera& camera, const Scenery& scenery, Assets& assets,
                  Canvas& canvas) {
  const auto draw_lists = [&](Shapes::Wanted wanted) {
    Shapes shapes(assets, camera.viewpoint(), wanted,
                  std::bind_front(&Canvas::draw, std::ref(canvas)));
    add_far_to_near(frame.meshes, camera, shapes);
    add_far_to_near(frame.texts, camera, shapes);
    add_effects(frame.particles, shapes);
  };
  return canvas.render(camera, scenery.background, lighting_of(frame, camera), [&] {
    draw_lists(Shapes::Wanted::solid);
    if (scenery.ground) {
      draw_ground(*scenery.ground, is_dark(scenery.background) ? pale_ground : dark_ground, canvas);
      draw_shadows(frame, camera, assets, canvas);
    }
    draw_lists(Shapes::Wanted::blended);
  });
}

}  // namespace kiln::preview
