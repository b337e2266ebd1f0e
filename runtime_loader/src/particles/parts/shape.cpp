#include "particles/parts/shape.h"

#include "math/functions.h"
#include "math/transform.h"
#include "particles/system_compiler.h"

namespace kiln::particles {
namespace {

/// Reduces the written shapes to the few forms that the kernels know.
Shape reduce_shape(content::ParticleShape written) {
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
    default:
      shape.extent = {2 * written.radius(), 0, 0};
      break;
  }
  return shape;
}

}  // namespace

void compile_shape(SystemCompiler& compiler) {
  compiler.system.start_speed = compiler.values.value(compiler.written.start_speed());
  if (const auto shape = compiler.written.shape()) {
    compiler.system.shape = reduce_shape(*shape);
  }
}

bool has_sound_shape(const Program& program, std::uint32_t index) {
  const System& system = program.systems[index];
  return system.shape.form <= Form::box && program.holds(system.start_speed);
}

}  // namespace kiln::particles
