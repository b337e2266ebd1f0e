// A particle's random numbers: each is a hash of its system's key, its id and a purpose, so none
// is stored, and none depends on the order in which particles are visited.
#pragma once

#include <array>
#include <cstdint>

namespace kiln::particles {

/// The odd multipliers of `scramble`, from Chris Wellons's search for 32-bit hashes.
inline constexpr std::uint32_t first_scrambler = 0x7feb352d;
inline constexpr std::uint32_t second_scrambler = 0x846ca68b;

/// A one-to-one hash. A particle stores `scramble(key + id)` as its seed.
constexpr std::uint32_t scramble(std::uint32_t bits) {
  bits = (bits ^ bits >> 16U) * first_scrambler;
  bits = (bits ^ bits >> 15U) * second_scrambler;
  return bits ^ bits >> 16U;
}

/// What multiplies with `odd` to give 1. Each round of Newton's method doubles the right bits.
constexpr std::uint32_t reciprocal(std::uint32_t odd) {
  std::uint32_t guess = odd;
  for (int round = 0; round < 4; ++round) {
    guess *= 2 - odd * guess;
  }
  return guess;
}

/// Undoes `scramble`, so a seed also serves as its particle's id.
constexpr std::uint32_t unscramble(std::uint32_t bits) {
  bits = (bits ^ bits >> 16U) * reciprocal(second_scrambler);
  bits = (bits ^ bits >> 15U ^ bits >> 30U) * reciprocal(first_scrambler);
  return bits ^ bits >> 16U;
}

/// A new key from a key and a number.
constexpr std::uint32_t derive(std::uint32_t key, std::uint64_t number) {
  const std::uint32_t low = scramble(scramble(key) + static_cast<std::uint32_t>(number));
  return scramble(low + static_cast<std::uint32_t>(number >> 32U) + 0x9e3779b9);
}

/// Add new purposes at the end of a run: the numbers decide how existing content looks.
enum class Purpose : std::uint32_t {
  shape_around,
  shape_across,
  shape_along,
  start_lifetime,
  start_speed,
  start_size,
  start_rotation,
  start_color,
  gravity,
  spin,
  size,
  color,
  limit,
  drag,
  noise,
  bounce,
  dampen,
  lifetime_loss,
  instance,
  rate_over_time,
  rate_over_distance,
  burst_count,
  probability,

  // Each part of a system has its own run of numbers.
  emitter_part = 100,
  start_delay,
  burst_rounding,

  shape_part = 200,
  shape_piece,
  arc_speed,
  direction_around,
  direction_height,
  jitter_around,
  jitter_height,
  jitter_distance,

  motion_part = 300,
  radial,
  speed_modifier,
  inherited_velocity,
  lifetime_by_speed,
  noise_scroll,
  noise_position,
  noise_rotation,
  noise_size,
  // Each of these begins a run of three, for `along`.
  force_x = 320,
  linear_x = 323,
  orbital_x = 326,
  orbit_centre_x = 329,
  limit_x = 332,
  noise_x = 335,

  look_part = 400,
  start_size_y,
  start_size_z,
  size_y,
  size_z,
  start_rotation_x,
  start_rotation_y,
  spin_x,
  spin_y,
  flip_rotation,
  color_by_speed,
  sheet_place,
  sheet_start,
  sheet_row,
  mesh,
  // Each of these begins a run, for `along`.
  size_by_speed = 420,
  spin_by_speed = 424,
  flip = 428,
  custom = 432,  ///< Eight.

  services_part = 500,
  field_multiplier,
  light_ratio,
  light_range,
  light_intensity,

  strips_part = 600,
  trail_ratio,
  trail_lifetime,
  trail_color,
  strip_width,
  strip_color,
  beam_jitter,
  beam_across,
  beam_aside,
};

/// The purpose of one axis or channel, in a run that begins with `first`.
constexpr Purpose along(Purpose first, std::uint32_t axis) {
  return static_cast<Purpose>(static_cast<std::uint32_t>(first) + axis);
}
inline constexpr std::array start_size_purposes{Purpose::start_size, Purpose::start_size_y,
                                                Purpose::start_size_z};
inline constexpr std::array size_purposes{Purpose::size, Purpose::size_y, Purpose::size_z};
inline constexpr std::array start_rotation_purposes{
    Purpose::start_rotation_x, Purpose::start_rotation_y, Purpose::start_rotation};
inline constexpr std::array spin_purposes{Purpose::spin_x, Purpose::spin_y, Purpose::spin};

/// A seed is well mixed already, so one multiplication tells purposes apart.
constexpr std::uint32_t multiplier(Purpose purpose) {
  return scramble(static_cast<std::uint32_t>(purpose) + 1) | 1U;
}

/// From 0 up to, but not reaching, 1.
constexpr float chance(std::uint32_t seed, Purpose purpose) {
  return static_cast<float>(seed * multiplier(purpose) >> 8U) * 0x1p-24F;
}

}  // namespace kiln::particles
