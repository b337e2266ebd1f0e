// Where an actor stands, given where its parent does.
#pragma once

#include <optional>
#include <string_view>

#include "actors/performer.h"
#include "animation/rig.h"
#include "kiln/actor_explanation.h"
#include "kiln/content/actors.h"
#include "kiln/geometry.h"

namespace kiln {

/// The rule that holds an actor to its parent. The default is to be exactly where the parent is.
struct Attachment {
  std::optional<animation::Socket> socket;
  Vector3 offset;
  Quaternion rotation;
  Vector3 scale{1, 1, 1};  ///< `Scale`, `ScaleVector` and the fit to the scope, together.
  bool inherit_rotation = true;
  bool inherit_scale = true;
  bool auto_scale = false;
  ActorExplanation::Fit fit_by = ActorExplanation::Fit::none;
  Vector3 fit{1, 1, 1};
  std::string_view socket_name;  ///< It lives in a pack.
  Vector3 stretch{1, 1, 1};      ///< A segmented actor's for its part, along the parent's axes.
  float advance = 0;             ///< How many metres along its parent's Z such a part lies.
};

/// An actor's place in the world. An asset's own `AssetLayerScale` is not part of it.
struct Place {
  Transform transform;
  Vector3 scope_scale{1, 1, 1};  ///< What `AutoScale` multiplies by; handed down unchanged.
  Vector3 outer_scale{1, 1, 1};  ///< What it took from its parent or its scope.
};

/// The attachment that a definition asks for, but for its socket, which depends on the host.
Attachment read_attachment(content::GameDataActor definition, const Extent& scope,
                           const Extent& asset);

/// `Attachment::stretch` along the actor's own axes. It is exact if they are the parent's in any
/// order.
Vector3 own_stretch(const Attachment& attachment);

/// `socket` is in the parent's space; null for the parent's origin.
Place place_on(const Place& parent, const Matrix* socket, const Attachment& attachment);

}  // namespace kiln
