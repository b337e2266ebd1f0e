#include "particles/parts/shape.h"

#include "math/functions.h"
#include "math/transform.h"
#include "particles/system_compiler.h"

namespace kiln::particles {
namespace {

/// A cone's side is at most ten times its height, or a flat one would have no end.
constexpr float least_cosine = 0.1F;
/// A wall of no thickness is weighed as if it had this much, in metres. Weighing by volume then
/// also weighs faces by area and edges by length.
constexpr double thinnest_wall = 1e-12;

/// Which stretch of an axis a slab takes.
enum class Band : std::uint8_t { whole, wall, hollow };
using Cut = std::array<std::array<Band, 3>, 3>;

/// A shell is within the wall along some axis, and an edge along two. No two slabs overlap.
constexpr Cut shell_cut{{{Band::wall, Band::whole, Band::whole},
                         {Band::hollow, Band::wall, Band::whole},
                         {Band::hollow, Band::hollow, Band::wall}}};
constexpr Cut edge_cut{{{Band::wall, Band::wall, Band::whole},
                        {Band::wall, Band::hollow, Band::wall},
                        {Band::hollow, Band::wall, Band::wall}}};

std::array<Slab, 3> cut_frame(const Cut& cut, Vector3 thickness, Vector3 scale) {
  std::array<Slab, 3> slabs;
  std::array<double, 4> totals{};
  for (std::size_t index = 0; index < slabs.size(); ++index) {
    double volume = 1;
    const Band* band = cut[index].data();
    for (const auto axis : {&Vector3::x, &Vector3::y, &Vector3::z}) {
      const double size = std::max<double>(std::abs(scale.*axis), thinnest_wall);
      const double wall = std::max<double>(thickness.*axis, thinnest_wall / size);
      const float boundary = (1 - thickness.*axis) / 2;
      slabs[index].inner.*axis = *band == Band::wall ? boundary : 0;
      slabs[index].outer.*axis = *band == Band::hollow ? boundary : 0.5F;
      volume *= *band == Band::whole ? 1 : *band == Band::wall ? wall : 1 - wall;
      ++band;
    }
    totals[index + 1] = totals[index] + volume;
  }
  for (std::size_t index = 0; index < slabs.size(); ++index) {
    slabs[index].before = static_cast<float>(totals[index] / totals.back());
  }
  return slabs;
}

/// Reduces the written shapes to the few forms that the kernels know.
void choose_form(content::ParticleShape written, Shape& shape) {
  using enum content::ParticleShapeType;
  const content::ParticleShapeType type = written.type();
  switch (type) {
    case cone:
    case cone_volume:
      shape.form = Form::cone;
      shape.slant = type == cone ? 0 : written.length() / std::max(shape.cosine, least_cosine);
      break;
    case sphere:
    case hemisphere:
      shape.form = Form::sphere;
      shape.hollow *= 1 - written.radius_thickness();
      shape.lowest = type == sphere ? -1 : 0;
      break;
    case circle:
      shape.form = Form::circle;
      break;
    case donut:
      shape.form = Form::donut;
      shape.tube = written.donut_radius();
      break;
    case box:
    case rectangle:
      shape.form = Form::box;
      shape.extent = {1, type == box ? 1.0F : 0.0F, 1};
      break;
    case box_shell:
    case box_edge:
      shape.form = Form::frame;
      shape.slabs = cut_frame(type == box_shell ? shell_cut : edge_cut, written.box_thickness(),
                              written.scale());
      break;
    case single_sided_edge:
      shape.form = Form::edge;
      shape.arc.turns = 0;  // Its ends do not meet.
      break;
    case mesh:
    case skinned_mesh:
      shape.form = Form::mesh;
      shape.normal_offset = written.normal_offset();
      break;
  }
}

/// A shape that is flattened along an axis still emits along it. Normals stretch inversely.
Vector3 heading_scale(Form form, Vector3 scale) {
  const auto stretch = [&](float factor) {
    return std::abs(factor) < 1e-9F ? 1 : form == Form::mesh ? 1 / factor : factor;
  };
  return {stretch(scale.x), stretch(scale.y), stretch(scale.z)};
}

Shape reduce_shape(content::ParticleShape written, ValueCompiler& values) {
  const float inner = 1 - written.radius_thickness();
  const math::SineCosine angle = math::sine_cosine_degrees(written.angle());
  const Quaternion rotation = from_euler_degrees(written.rotation());
  Shape shape{.radius = written.radius(),
              .hollow = inner * inner,
              .sine = static_cast<float>(angle.sine),
              .cosine = static_cast<float>(angle.cosine),
              .arc = {written.arc() / 360, static_cast<ArcMode>(written.arc_mode()),
                      written.arc_spread(), values.value(written.arc_speed())},
              .matrix = to_matrix({written.position(), rotation, written.scale()}),
              .random_direction = written.random_direction_amount(),
              .spherical_direction = written.spherical_direction_amount(),
              .random_position = written.random_position_amount(),
              .aligns = written.align_to_direction()};
  choose_form(written, shape);
  shape.heading = to_matrix({{}, rotation, heading_scale(shape.form, written.scale())});
  return shape;
}

}  // namespace

void compile_shape(SystemCompiler& compiler) {
  compiler.system.start_speed = compiler.values.value(compiler.written.start_speed());
  const auto written = compiler.written.shape();
  if (!written) {
    return;
  }
  compiler.system.shape = reduce_shape(*written, compiler.values);
  compiler.system.tilts |= compiler.system.shape.aligns;
  if (compiler.system.shape.form == Form::mesh && !written->mesh()) {
    compiler.report(Problem::Kind::invalid, {.module = "Shape", .field = "Type"},
                    failure(ErrorCode::invalid_argument,
                            "a shape of this type needs `Mesh`, the model that emits"));
  }
}

bool has_sound_shape(const Program& program, std::uint32_t index) {
  const System& system = program.systems[index];
  return system.shape.form <= Form::mesh && system.shape.arc.mode <= ArcMode::burst_spread &&
         program.holds(system.start_speed, system.shape.arc.speed);
}

}  // namespace kiln::particles
