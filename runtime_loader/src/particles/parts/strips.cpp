#include "particles/parts/strips.h"

#include <cmath>

#include "particles/system_compiler.h"

namespace kiln::particles {
namespace {

StripTexture texture_of(content::ParticleStripTexture written) {
  switch (written) {
    case content::ParticleStripTexture::tile:
      return StripTexture::tile;
    case content::ParticleStripTexture::distribute_per_segment:
      return StripTexture::per_strip;
    case content::ParticleStripTexture::repeat_per_segment:
      return StripTexture::per_segment;
    default:
      return StripTexture::stretch;
  }
}

StripStyle style_of(SystemCompiler& compiler, content::ParticleStripTexture texture,
                    content::ParticleValue width, content::ParticleColor color) {
  StripStyle style{.texture = texture_of(texture),
                   .widest = static_cast<float>(upper_bound(width)),
                   .width = compiler.values.value(width)};
  style.color = compiler.values.tint(color, style.brightness);
  return style;
}

bool has_ring_buffer(content::ParticleSystem written) {
  return written.ring_buffer_mode() != content::ParticleRingBuffer::disabled;
}

/// Whether `StartLifetime` alone says how long a particle is given.
bool has_plain_lifetime(const SystemCompiler& compiler) {
  const auto multipliers = compiler.written.multipliers();
  bool plain = !compiler.written.lifetime_by_emitter_speed() &&
               !(multipliers && multipliers->start_lifetime());
  for (const auto [name, user] : compiler.effect.systems()) {
    for (const content::ParticleSubEmitter slot : user.sub_emitters()) {
      plain = plain && !(slot.system() == compiler.name &&
                         has_flags(slot.properties(), content::ParticleInherited::lifetime));
    }
  }
  return plain;
}

/// Says how much of the pool the system can use. What cannot be known is left at the limit.
void measure_trails(const SystemCompiler& compiler, content::ParticleTrails written,
                    TrailSettings& trails) {
  const auto capped = [](double count) {
    return static_cast<std::uint32_t>(std::min<double>(std::ceil(count), max_strip_points));
  };
  const content::ParticleSystem system = compiler.written;
  const bool known = has_plain_lifetime(compiler) && !written.size_affects_lifetime();
  const double longest = upper_bound(written.lifetime()) * upper_bound(system.start_lifetime());
  // Besides those of its lifetime, a trail has a point at each end and two that are leaving.
  trails.most_points = known ? capped(longest / least_point_interval + 5) : max_strip_points;

  const auto range = system.start_lifetime().range();
  const double shortest = range ? range->min() : system.start_lifetime().constant().value_or(0);
  const bool ends_early =
      system.collision() || system.trigger() || has_ring_buffer(system) || trails.world_space != 0;
  if (trails.lingers == 0) {
    trails.most_trails = compiler.system.capacity;
  } else if (known && shortest > 0 && !ends_early) {
    trails.most_trails = capped(compiler.system.capacity * (std::ceil(longest / shortest) + 3));
  } else {
    trails.most_trails = max_strip_points;
  }
}

void add_trails(SystemCompiler& compiler, content::ParticleTrails written) {
  TrailSettings& trails = compiler.system.trails;
  trails.size_affects_width = written.size_affects_width() ? 1 : 0;
  trails.inherits_color = written.inherit_particle_color() ? 1 : 0;
  trails.style = style_of(compiler, written.texture_mode(), written.width_over_trail(),
                          written.color_over_trail());
  trails.color_over_lifetime =
      compiler.values.tint(written.color_over_lifetime(), trails.style.brightness);
  const content::ParticleSpace space = compiler.written.simulation_space();
  if (written.mode() == content::ParticleTrailMode::ribbon) {
    trails.kind = TrailKind::ribbon;
    trails.ribbons = written.ribbon_count();
    trails.joins_emitter = written.attach_ribbons_to_transform() ? 1 : 0;
    trails.orders_by_id = has_ring_buffer(compiler.written) ? 1 : 0;
    trails.jumps_with_emitter = space != content::ParticleSpace::local ? 1 : 0;
    return;
  }
  trails.kind = written.ratio() > 0 ? TrailKind::per_particle : TrailKind::none;
  trails.ratio = written.ratio();
  trails.min_distance = written.min_vertex_distance();
  trails.lifetime = compiler.values.value(written.lifetime());
  trails.world_space = written.world_space() && space != content::ParticleSpace::world ? 1 : 0;
  trails.jumps_with_emitter = trails.world_space;
  trails.lingers = written.die_with_particles() || trails.kind == TrailKind::none ? 0 : 1;
  trails.size_affects_lifetime = written.size_affects_lifetime() ? 1 : 0;
  measure_trails(compiler, written, trails);
}

std::uint64_t beam_points(const System& system) {
  return std::uint64_t{system.capacity} * (system.beam.segments + 1);
}

void add_beam(SystemCompiler& compiler, content::ParticleBeam written) {
  System& system = compiler.system;
  system.beam = {.segments = written.segments(),
                 .drawn = system.has(Feature::drawn) ? 1U : 0U,
                 .source = written.source_point(),
                 .end = written.end_point(),
                 .jitter = compiler.values.value(written.jitter()),
                 .most_jitter = static_cast<float>(upper_bound(written.jitter())),
                 .jitter_rate = written.jitter_rate(),
                 .texture_speed = written.texture_speed(),
                 .style = style_of(compiler, written.texture_mode(), written.width_over_length(),
                                   written.color_over_length())};
  // Its particles are drawn as strips instead.
  system.features &= ~(1U << static_cast<std::uint32_t>(Feature::drawn));
  if (beam_points(system) > max_strip_points) {
    compiler.report(Problem::Kind::limit, {.module = "Beam", .field = "Segments"},
                    failure(ErrorCode::limit_exceeded,
                            "%u beams of %u segments have more than %u points; lower "
                            "`MaxParticles` or `Segments`",
                            system.capacity, system.beam.segments, max_strip_points));
  }
}

bool is_sound(const Program& program, const StripStyle& style) {
  return style.texture <= StripTexture::per_segment && program.holds(style.width, style.color);
}

}  // namespace

void compile_strips(SystemCompiler& compiler) {
  const auto renderer = compiler.written.renderer();
  if (const auto trails = compiler.written.trails();
      trails && renderer && renderer->trail_material()) {
    add_trails(compiler, *trails);
  }
  if (const auto beam = compiler.written.beam()) {
    add_beam(compiler, *beam);
  }
}

bool has_sound_strips(const Program& program, std::uint32_t index) {
  const System& system = program.systems[index];
  const TrailSettings& trails = system.trails;
  const BeamSettings& beam = system.beam;
  return trails.kind <= TrailKind::ribbon && trails.ribbons >= 1 && trails.ribbons <= max_ribbons &&
         trails.most_trails <= max_strip_points && trails.most_points <= max_strip_points &&
         beam.segments <= max_beam_segments && beam_points(system) <= max_strip_points &&
         (beam.drawn == 0 || beam.segments > 0) &&
         (trails.lingers == 0 || trails.kind == TrailKind::per_particle) &&
         program.holds(trails.lifetime, trails.color_over_lifetime, beam.jitter) &&
         is_sound(program, trails.style) && is_sound(program, beam.style);
}

}  // namespace kiln::particles
