// The particles of one system, as a structure of arrays. Each property is a stream of 32-bit words,
// and a system has only the streams that its modules need. Live particles are packed at the front.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "kiln/jobs.h"
#include "math/vector.h"
#include "particles/program.h"

namespace kiln::particles {

/// The streams that every system has. A vector takes three in a row.
namespace stream {
inline constexpr std::uint32_t position = 0;
inline constexpr std::uint32_t velocity = 3;
/// Seconds. Before its first step a particle's age is negative: the wait until its birth.
inline constexpr std::uint32_t age = 6;
/// Seconds. Until a particle is born, this holds the emitter's place in its cycle.
inline constexpr std::uint32_t lifetime = 7;
inline constexpr std::uint32_t seed = 8;
inline constexpr std::uint32_t rotation = 9;
inline constexpr std::uint32_t always = 10;
/// What each Birth sub-emitter keeps for each particle: its clock and two debts.
inline constexpr std::uint32_t per_clock = 3;
/// The numbers of a `Heritage`.
inline constexpr std::uint32_t per_heritage = 11;
}  // namespace stream

/// Where the other streams begin; 0 for those that a system does without.
struct Layout {
  /// Three streams, straight after the fixed ones: where it began the latest step. Only drawing
  /// reads them; they are not hashed.
  std::uint32_t last_position = 0;
  std::uint32_t start_size = 0;   ///< `System::start_size.count()` streams.
  std::uint32_t start_color = 0;  ///< Four streams.
  std::uint32_t tilt = 0;         ///< Two streams: the rotation about X and about Y.

  std::uint32_t added_velocity = 0;  ///< Three streams: what the latest step added, unstored.
  std::uint32_t speed_modifier = 0;  ///< As of the latest step.
  /// Three streams: the velocity of the emitter or parent particle at the birth.
  std::uint32_t inherited_velocity = 0;
  std::uint32_t parent = 0;        ///< Three streams: the `Parent` whose velocity it follows.
  std::uint32_t source_speed = 0;  ///< That of the emitter or parent particle at the birth.
  std::uint32_t arc_place = 0;     ///< Where along the shape's arc it was born.
  std::uint32_t noise_size = 0;    ///< What noise multiplies the size by.

  std::uint32_t strip = 0;  ///< See `strip_word`.

  std::uint32_t path_start = 0;  ///< Three streams: the position as the latest step began.
  std::uint32_t overlaps = 0;    ///< A bit for each collider of the trigger that it is in.
  std::uint32_t contact = 0;     ///< This step's hit: a position, then the time since; -1 for none.
  std::uint32_t triggered = 0;   ///< As `contact`, for this step's action of the Trigger module.
  std::uint32_t heritage = 0;    ///< What an unborn particle takes from its parent.
  std::uint32_t clocks = 0;      ///< These run to the last stream.
  std::uint32_t streams = stream::always;

  /// Whether a stream bears on how the effect goes on.
  bool is_state(std::uint32_t which) const {
    return last_position == 0 || which < last_position || which >= last_position + 3;
  }
  /// The stream of the rotation about an axis. Those of X and Y exist only with `tilt`.
  std::uint32_t rotation(std::uint32_t axis) const {
    return axis == 2 ? stream::rotation : tilt + axis;
  }
};

Layout layout_of(const Program& program, const System& system);

/// A view of memory that its effect owns. The streams start close together, and move apart as
/// particles need the room, so that few particles lie in few pages whatever the capacity.
struct Pool {
  float* data = nullptr;
  std::uint64_t* dead = nullptr;  ///< A bit for each particle of the range that was last advanced.
  std::uint32_t stride = 0;
  std::uint32_t capacity = 0;
  std::uint32_t alive = 0;
  std::uint32_t unborn = 0;   ///< Emitted in this step; they follow those that are alive.
  bool interpolates = false;  ///< Frames fall between steps, so steps keep `last_position`.
  Layout layout;

  Pool() = default;
  /// `memory` is aligned to 64, and holds `bytes_for(shape, most)`.
  Pool(std::byte* memory, const Layout& shape, std::uint32_t most);
  /// A multiple of 64.
  static std::uint64_t bytes_for(const Layout& shape, std::uint32_t most);

  float* operator[](std::uint32_t which) const { return data + std::size_t{which} * stride; }
  Vector3 vector(std::uint32_t first, std::size_t index) const {
    return {(*this)[first][index], (*this)[first + 1][index], (*this)[first + 2][index]};
  }
  /// The stored velocity plus what the latest step added.
  Vector3 total_velocity(std::size_t index) const {
    const Vector3 stored = vector(stream::velocity, index);
    return layout.added_velocity != 0 ? stored + vector(layout.added_velocity, index) : stored;
  }
  /// That times the speed modifier: the rate at which the particle moved.
  [[gnu::always_inline]] Vector3 travel_velocity(std::size_t index) const {
    const Vector3 total = total_velocity(index);
    return layout.speed_modifier != 0 ? total * (*this)[layout.speed_modifier][index] : total;
  }
  std::uint32_t seed(std::size_t index) const {
    return std::bit_cast<std::uint32_t>((*this)[stream::seed][index]);
  }
  std::uint32_t room() const { return capacity - alive - unborn; }

  /// Lets `more` follow the unborn, for which there is `room`. It may move the streams.
  void make_way(std::uint32_t more) {
    if (alive + unborn + more + max_lanes > stride) {
      spread_streams(alive + unborn + more);
    }
  }
  /// Removes the dead, whose bits count from particle `first`. The last particle fills each hole,
  /// from the highest down. `jobs` may be null, and has no bearing on the order.
  void reap(std::uint32_t first, Jobs* jobs);

 private:
  void spread_streams(std::uint32_t count);
  /// Fills the holes that the words of `dead` from `low` up to `high` mark, with the last of
  /// `count` particles. Returns how many are left.
  std::size_t fill_holes(std::uint32_t first, std::size_t low, std::size_t high,
                         std::size_t count) const;
  std::size_t fill_holes_in_pieces(std::uint32_t first, std::size_t words, Jobs& jobs) const;
};

}  // namespace kiln::particles
