#include "actors/placement.h"

#include "math/transform.h"

namespace kiln {
namespace {

constexpr Vector3 unscaled{1, 1, 1};

/// Sets the scale that makes an asset as large as a scope. An asset's extent is never zero.
void fit(Attachment& attachment, const Extent& scope, const Extent& asset) {
  if (scope.volume && asset.volume) {
    attachment.fit_by = ActorExplanation::Fit::volume;
    attachment.fit = {scope.volume->x / asset.volume->x, scope.volume->y / asset.volume->y,
                      scope.volume->z / asset.volume->z};
  } else if (scope.radius && asset.radius) {
    attachment.fit_by = ActorExplanation::Fit::radius;
    attachment.fit = unscaled * (*scope.radius / *asset.radius);
  }
  attachment.scale = attachment.scale * attachment.fit;
}

}  // namespace

Attachment read_attachment(content::GameDataActor definition, const Extent& scope,
                           const Extent& asset) {
  const std::optional<Vector3> degrees = definition.rotation();
  Attachment attachment{
      .offset = definition.offset().value_or(Vector3{}),
      .rotation = degrees ? from_euler_degrees(*degrees) : Quaternion{},
      .scale = definition.scale_vector().value_or(unscaled) * definition.scale().value_or(1),
      .inherit_rotation = definition.inherit_rotation(),
      .inherit_scale = definition.inherit_scale(),
      .auto_scale = definition.auto_scale()};
  if (attachment.auto_scale) {
    fit(attachment, scope, asset);
  }
  return attachment;
}

Vector3 own_stretch(const Attachment& attachment) {
  if (attachment.stretch == unscaled) {
    return unscaled;
  }
  const Matrix axes = to_matrix({.rotation = attachment.rotation});
  return {length(axes.x * attachment.stretch), length(axes.y * attachment.stretch),
          length(axes.z * attachment.stretch)};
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
  Vector3 offset = attachment.offset * base.scale;
  offset.z += attachment.advance;
  return {{base.position + rotate(base.rotation, offset),
           attachment.inherit_rotation ? base.rotation * attachment.rotation : attachment.rotation,
           outer_scale * attachment.scale * own_stretch(attachment)},
          parent.scope_scale,
          outer_scale};
}

}  // namespace kiln
