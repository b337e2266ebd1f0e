// How a system is drawn: all that decides which batch its particles join.
#pragma once

#include "kiln/content/particles.h"
#include "memory/array.h"
#include "memory/owned.h"
#include "pack/catalog.h"
#include "particles/canvas.h"
#include "particles/program.h"

namespace kiln::particles {

struct Drawing {
  static constexpr std::uint32_t no_group = ~std::uint32_t{0};

  explicit Drawing(Allocator& allocator) : meshes(allocator) {}

  /// Its place among those of the world that are alike. The `Batcher` gives it one if it is drawn.
  std::uint32_t group = no_group;
  Id material;
  float brightness = 1;
  ParticleStyle style;
  Order order = Order::any;
  std::uint32_t extras = 0;  ///< A bit for each `Extra` that it needs.
  Array<ParticleMesh> meshes;
  Reach reach;

  /// Whether its records may have to be put in another order once they are written.
  bool is_arranged() const { return order != Order::any || meshes.size() > 1; }
};

/// Adds the drawing of `system` to `drawings`. False when memory is refused.
bool add_drawing(Array<Drawing>& drawings, const System& system, content::ParticleSystem written,
                 const Catalog& catalog);

/// A copy that may outlive its definition. Null when memory is refused.
Owned<Drawing> copy_of(const Drawing& drawing);

/// Takes its names from the packs that are mounted now. What they lack becomes nothing.
void renew_names(Drawing& drawing, const Catalog& catalog);

/// Whether the particles of both can be drawn together.
bool are_alike(const Drawing& a, const Drawing& b);

Reach reach_of(const ParticleStyle& style, float mesh_radius);

}  // namespace kiln::particles
