#include "actors/placement.h"

#include "math/transform.h"

namespace kiln {
namespace {

constexpr Vector3 unscaled{1, 1, 1};

/// The scale that makes an asset as large as a scope. An asset's extent is never zero.
Vector3 fit(const Extent& scope, const Extent& asset) {
  if (scope.volume && asset.volume) {
    return {scope.volume->x / asset.volume->x, scope.volume->y / asset.volume->y,
            scope.volume->z / asset.volume->z};
  }
  if (scope.radius && asset.radius) {
    return unscaled * (*scope.radius / *asset.radius);
  }
  return unscaled;
}

}  // namespace

Attachment read_attachment(content::GameDataActor definition, const Extent& scope,
                           const Extent& asset) {
  const Vector3 own = definition.scale_vector().value_or(unscaled) * definition.scale().value_or(1);
  return {.offset = definition.offset().value_or(Vector3{}),
          .rotation = from_euler_degrees(definition.rotation().value_or(Vector3{})),
          .scale = definition.auto_scale() ? own * fit(scope, asset) : own,
          .inherit_rotation = definition.inherit_rotation(),
          .inherit_scale = definition.inherit_scale(),
          .auto_scale = definition.auto_scale()};
}

Place place_on(const Place& parent, const Matrix* socket, const Attachment& attachment) {
  Transform base = parent.transform;
  if (socket != nullptr) {
    // A bone's own scale is left out, so that offsets are metres however the model was exported.
    base.position = base.position + rotate(base.rotation, socket->origin * base.scale);
    base.rotation = base.rotation * to_transform(*socket).rotation;
  }
  // The parent's scale comes from the scope's, so an actor that asks for both gets it only once.
  const Vector3 outer_scale = attachment.inherit_scale ? base.scale
                              : attachment.auto_scale  ? parent.scope_scale
                                                       : unscaled;
  return {{base.position + rotate(base.rotation, attachment.offset * base.scale),
           attachment.inherit_rotation ? base.rotation * attachment.rotation : attachment.rotation,
           outer_scale * attachment.scale},
          parent.scope_scale};
}

}  // namespace kiln
