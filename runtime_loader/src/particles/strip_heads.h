// Gives scalar code each particle as its strip sees it. A kernel works out several at once.
#pragma once

#include "particles/kernels.h"
#include "particles/unset.h"

namespace kiln::particles {

class StripHeads {
 public:
  /// `job` has all of a system's particles, and outlives this.
  StripHeads(const Kernels& kernels, const Job& job, StripUse use, float rewind = 0)
      : kernels_(kernels), job_(job), use_(use), rewind_(rewind) {}

  /// Valid until the next call. It is cheap if indices rise.
  const StripHead& operator[](std::size_t index) {
    if (index - first_ >= count_) {
      first_ = static_cast<std::uint32_t>(index);
      count_ = std::min(most, job_.count - first_);
      kernels_.find_heads(part_of(job_, first_, count_), use_, rewind_, heads_.data());
    }
    return heads_[index - first_];
  }

 private:
  static constexpr std::uint32_t most = 256;

  const Kernels& kernels_;
  const Job& job_;
  StripUse use_;
  float rewind_;
  std::uint32_t first_ = 0;
  std::uint32_t count_ = 0;
  Unset<StripHead, most> heads_;
};

/// What a trail or ribbon takes from its particle.
inline StripLook trail_look(const TrailSettings& trails, const StripHead& head) {
  return {trails.size_affects_width != 0 ? head.size : 1, head.color};
}

}  // namespace kiln::particles
