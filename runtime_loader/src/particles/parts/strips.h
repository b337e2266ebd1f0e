// The part of a system that draws trails, ribbons and beams.
#pragma once

#include "particles/tables.h"

namespace kiln::particles {

inline constexpr std::uint32_t max_ribbons = 1024;
inline constexpr std::uint32_t max_beam_segments = 1024;
/// The most points in an effect's trail pool, and in all the beams of one system.
inline constexpr std::uint32_t max_strip_points = 16'000'000;
/// A trail gains points no faster than this, which bounds their number in slow motion too.
inline constexpr double least_point_interval = 1.0 / 64;

enum class StripTexture : std::uint32_t { stretch, tile, per_strip, per_segment };

/// How a strip changes from its head to its tail.
struct StripStyle {
  StripTexture texture = StripTexture::stretch;
  float brightness = 1;
  float widest = 0;  ///< No less than `width` ever is.
  Value width;
  Tint color;
};

enum class TrailKind : std::uint32_t { none, per_particle, ribbon };

struct TrailSettings {
  TrailKind kind = TrailKind::none;
  float ratio = 0;
  float min_distance = 0;
  Value lifetime;
  Flag world_space = 0;
  Flag jumps_with_emitter = 0;  ///< A teleport would stretch it, and so breaks it.
  Flag lingers = 0;
  Flag size_affects_lifetime = 0;
  Flag size_affects_width = 0;
  Flag inherits_color = 0;
  std::uint32_t most_trails = 0;  ///< That the system can have at once.
  std::uint32_t most_points = 0;  ///< In one trail.
  std::uint32_t ribbons = 1;
  Flag joins_emitter = 0;
  Flag orders_by_id = 0;  ///< Ages pause or loop, so they do not tell the order of birth.
  Tint color_over_lifetime;
  StripStyle style;
};

struct BeamSettings {
  std::uint32_t segments = 0;  ///< 0 for a system that is no beam.
  Flag drawn = 0;
  Vector3 source;
  Vector3 end;
  Value jitter;
  float most_jitter = 0;
  float jitter_rate = 0;
  float texture_speed = 0;
  StripStyle style;
};

struct StripsPart {
  TrailSettings trails;
  BeamSettings beam;

  bool has_strips() const { return trails.kind != TrailKind::none || beam.segments > 0; }
};

class SystemCompiler;
struct Program;

void compile_strips(SystemCompiler& compiler);
/// Whether this part of system `index`, which may be hostile, is safe to run.
bool has_sound_strips(const Program& program, std::uint32_t index);

}  // namespace kiln::particles
