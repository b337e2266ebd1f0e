#include "particles/parts/look.h"

#include "math/functions.h"
#include "particles/system_compiler.h"

namespace kiln::particles {
namespace {

void add_appearance(SystemCompiler& compiler) {
  System& system = compiler.system;
  const content::ParticleSystem written = compiler.written;
  const auto size = written.size_over_lifetime();
  system.size = size ? compiler.values.value(size->size()) : Value{.low = {1}};
  const auto color = written.color_over_lifetime();
  system.color =
      color ? compiler.values.tint(color->color(), system.brightness) : Tint{.low = {1, 1, 1, 1}};
  if (const auto spin = written.rotation_over_lifetime()) {
    system.spin = compiler.values.value(spin->z(), math::radians_per_degree);
  }
  system.set(Feature::spin, !is_zero(system.spin));
  system.set(Feature::drawn, written.renderer().has_value());
}

}  // namespace

void compile_look(SystemCompiler& compiler) {
  System& system = compiler.system;
  const content::ParticleSystem written = compiler.written;
  system.start_size = compiler.values.value(written.start_size());
  system.start_rotation = compiler.values.value(written.start_rotation(), math::radians_per_degree);
  system.start_color = compiler.values.tint(written.start_color(), system.brightness);
  add_appearance(compiler);
}

bool has_sound_look(const Program& program, std::uint32_t index) {
  const System& system = program.systems[index];
  return program.holds(system.start_size, system.start_rotation, system.start_color, system.spin,
                       system.size, system.color);
}

}  // namespace kiln::particles
