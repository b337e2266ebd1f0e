// The part of a system that decides how particles look.
#pragma once

#include <algorithm>

#include "particles/tables.h"

namespace kiln::particles {

inline constexpr std::uint32_t max_meshes = 64;
inline constexpr std::uint32_t max_tiles_across = 1024;

/// A value that the three axes share, or one for each.
struct Axes {
  Flag separate = 0;
  std::array<Value, 3> values{};

  std::uint32_t count() const { return separate != 0 ? 3 : 1; }
  /// Which of the values serves `axis`.
  std::uint32_t index(std::uint32_t axis) const { return separate != 0 ? axis : 0; }
  bool is_constant() const {
    return std::all_of(values.begin(), values.begin() + count(),
                       [](const Value& value) { return value.is_constant(); });
  }
};

/// Turns a speed into the time, from 0 to 1, at which curves are read.
struct SpeedRange {
  float from = 0;
  float scale = 0;  ///< 0 while the module is off.

  bool is_on() const { return scale != 0; }
};

/// About X, Y and Z, in radians or radians a second.
using Angles = std::array<Value, 3>;

struct Sheet {
  enum class Time : std::uint32_t { lifetime, speed, age };
  enum class Row : std::uint32_t { fixed, random, mesh };

  std::uint32_t frames = 0;  ///< Those that a particle passes through; 0 while the module is off.
  std::uint32_t rows = 0;    ///< How many such runs of frames the sheet has.
  Time time = Time::lifetime;
  Row row = Row::fixed;
  std::uint32_t fixed_row = 0;
  float rate = 0;  ///< Cycles a life, or frames a second.
  SpeedRange speeds;
  Value place;
  Value start_frame;
};

/// Four numbers for a shader.
struct Custom {
  enum class Kind : std::uint32_t { none, vector, color };

  Kind kind = Kind::none;
  float brightness = 1;
  Tint color;
  std::array<Value, 4> vector{};
};

struct LookPart {
  float brightness = 1;
  float flip_rotation = 0;  ///< The share of particles that turn the other way.
  Flag tilts = 0;           ///< Particles turn about X and Y too.
  SpeedRange size_speeds;
  SpeedRange color_speeds;
  SpeedRange spin_speeds;
  Tint start_color;
  Tint color;
  Axes start_size;
  Axes size;
  Angles start_rotation{};
  Angles spin{};

  Axes size_by_speed;
  Tint color_by_speed;
  Angles spin_by_speed{};
  Vector3 flip;              ///< The share of particles that are mirrored on each axis.
  std::uint32_t meshes = 0;  ///< How many there are to choose from.
  Sheet sheet;
  std::array<Custom, 2> custom{};

  /// Whether a particle's size may differ from axis to axis.
  bool has_3d_size() const {
    return (start_size.separate | size.separate) != 0 ||
           (size_speeds.is_on() && size_by_speed.separate != 0);
  }
  /// The first axis about which particles turn; the last is Z.
  std::uint32_t first_turning_axis() const { return tilts != 0 ? 0 : 2; }
};

class SystemCompiler;
struct Program;

void compile_look(SystemCompiler& compiler);
/// Whether this part of system `index`, which may be hostile, is safe to run.
bool has_sound_look(const Program& program, std::uint32_t index);

}  // namespace kiln::particles
