// The clips that make up a model's pose, and their shares of it.
//
// Each half of the body has one *leading* voice. Its weight rises evenly to 1 while all the others
// fall in proportion, so the weights always sum to 1, and a fade may interrupt another with no
// jump. A voice that has lost the lead runs on by itself until its weight is gone.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "animation/cursor.h"
#include "animation/rig.h"

namespace kiln::animation {

/// The halves of a body, as indices.
inline constexpr std::size_t upper_half = 0;
inline constexpr std::size_t lower_half = 1;
inline constexpr std::size_t half_count = 2;

/// Tells one play of a clip from any other on its model. Zeroed, it names the rest pose.
struct Take {
  std::uint64_t track = 0;
  std::uint64_t count = 0;

  friend bool operator==(Take, Take) = default;
};

class CrossFade {
 public:
  /// With more than this many fading at once, the faintest is dropped.
  static constexpr std::size_t max_voices = 8;

  /// Moves a half to `take` within `seconds`. If that leads already, it only takes the cursor.
  void lead(std::size_t half, Take take, const Cursor& cursor, float seconds);
  /// Stops the cursor of a half's leading voice.
  void hold(std::size_t half);
  /// Brings every fade to its end.
  void finish();
  void advance(double seconds);
  /// Finds each voice's clip again by its name. One that is gone becomes the rest pose.
  void rebind(const Rig& from, const Rig& to);

  /// The share that `take` has of a half.
  float weight(Take take, std::size_t half) const;
  /// Whether the pose is as it was last taken, and time would not change it.
  bool is_still() const;
  /// Whether the pose has changed since the last call.
  bool take_change() { return std::exchange(changed_, false); }
  /// Has the pose count as changed.
  void touch() { changed_ = true; }
  /// Fills `pose`, and overwrites `spare`, which is as large. `upper` masks the upper half; if it
  /// is empty, that is the whole body.
  void mix(const Rig& rig, const Catalog& catalog, ConstPose upper, Pose pose, Pose spare) const;

 private:
  struct Voice {
    Take take;
    Cursor cursor;
    std::array<float, half_count> weights{};
  };
  struct Lead {
    Take take;
    double seconds_left = 0;
  };

  std::span<Voice> voices() { return {voices_.data(), count_}; }
  std::span<const Voice> voices() const { return {voices_.data(), count_}; }
  Voice& voice_of(Take take);
  bool leads(const Voice& voice) const;
  void fade(std::size_t half, double seconds);
  void drop_faintest();

  std::size_t count_ = 1;
  bool changed_ = false;
  std::array<Lead, half_count> leads_{};
  std::array<Voice, max_voices> voices_{Voice{{}, {}, {1, 1}}};
};

}  // namespace kiln::animation
