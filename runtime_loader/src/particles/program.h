// An effect as the kernels want it: curves as polynomial segments, angles in radians, the hierarchy
// flattened, and modules that do nothing turned off. It is one run of 32-bit words, read in place.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "kiln/geometry.h"
#include "kiln/result.h"

namespace kiln::particles {

/// Raise this with any change to this file. Packs keep their definitions, so a runtime that meets
/// another format compiles its own program, and old packs still play.
inline constexpr std::uint32_t program_format = 1;

inline constexpr std::uint32_t max_systems = 256;
inline constexpr std::uint32_t max_system_particles = 16'000'000;
inline constexpr std::uint32_t max_effect_particles = 64'000'000;
inline constexpr std::uint32_t max_keys = 1024;
inline constexpr std::uint32_t max_bursts = 256;
inline constexpr std::uint32_t max_planes = 64;
inline constexpr std::uint32_t max_sub_emitters = 32;
inline constexpr float min_duration = 0.01F;
inline constexpr float min_burst_interval = 0.0001F;

inline constexpr double prewarm_step = 1.0 / 60;
inline constexpr double max_prewarm_steps = 36'000;
/// Prewarming work is counted as steps times capacity.
inline constexpr double max_system_prewarm_work = 10'000'000;
inline constexpr double max_effect_prewarm_work = 40'000'000;

/// The widest vector, in floats. Whatever a kernel reads has this much slack after it.
inline constexpr std::uint32_t max_lanes = 16;
inline constexpr std::uint32_t no_system = max_systems;

/// A piecewise polynomial in the table of numbers. It has rows of one number a segment: first the
/// segments' start times, then each channel's coefficients from the constant one up.
struct Track {
  std::uint32_t table = 0;
  std::uint32_t segments = 0;
  std::uint32_t degree = 0;  ///< 1, or for a single channel also 3.
  float end = 0;             ///< Time is clamped between the first start and this.
};

enum class Variation : std::uint32_t { constant, range, track, two_tracks };

/// A number or a colour that may vary by chance and with time.
template <std::size_t Channels>
struct Varying {
  Variation variation = Variation::constant;
  std::array<float, Channels> low{};
  std::array<float, Channels> high{};
  Track low_track;
  Track high_track;

  bool is_constant() const { return variation == Variation::constant; }
  bool has_tracks() const { return variation >= Variation::track; }
};
using Value = Varying<1>;
/// Every channel lies from 0 to 1; `System::brightness` restores those that passed 1.
using Tint = Varying<4>;

/// Items of one of the program's arrays.
struct Slice {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

struct Burst {
  float time = 0;
  float interval = 0;
  std::uint32_t firings = 0;  ///< Those that fit in one cycle.
  float probability = 0;
  Value count;
};

struct Plane {
  Vector3 point;
  Vector3 normal;
  std::uint32_t follows_system = 0;
};

enum class Trigger : std::uint32_t { birth, collision, death };

struct SubEmitter {
  Trigger trigger = Trigger::birth;
  std::uint32_t system = 0;  ///< Always later than its user.
  float probability = 0;
};

enum class Form : std::uint32_t { point, cone, sphere, circle, box };

/// Forms share fields, so that a hemisphere is a sphere and a rectangle is a flat box.
struct Shape {
  Form form = Form::point;
  float radius = 0;
  float hollow = 0;  ///< The share of the area or volume that does not emit.
  float arc = 0;     ///< In turns.
  float sine = 0;    ///< Of a cone's angle.
  float cosine = 0;
  float length = 0;  ///< Of a cone's volume.
  float lowest = 0;  ///< The least height on a unit sphere.
  Vector3 extent;    ///< Of a box.
  Matrix matrix;     ///< For positions.
  Matrix heading;    ///< For directions.
};

struct Limit {
  Value speed;
  Value drag;
  float dampen = 0;
};

struct Noise {
  Value strength;
  float frequency = 0;
};

struct Collision {
  Slice planes;
  Value bounce;
  Value dampen;
  Value lifetime_loss;
  float min_kill_speed = 0;
  float max_kill_speed = 0;
  float radius_per_size = 0;
};

enum class Feature : std::uint32_t {
  loop,
  world_space,
  reports_stop,
  sub_emitter,
  gravity,
  limit,
  drag_by_size,
  drag_by_speed,
  spin,
  noise,
  collision,
  drawn,
};

struct System {
  std::uint32_t features = 0;  ///< A bit for each `Feature`.
  std::uint32_t written = 0;   ///< Its index in the definition, which has its name and material.
  std::uint32_t parent = no_system;  ///< Always earlier.
  std::uint32_t capacity = 0;
  float duration = 0;
  float delay = 0;
  std::uint32_t prewarm_cycles = 0;
  float brightness = 1;
  Matrix matrix;  ///< From the system to the effect.

  Value rate_over_time;
  Value rate_over_distance;
  Slice bursts;
  Slice sub_emitters;
  Shape shape;
  Value start_lifetime;
  Value start_speed;
  Value start_size;
  Value start_rotation;
  Tint start_color;

  Value gravity;
  Value spin;
  Value size;
  Tint color;
  Limit limit;
  Noise noise;
  Collision collision;

  bool has(Feature feature) const {
    return (features >> static_cast<std::uint32_t>(feature) & 1U) != 0;
  }
  void set(Feature feature, bool on) {
    features |= static_cast<std::uint32_t>(on) << static_cast<std::uint32_t>(feature);
  }
};

/// A program's bytes are the five arrays' sizes, then the arrays, in this order.
struct Program {
  std::span<const System> systems;  ///< Each follows its parent and its users.
  std::span<const Burst> bursts;
  std::span<const Plane> planes;
  std::span<const SubEmitter> sub_emitters;
  std::span<const float> numbers;
};
using ProgramHeader = std::array<std::uint32_t, 5>;

template <class T>
std::span<const T> items(std::span<const T> array, Slice slice) {
  return array.subspan(slice.first, slice.count);
}

/// Views `bytes`, which are aligned to four and may be hostile. A program that passes cannot make
/// the simulator leave its memory or work without bound. `written` counts the definition's systems.
Result<Program> read_program(std::span<const std::byte> bytes, std::uint32_t written);

/// The steps that prewarming takes; 0 if no system prewarms.
double prewarm_steps(const Program& program);
/// Whether prewarming stays within the limits above. If not, `culprit` is a system to blame.
Status check_prewarm(const Program& program, std::uint32_t& culprit);
/// The most particles that all the systems hold.
std::uint64_t total_capacity(const Program& program);

}  // namespace kiln::particles
