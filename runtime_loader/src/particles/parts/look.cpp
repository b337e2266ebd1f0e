#include "particles/parts/look.h"

#include "math/functions.h"
#include "particles/system_compiler.h"

namespace kiln::particles {
namespace {

/// A range that is narrower than this, in metres a second, is a step.
constexpr float narrowest_range = 1e-6F;

SpeedRange speed_range(SystemCompiler& compiler, Vector2 range, const Place& place) {
  if (range.x > range.y) {
    compiler.report(Problem::Kind::invalid, place,
                    failure(ErrorCode::invalid_argument,
                            "%s runs from %g down to %g; write the lower speed first",
                            Quoted(place.field).text, double{range.x}, double{range.y}));
  }
  return {range.x, 1 / std::max(range.y - range.x, narrowest_range)};
}

Axes one_size(Value value) {
  return {0, {value}};
}

template <class Module>
Axes size_factors(ValueCompiler& values, Module module) {
  if (!module.separate_axes()) {
    return one_size(values.value(module.size()));
  }
  return {1, {values.value(module.x()), values.value(module.y()), values.value(module.z())}};
}

Value radians(ValueCompiler& values, content::ParticleValue degrees) {
  return values.value(degrees, math::radians_per_degree);
}

template <class Module>
Angles spin_rates(ValueCompiler& values, Module module) {
  if (!module.separate_axes()) {
    return {Value{}, Value{}, radians(values, module.z())};
  }
  return {radians(values, module.x()), radians(values, module.y()), radians(values, module.z())};
}

void add_size(SystemCompiler& compiler) {
  System& system = compiler.system;
  ValueCompiler& values = compiler.values;
  const content::ParticleSystem written = compiler.written;
  if (written.start_size_3d()) {
    system.start_size = {
        1,
        {values.value(written.start_size_x()), values.value(written.start_size_y()),
         values.value(written.start_size_z())}};
  } else {
    system.start_size = one_size(values.value(written.start_size()));
  }
  const auto size = written.size_over_lifetime();
  system.size = size ? size_factors(values, *size) : one_size({.low = {1}});
  if (const auto module = written.size_by_speed()) {
    system.size_by_speed = size_factors(values, *module);
    system.size_speeds =
        speed_range(compiler, module->range(), {.module = "SizeBySpeed", .field = "Range"});
  }
}

void add_color(SystemCompiler& compiler) {
  System& system = compiler.system;
  ValueCompiler& values = compiler.values;
  const content::ParticleSystem written = compiler.written;
  system.start_color = values.tint(written.start_color(), system.brightness);
  const auto color = written.color_over_lifetime();
  system.color = color ? values.tint(color->color(), system.brightness) : Tint{.low = {1, 1, 1, 1}};
  if (const auto module = written.color_by_speed()) {
    system.color_by_speed = values.tint(module->color(), system.brightness);
    system.color_speeds =
        speed_range(compiler, module->range(), {.module = "ColorBySpeed", .field = "Range"});
  }
}

void add_rotation(SystemCompiler& compiler) {
  System& system = compiler.system;
  ValueCompiler& values = compiler.values;
  const content::ParticleSystem written = compiler.written;
  if (written.start_rotation_3d()) {
    system.start_rotation = {radians(values, written.start_rotation_x()),
                             radians(values, written.start_rotation_y()),
                             radians(values, written.start_rotation_z())};
  } else {
    system.start_rotation[2] = radians(values, written.start_rotation());
  }
  if (const auto module = written.rotation_over_lifetime()) {
    system.spin = spin_rates(values, *module);
  }
  if (const auto module = written.rotation_by_speed()) {
    system.spin_by_speed = spin_rates(values, *module);
    system.spin_speeds =
        speed_range(compiler, module->range(), {.module = "RotationBySpeed", .field = "Range"});
  }
  for (const Angles& angles : {system.start_rotation, system.spin, system.spin_by_speed}) {
    system.tilts |= is_zero(angles[0]) && is_zero(angles[1]) ? 0 : 1;
  }
  system.flip_rotation = written.flip_rotation();
  system.set(Feature::spin, !std::ranges::all_of(system.spin, is_zero));
}

void choose_sheet_row(SystemCompiler& compiler, content::ParticleTextureSheet module) {
  Sheet& sheet = compiler.system.sheet;
  if (module.row_mode() == content::ParticleSheetRow::random) {
    sheet.row = Sheet::Row::random;
  } else if (module.row_mode() == content::ParticleSheetRow::mesh_index) {
    sheet.row = Sheet::Row::mesh;
  } else if (module.row_index() < sheet.rows) {
    sheet.fixed_row = module.row_index();
  } else {
    compiler.report(Problem::Kind::invalid,
                    {.module = "TextureSheetAnimation", .field = "RowIndex"},
                    failure(ErrorCode::invalid_argument,
                            "`RowIndex` is %u, but `NumTilesY` gives only the rows 0 to %u",
                            module.row_index(), sheet.rows - 1));
  }
}

void add_sheet(SystemCompiler& compiler, content::ParticleTextureSheet module) {
  Sheet& sheet = compiler.system.sheet;
  const bool one_row = module.animation() == content::ParticleSheetAnimation::single_row;
  sheet.frames = module.num_tiles_x() * (one_row ? 1 : module.num_tiles_y());
  sheet.rows = one_row ? module.num_tiles_y() : 1;
  if (one_row) {
    choose_sheet_row(compiler, module);
  }
  sheet.start_frame = compiler.values.value(module.start_frame());
  if (module.time_mode() == content::ParticleSheetTime::speed) {
    sheet.time = Sheet::Time::speed;
    sheet.speeds = speed_range(compiler, module.speed_range(),
                               {.module = "TextureSheetAnimation", .field = "SpeedRange"});
  } else if (module.time_mode() == content::ParticleSheetTime::fps) {
    sheet.time = Sheet::Time::age;
    sheet.rate = module.fps();
  } else {
    sheet.rate = module.cycle_count();
    sheet.place = compiler.values.value(module.frame_over_time());
  }
}

Custom custom_numbers(ValueCompiler& values, std::optional<content::ParticleCustom> written) {
  Custom custom;
  if (const auto color = written ? written->color() : std::nullopt) {
    custom.kind = Custom::Kind::color;
    custom.color = values.tint(*color, custom.brightness);
  } else if (const auto vector = written ? written->vector() : std::nullopt) {
    custom.kind = Custom::Kind::vector;
    custom.vector = {values.value(vector->x()), values.value(vector->y()),
                     values.value(vector->z()), values.value(vector->w())};
  }
  return custom;
}

void add_renderer(SystemCompiler& compiler, content::ParticleRenderer renderer) {
  System& system = compiler.system;
  system.set(Feature::drawn, renderer.render_mode() != content::ParticleRenderMode::none);
  system.flip = renderer.flip();
  if (renderer.render_mode() != content::ParticleRenderMode::mesh) {
    return;
  }
  const std::uint32_t count = renderer.meshes().size();
  if (count == 0) {
    compiler.report(Problem::Kind::invalid, {.module = "Renderer", .field = "RenderMode"},
                    failure(ErrorCode::invalid_argument,
                            "`RenderMode: Mesh` needs at least one model in `Meshes`"));
  } else if (count > max_meshes) {
    compiler.report(Problem::Kind::limit, {.module = "Renderer", .list = "Meshes"},
                    failure(ErrorCode::limit_exceeded, "`Meshes` has %u entries; the limit is %u",
                            count, max_meshes));
  }
  system.meshes = std::min(count, max_meshes);
}

template <std::size_t Count>
bool holds_all(const Program& program, const std::array<Value, Count>& values) {
  return std::ranges::all_of(values, [&](const Value& value) { return program.holds(value); });
}

}  // namespace

void compile_look(SystemCompiler& compiler) {
  const content::ParticleSystem written = compiler.written;
  add_size(compiler);
  add_color(compiler);
  add_rotation(compiler);
  if (const auto module = written.texture_sheet_animation()) {
    add_sheet(compiler, *module);
  }
  if (const auto module = written.custom_data()) {
    compiler.system.custom = {custom_numbers(compiler.values, module->custom1()),
                              custom_numbers(compiler.values, module->custom2())};
  }
  if (const auto renderer = written.renderer()) {
    add_renderer(compiler, *renderer);
  }
}

bool has_sound_look(const Program& program, std::uint32_t index) {
  const System& system = program.systems[index];
  const auto sound_custom = [&](const Custom& custom) {
    return program.holds(custom.color) && holds_all(program, custom.vector);
  };
  const auto sound_axes = [&](const std::array<Value, 3>* values) {
    return holds_all(program, *values);
  };
  return program.holds(system.start_color, system.color, system.color_by_speed, system.sheet.place,
                       system.sheet.start_frame) &&
         std::ranges::all_of(std::array{&system.start_size.values, &system.size.values,
                                        &system.size_by_speed.values, &system.start_rotation,
                                        &system.spin, &system.spin_by_speed},
                             sound_axes) &&
         std::ranges::all_of(system.custom, sound_custom) && system.meshes <= max_meshes &&
         system.sheet.frames <= max_tiles_across * max_tiles_across &&
         system.sheet.rows <= max_tiles_across;
}

}  // namespace kiln::particles
