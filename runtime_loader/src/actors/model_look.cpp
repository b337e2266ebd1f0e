#include "actors/model_look.h"

#include <algorithm>

#include "actors/stage.h"

namespace kiln {

void ModelLook::add_color(Color color, double weight, double presence) {
  const std::array parts{color.r, color.g, color.b, color.a};
  for (std::size_t part = 0; part < parts.size(); ++part) {
    weighted_[part] += parts[part] * weight * presence;
  }
  weight_ += weight * presence;
  cover_ += std::min(weight, 1.0) * presence;
}

void ModelLook::offer_material(content::MaterialPriority priority, Id material,
                               std::span<const MaterialProperty> properties) {
  if (priority >= priority_) {
    priority_ = priority;
    material_ = material;
    properties_ = properties;
  }
}

void ModelLook::apply(MeshDraw& draw) const {
  if (weight_ > 0) {
    const double cover = std::min(cover_, 1.0);
    const auto mixed = [&](std::size_t part) {
      return static_cast<float>(1 - cover + cover * weighted_[part] / weight_);
    };
    draw.color = {mixed(0), mixed(1), mixed(2), mixed(3)};
  }
  draw.material = material_;
  draw.properties = properties_;
}

const LookModifier* LookModifier::of(const ActorState& actor) {
  const bool is_one = actor.kind == &highlight_kind || actor.kind == &material_kind;
  return is_one ? static_cast<const LookModifier*>(actor.performer) : nullptr;
}

}  // namespace kiln
