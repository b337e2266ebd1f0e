#include "particles/shape_compiler.h"

#include "math/functions.h"
#include "math/transform.h"

namespace kiln::particles {

Shape compile_shape(content::ParticleShape written) {
  const float inner = 1 - written.radius_thickness();
  const math::SineCosine angle = math::sine_cosine_degrees(written.angle());
  const Quaternion rotation = from_euler_degrees(written.rotation());
  const Vector3 scale = written.scale();
  // A shape that is flattened along an axis still emits along it.
  const auto stretch = [](float factor) { return factor == 0 ? 1 : factor; };
  Shape shape{
      .form = Form::box,
      .radius = written.radius(),
      .hollow = inner * inner,
      .arc = written.arc() / 360,
      .sine = static_cast<float>(angle.sine),
      .cosine = static_cast<float>(angle.cosine),
      .matrix = to_matrix({written.position(), rotation, scale}),
      .heading = to_matrix({{}, rotation, {stretch(scale.x), stretch(scale.y), stretch(scale.z)}})};
  using enum content::ParticleShapeType;
  switch (written.type()) {
    case cone:
    case cone_volume:
      shape.form = Form::cone;
      shape.length = written.type() == cone ? 0 : written.length();
      break;
    case sphere:
    case hemisphere:
      shape.form = Form::sphere;
      shape.hollow *= inner;
      shape.lowest = written.type() == sphere ? -1 : 0;
      break;
    case circle:
      shape.form = Form::circle;
      break;
    case box:
      shape.extent = {1, 1, 1};
      break;
    case rectangle:
      shape.extent = {1, 0, 1};
      break;
    case single_sided_edge:
      shape.extent = {2 * written.radius(), 0, 0};
      break;
  }
  return shape;
}

}  // namespace kiln::particles
