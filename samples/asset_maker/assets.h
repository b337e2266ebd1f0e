// The samples' assets, each made from formulas and returned as the bytes of its file.
#pragma once

#include <cstdint>
#include <string>
#include <type_traits>

namespace kiln::sample {

/// A GLB of a blocky swordsman, skinned to eight bones, with the clips `Idle` and `Attack`.
std::string make_squire();
/// A PNG of a white, four-pointed glow on a transparent ground.
std::string make_spark();
/// Likewise: a round glow, a ring, a band for strips, and sheets of two by two puffs and flames.
std::string make_glow();
std::string make_ring();
std::string make_band();
std::string make_smoke();
std::string make_flame();
/// A soft disc, broader than the glow: a shadow, or a drop.
std::string make_blob();
/// A WAV of struck metal.
std::string make_clang();

/// Numbers that look random, and are the same in every run.
class Dice {
 public:
  float between(float low, float high) {
    state_ = state_ * 1664525 + 1013904223;
    return low + (high - low) * static_cast<float>(state_ >> 8) / (1 << 24);
  }

 private:
  std::uint32_t state_ = 1;
};

/// Adds each value to `file` as it lies in memory.
template <class... Plain>
void append(std::string& file, const Plain&... values) {
  static_assert((std::is_trivially_copyable_v<Plain> && ...));
  (file.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
}

}  // namespace kiln::sample
