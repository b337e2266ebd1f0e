// All the particle effects of one world. The world drives it; `Effects` is its public face.
#pragma once

#include <span>

#include "kiln/effects.h"
#include "kiln/particle_draw.h"
#include "memory/owned.h"
#include "pack/catalog.h"

namespace kiln::particles {

/// Makes a hostile baked program safe. The catalog must be given it.
DeepCheck deep_check();

struct Scene;

class Simulator {
 public:
  /// Allocates nothing. `seed` seeds the effects that are given none.
  Simulator(Allocator& allocator, Catalog& catalog, std::uint64_t seed = 0);
  Simulator(const Simulator&) = delete;
  Simulator& operator=(const Simulator&) = delete;
  ~Simulator();

  Effects effects() { return Effects(*this); }

  /// As `Effects::create`, at a matrix that may shear. `options.transform` is not read.
  Result<Effect> create(Id particle, const Matrix& matrix, const EffectOptions& options);
  /// As `Effects::set_transform`, or `Effects::teleport`.
  Status place(Effect effect, const Matrix& matrix, bool teleport = false);
  /// A hidden effect plays on, but is not drawn.
  Status set_visible(Effect effect, bool visible);

  /// Forgets the events so far. Call it as a frame begins.
  void clear_events();
  /// Advances every effect by one fixed step. It cannot fail, and allocates nothing.
  void step(double seconds);
  /// Writes the frame's instances. It cannot fail, and allocates nothing.
  ParticleDrawList write_draw_list();

 private:
  friend class kiln::Effects;
};

}  // namespace kiln::particles
