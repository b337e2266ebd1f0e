#include "preview/framing.h"

#include <limits>

#include "math/transform.h"
#include "preview/colors.h"

namespace kiln::preview {
namespace {

constexpr float nowhere = std::numeric_limits<float>::lowest();
/// The share of the picture's width or height that the subject takes.
constexpr float filled_share = 0.88F;
/// The share of a kind of particle that may lie beyond each side.
constexpr float stray_share = 0.025F;
/// A sprite's corners are mostly clear.
constexpr float sprite_share = 0.75F;
/// Of each batch in each frame.
constexpr std::size_t measured_pieces = 500;

/// Keeps the eye apart from a subject that has no size, as far out as that may be.
float least_distance(Vector3 middle) {
  return 1e-4F + length(middle) * 1e-4F;
}

/// Halfway between the reach along an axis and that along its opposite.
float middle_along(std::span<const float> reach, std::size_t axis) {
  return (reach[axis] - reach[axis + 1]) / 2;
}

float half_along(std::span<const float> reach, std::size_t axis) {
  return (reach[axis] + reach[axis + 1]) / 2;
}

}  // namespace

Ground ground_for(const PreviewCamera& camera, Extent size) {
  const float seen = length(camera.eye - camera.target) * half_height_of(camera.field_of_view);
  const float aspect = static_cast<float>(size.width) / static_cast<float>(size.height);
  Ground ground{camera.target, seen * std::max(2.4F * aspect, 3.0F) + std::abs(camera.target.y)};
  while (ground.step * 0.8F > seen && ground.step > 1e-5F) {
    ground.step /= 10;
  }
  while (ground.step * 8 < seen) {
    ground.step *= 10;
  }
  return ground;
}

Framing::Framing(Quaternion rotation, const PreviewRequest& request)
    : rotation_(rotation),
      axes_(to_matrix({.rotation = rotation})),
      field_of_view_(request.field_of_view),
      zoom_(request.zoom),
      start_(request.play.position) {
  const float half_height = half_height_of(field_of_view_) * filled_share;
  half_view_ = {half_height * request.size.width / request.size.height, half_height};
  const auto set = [&](Axis axis, Vector3 direction, Vector3 shared = {}) {
    directions_[axis] = shared + direction;
    directions_[axis + 1] = shared - direction;
  };
  set(side, axes_.x, axes_.z * half_view_.x);
  set(top, axes_.y, axes_.z * half_view_.y);
  set(across, axes_.x);
  set(up, axes_.y);
  set(world_x, {1, 0, 0});
  set(world_y, {0, 1, 0});
  set(world_z, {0, 0, 1});
  whole_.fill(nowhere);
}

void Framing::extend(Reach& reach, Vector3 point) const {
  if (length(point) < 1e12F) {
    for (std::size_t axis = 0; axis < axis_count; ++axis) {
      reach[axis] = std::max(reach[axis], dot(directions_[axis], point));
    }
  }
}

void Framing::note_color(Light color, const Surface& surface) {
  const bool is_bright = surface.blend == content::BlendMode::additive ||
                         (surface.blend != content::BlendMode::multiply &&
                          brightest(surface.color * color + surface.emissive) > 0.04F);
  (is_bright ? has_bright_ : has_dark_) = true;
}

void Framing::add_particle(std::span<const Vertex> vertices, const Surface& surface, float count) {
  const bool is_sprite = surface.base.texture != nullptr && vertices.size() == 4;
  const Lanes middle = (vertices.front().position + vertices[vertices.size() / 2].position) / 2;
  Piece piece{.weight = surface.is_solid() ? count : count * vertices.front().color[3]};
  piece.reach.fill(nowhere);
  for (const Vertex& vertex : vertices) {
    extend(piece.reach, vector_of(mix(middle, vertex.position, is_sprite ? sprite_share : 1)));
  }
  note_color(vertices.front().color, surface);
  loose_[&surface].push_back(piece);
}

void Framing::add_strips(const StripBatch& batch, const Surface& surface) {
  const BatchColors colors(batch.brightness);
  const std::size_t stride = batch.vertices.size() / measured_pieces + 1;
  for (std::size_t at = 0; at < batch.vertices.size(); at += stride) {
    const StripVertex& vertex = batch.vertices[at];
    const Vector3 aside = normalized(cross(vertex.tangent, axes_.z), axes_.x) * (vertex.width / 2);
    Piece piece{.weight = colors(vertex.color)[3] * static_cast<float>(stride)};
    piece.reach.fill(nowhere);
    extend(piece.reach, vertex.position + aside);
    extend(piece.reach, vertex.position - aside);
    note_color(colors(vertex.color), surface);
    loose_[&surface].push_back(piece);
  }
}

void Framing::add(const Frame& frame, Assets& assets) {
  // From so far off that no limit on a particle's size applies.
  const Viewpoint afar{.rotation = rotation_, .field_of_view = 0, .height = 1e9F};
  Shapes whole(assets, afar, Shapes::Wanted::all, [&](const Geometry& shape, const Surface& look) {
    for (const Vertex& vertex : shape.vertices) {
      extend(whole_, vector_of(vertex.position));
      note_color(vertex.color, look);
    }
  });
  std::ranges::for_each(frame.meshes, [&](const MeshDraw& mesh) { whole.add(mesh); });
  std::ranges::for_each(frame.texts, [&](const TextDraw& text) { whole.add(text); });
  for (ParticleBatch batch : frame.particles.batches) {
    batch.style.min_size = 0;
    const std::size_t stride = batch.instances.size() / measured_pieces + 1;
    Shapes(assets, afar, Shapes::Wanted::all, [&](const Geometry& shape, const Surface& look) {
      add_particle(shape.vertices, look, static_cast<float>(stride));
    }).add(batch, stride);
  }
  for (const StripBatch& batch : frame.particles.strips.batches) {
    add_strips(batch, assets.surface(batch.material));
  }
}

Framing::Reach Framing::total_reach() const {
  Reach total = whole_;
  for (const auto& kind : loose_) {
    for (std::size_t axis = 0; axis < axis_count; ++axis) {
      std::vector<std::pair<float, float>> farthest_first;
      double spare = 0;
      for (const Piece& piece : kind.second) {
        farthest_first.emplace_back(piece.reach[axis], piece.weight);
        spare += piece.weight * stray_share;
      }
      std::ranges::sort(farthest_first, std::greater());
      const auto kept = std::ranges::find_if(
          farthest_first, [&](const auto& piece) { return (spare -= piece.second) < 0; });
      total[axis] = std::max(total[axis], kept != farthest_first.end() ? kept->first : nowhere);
    }
  }
  if (std::ranges::min(total) == nowhere) {
    for (const Vector3 offset : {axes_.x, -axes_.x, Vector3{0, 2, 0}}) {
      extend(total, start_ + offset);
    }
  }
  return total;
}

PreviewCamera Framing::camera() const {
  const Reach reach = total_reach();
  // Two opposite sides of the view meet in a line, which the eye must not be in front of.
  const float back =
      std::max(half_along(reach, side) / half_view_.x, half_along(reach, top) / half_view_.y);
  // An eye that is behind that line has room to move towards the subject's middle.
  const auto centred = [&](Axis normal, Axis axis, float half_view) {
    const float room = std::max(back * half_view - half_along(reach, normal), 0.0F);
    const float line = middle_along(reach, normal);
    return line + std::clamp(middle_along(reach, axis) - line, -room, room);
  };
  const Vector3 middle{middle_along(reach, world_x), middle_along(reach, world_y),
                       middle_along(reach, world_z)};
  const float depth = dot(middle, axes_.z);
  const Vector3 target = transform_direction(
      axes_, {centred(side, across, half_view_.x), centred(top, up, half_view_.y), depth});
  const float distance = std::max((back - depth) / zoom_, least_distance(middle));
  return {target + axes_.z * distance, target, field_of_view_};
}

PreviewCamera Framing::orbiting_camera() const {
  const Reach reach = total_reach();
  const Vector3 middle{middle_along(reach, world_x), middle_along(reach, world_y),
                       middle_along(reach, world_z)};
  // The subject turns within an upright cylinder, whose rims must stay in view.
  const float radius = length({half_along(reach, world_x), 0, half_along(reach, world_z)});
  const auto needed = [&](Vector3 normal, float half_view) {
    const float rim =
        radius * length({normal.x, 0, normal.z}) + half_along(reach, world_y) * std::abs(normal.y);
    return rim / half_view / zoom_;
  };
  const float distance =
      std::max({needed(directions_[side], half_view_.x), needed(directions_[top], half_view_.y),
                needed(directions_[top + 1], half_view_.y), least_distance(middle)});
  return {middle + axes_.z * distance, middle, field_of_view_};
}

}  // namespace kiln::preview
