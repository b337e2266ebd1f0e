// Turns written numbers, curves and gradients into a program's values and tracks.
#pragma once

#include "kiln/content/particles.h"
#include "memory/array.h"
#include "particles/program.h"

namespace kiln::particles {

/// After a fault it carries on with harmless values, so a caller checks only once.
class ValueCompiler {
 public:
  /// Tracks are appended to `numbers`.
  explicit ValueCompiler(Array<float>& numbers) : numbers_(&numbers) {}

  /// `written` times `scale`. What cannot vary becomes a constant.
  Value value(content::ParticleValue written, double scale = 1);
  /// A value that follows `keys`.
  Value curve(Curve keys);
  /// `written`, dimmed until no channel passes 1. `brightness` is multiplied to make up for it.
  Tint tint(content::ParticleColor written, float& brightness);

  bool out_of_memory() const { return out_of_memory_; }
  /// Whether a curve or gradient has had more than `max_keys` since the last call.
  bool take_too_many_keys() { return std::exchange(too_many_keys_, false); }

 private:
  template <class Key>
  Track track(std::span<const Key> keys, double scale);

  Array<float>* numbers_;
  bool out_of_memory_ = false;
  bool too_many_keys_ = false;
};

/// No less than `written` ever is. A Hermite segment stays within its Bezier control points.
double upper_bound(content::ParticleValue written);

}  // namespace kiln::particles
