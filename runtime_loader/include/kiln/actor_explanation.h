// The answer to "why is it there, and why that size?", from `Actors::explain`.
#pragma once

#include <cstdint>
#include <string_view>

#include "kiln/geometry.h"
#include "kiln/handles.h"

namespace kiln {

/// An actor's attachment and scale, factor by factor. Later releases may add members at the end.
struct ActorExplanation {
  /// What `AutoScale` compared.
  enum class Fit : std::uint8_t { none, radius, volume };
  /// Whose scale it takes.
  enum class Outer : std::uint8_t { none, parent, scope };

  Actor host;                     ///< What it is attached to; null for a scope, or nothing.
  std::string_view socket;        ///< The socket that it asks for, if any; it lives in the pack.
  bool on_socket = false;         ///< Its host has that socket.
  bool follows = false;           ///< It moves when its parent does.
  bool inherits_rotation = true;  ///< `InheritRotation`.
  Vector3 offset;                 ///< `Offset`.
  Quaternion rotation;            ///< `Rotation`.

  float scale = 1;                 ///< `Scale`.
  Vector3 scale_vector{1, 1, 1};   ///< `ScaleVector`.
  Fit fit_by = Fit::none;          ///< Where `fit` comes from.
  Vector3 fit{1, 1, 1};            ///< The scope's size over the asset's.
  Outer outer_from = Outer::none;  ///< Where `outer` comes from.
  Vector3 outer{1, 1, 1};          ///< The scale of its parent or its scope.
  Vector3 stretch{1, 1, 1};        ///< What a segmented actor gives its part.
  float asset_scale = 1;           ///< Its asset's `AssetLayerScale`.
  Vector3 final_scale{1, 1, 1};    ///< The product of those six.

  Transform transform;  ///< In the world, without `asset_scale`.
};

}  // namespace kiln
