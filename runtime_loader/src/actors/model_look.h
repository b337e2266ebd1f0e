// What modifiers make of their host's meshes. A model gathers it from them each time it is drawn.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "actors/performer.h"
#include "kiln/content/modifiers.h"
#include "kiln/mesh_draw.h"

namespace kiln {

class ModelLook {
 public:
  /// Mixes in a colour. `presence`, from 0 to 1, fades it in from what is there without it.
  void add_color(Color color, double weight, double presence);
  /// Takes a material, unless one of a higher priority was offered before.
  void offer_material(content::MaterialPriority priority, Id material,
                      std::span<const MaterialProperty> properties);
  /// Fills in a draw's colour, material and properties.
  void apply(MeshDraw& draw) const;

 private:
  std::array<double, 4> weighted_{};  ///< The sum of each colour times its weight.
  double weight_ = 0;
  double cover_ = 0;  ///< How far the colours hide the host's own.
  std::optional<content::MaterialPriority> priority_;
  Id material_;
  std::span<const MaterialProperty> properties_;
};

/// The performer of a highlight or a material.
class LookModifier : public Performer {
 public:
  /// Null for an actor of another kind.
  static const LookModifier* of(const ActorState& actor);

  virtual void modify(ModelLook& look) const = 0;

 protected:
  /// Exact at both ends.
  static float between(float from, float to, double share) {
    return static_cast<float>(from * (1 - share) + to * share);
  }
};

}  // namespace kiln
