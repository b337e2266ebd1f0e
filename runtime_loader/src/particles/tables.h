// What the parts of a program are made of: values that vary, and lists.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "kiln/geometry.h"

namespace kiln::particles {

inline constexpr std::uint32_t max_systems = 256;
inline constexpr std::uint32_t no_system = max_systems;
inline constexpr std::uint32_t max_keys = 1024;
/// The widest vector, in floats. Whatever a kernel reads has this much slack after it.
inline constexpr std::uint32_t max_lanes = 16;

/// A switch in a program: zero is off.
using Flag = std::uint32_t;

/// A piecewise polynomial in the table of numbers. It has rows of one number a segment: first the
/// segments' start times, then each channel's coefficients from the constant one up.
struct Track {
  std::uint32_t table = 0;
  std::uint32_t segments = 0;
  std::uint32_t degree = 0;  ///< 1, or for a single channel also 3.
  float end = 0;             ///< Time is clamped between the first start and this.
};

enum class Variation : std::uint32_t {
  constant,
  range,
  track,
  two_tracks,
  random_place,  ///< One track, which is read at a place chosen by chance.
};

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

/// Items that lie among a program's lists. A `T` is made of 32-bit members.
template <class T>
struct Slice {
  std::uint32_t offset = 0;  ///< In words.
  std::uint32_t count = 0;
};

/// What a program's values and slices refer to.
struct Tables {
  std::span<const std::uint32_t> lists;
  std::span<const float> numbers;

  template <class T>
  std::span<const T> items(Slice<T> slice) const {
    return {reinterpret_cast<const T*>(lists.data() + slice.offset), slice.count};
  }

  /// Whether `items` is safe, and has at most `limit`.
  template <class T>
  bool holds(Slice<T> slice, std::uint32_t limit) const {
    return slice.count <= limit &&
           slice.offset + std::uint64_t{slice.count} * (sizeof(T) / sizeof(float)) <= lists.size();
  }
  /// Whether each of the values is safe to evaluate.
  template <std::size_t... Channels>
  bool holds(const Varying<Channels>&... values) const {
    return (
        (values.variation <= Variation::random_place &&
         (!values.has_tracks() || holds_track(values.low_track, Channels)) &&
         (values.variation != Variation::two_tracks || holds_track(values.high_track, Channels))) &&
        ...);
  }
  bool holds_track(const Track& track, std::uint64_t channels) const {
    const std::uint64_t rows = 1 + channels * (track.degree + std::uint64_t{1});
    return track.segments >= 1 && track.segments <= max_keys + 1 &&
           (track.degree == 1 || (track.degree == 3 && channels == 1)) &&
           track.table + rows * track.segments + max_lanes <= numbers.size();
  }
};

inline bool is_zero(const Value& value) {
  return value.is_constant() && value.low[0] == 0;
}

}  // namespace kiln::particles
