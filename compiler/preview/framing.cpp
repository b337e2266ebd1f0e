#include "preview/framing.h"

#include <limits>

#include "math/transform.h"

namespace kiln::preview {
namespace {

constexpr float nowhere = std::numeric_limits<float>::lowest();
/// The share of the picture's width or height that the subject takes.
constexpr float filled_share = 0.88F;
/// The share of a kind of particle that may lie beyond each side.
constexpr float stray_share = 0.025F;
/// A sprite's corners are mostly clear.
constexpr float sprite_share = 0.75F;
constexpr std::size_t sampled_particles = 500;

/// Keeps the eye apart from a subject that has no size, as far out as that may be.
float least_distance(Vector3 middle) {
  return 1e-4F + length(middle) * 1e-4F;
}

}  // namespace

Framing::Framing(Quaternion rotation, const PreviewRequest& request)
    : axes_(to_matrix({.rotation = rotation})),
      rotation_(rotation),
      field_of_view_(request.field_of_view),
      zoom_(request.zoom),
      start_(request.play.position) {
  const float half_height = half_height_of(field_of_view_) * filled_share;
  half_view_ = {half_height * request.size.width / request.size.height, half_height};
  directions_ = {axes_.z * half_view_.x + axes_.x,
                 axes_.z * half_view_.x - axes_.x,
                 axes_.z * half_view_.y + axes_.y,
                 axes_.z * half_view_.y - axes_.y,
                 {1, 0, 0},
                 {-1, 0, 0},
                 {0, 1, 0},
                 {0, -1, 0},
                 {0, 0, 1},
                 {0, 0, -1}};
  whole_.fill(nowhere);
}

Viewpoint Framing::viewpoint() const {
  return {.position = axes_.z * 1e4F, .rotation = rotation_, .field_of_view = 0, .height = 1e4F};
}

void Framing::extend(Reach& reach, Vector3 point) const {
  if (length(point) < 1e12F) {
    for (std::size_t side = 0; side < reach.size(); ++side) {
      reach[side] = std::max(reach[side], dot(directions_[side], point));
    }
  }
}

void Framing::note_colors(const Geometry& geometry, const Surface& surface) {
  if (!geometry.vertices.empty()) {
    const bool is_bright =
        surface.blend == content::BlendMode::additive ||
        (surface.blend != content::BlendMode::multiply &&
         brightest(surface.color * geometry.vertices[0].color + surface.emissive) > 0.04F);
    (is_bright ? has_bright_ : has_dark_) = true;
  }
}

void Framing::add(const Frame& frame, Assets& assets) {
  const auto add_whole = [&](const Geometry& geometry, const Surface& surface) {
    note_colors(geometry, surface);
    for (const Vertex& vertex : geometry.vertices) {
      extend(whole_, vector_of(vertex.position));
    }
  };
  Shapes whole(assets, viewpoint(), Shapes::Wanted::all, add_whole);
  std::ranges::for_each(frame.meshes, [&](const MeshDraw& mesh) { whole.add(mesh); });
  std::ranges::for_each(frame.texts, [&](const TextDraw& text) { whole.add(text); });

  std::size_t stride = 1;
  const auto add_piece = [&](std::span<const Vertex> vertices, const Surface& surface,
                             float share) {
    Piece piece{.weight = (surface.is_solid() ? 1 : vertices[0].color[3]) * stride};
    piece.reach.fill(nowhere);
    const Lanes middle = (vertices[0].position + vertices[vertices.size() / 2].position) / 2;
    for (const Vertex& vertex : vertices) {
      extend(piece.reach, vector_of(mix(middle, vertex.position, share)));
    }
    if (piece.weight > 0) {
      loose_[&surface].push_back(piece);
    }
  };
  const auto add_particle = [&](const Geometry& geometry, const Surface& surface) {
    note_colors(geometry, surface);
    const bool is_sprite = surface.base.texture != nullptr && geometry.vertices.size() == 4;
    add_piece(geometry.vertices, surface, is_sprite ? sprite_share : 1);
  };
  Shapes particles(assets, viewpoint(), Shapes::Wanted::all, add_particle);
  for (ParticleBatch batch : frame.particles.batches) {
    batch.style.min_size = 0;
    stride = batch.instances.size() / sampled_particles + 1;
    particles.add(batch, stride);
  }
  const auto add_strip = [&](const Geometry& geometry, const Surface& surface) {
    note_colors(geometry, surface);
    stride = geometry.vertices.size() / 2 / sampled_particles + 1;
    for (std::size_t at = 0; at + 1 < geometry.vertices.size(); at += 2 * stride) {
      add_piece(geometry.vertices.subspan(at, 2), surface, 1);
    }
  };
  Shapes strips(assets, viewpoint(), Shapes::Wanted::all, add_strip);
  for (const StripBatch& batch : frame.particles.strips.batches) {
    strips.add(batch);
  }
}

Framing::Reach Framing::total_reach() const {
  Reach total = whole_;
  for (const auto& kind : loose_) {
    for (std::size_t side = 0; side < total.size(); ++side) {
      std::vector<std::pair<float, float>> farthest_first;
      double spare = 0;
      for (const Piece& piece : kind.second) {
        farthest_first.emplace_back(piece.reach[side], piece.weight);
        spare += piece.weight * stray_share;
      }
      std::ranges::sort(farthest_first, std::greater());
      const auto kept = std::ranges::find_if(
          farthest_first, [&](const auto& piece) { return (spare -= piece.second) <= 0; });
      total[side] = std::max(total[side], kept != farthest_first.end() ? kept->first : nowhere);
    }
  }
  if (std::ranges::min(total) == nowhere) {
    extend(total, start_ + Vector3{1, 1, 1});
    extend(total, start_ - Vector3{1, 0, 1});
  }
  return total;
}

Bounds Framing::bounds_within(const Reach& reach) {
  return {{-reach[5], -reach[7], -reach[9]}, {reach[4], reach[6], reach[8]}};
}

PreviewCamera Framing::camera() const {
  const Reach reach = total_reach();
  const Bounds box = bounds_within(reach);
  // Each pair of opposite sides of the view meets in a line, which the eye must not be in front of.
  const float back = std::max((reach[0] + reach[1]) / (2 * half_view_.x),
                              (reach[2] + reach[3]) / (2 * half_view_.y));
  const Vector3 middle = (box.min + box.max) / 2;
  const float depth = dot(middle, axes_.z);
  const Vector3 target =
      transform_direction(axes_, {(reach[0] - reach[1]) / 2, (reach[2] - reach[3]) / 2, depth});
  const float distance = std::max((back - depth) / zoom_, least_distance(middle));
  return {target + axes_.z * distance, target, field_of_view_};
}

PreviewCamera Framing::orbiting_camera() const {
  const Bounds box = bounds_within(total_reach());
  const Vector3 middle = (box.min + box.max) / 2;
  float distance = least_distance(middle) * zoom_;
  // The box turns within an upright cylinder, whose rims must stay in view.
  const Vector3 half = (box.max - box.min) / 2;
  const float radius = length({half.x, 0, half.z});
  const auto back_off = [&](Vector3 side, float half_view) {
    const float reach = radius * length({side.x, 0, side.z}) + half.y * std::abs(side.y);
    distance = std::max(distance, reach / half_view);
  };
  back_off(directions_[0], half_view_.x);
  back_off(directions_[2], half_view_.y);
  back_off(directions_[3], half_view_.y);
  return {middle + axes_.z * (distance / zoom_), middle, field_of_view_};
}

Ground ground_for(const PreviewCamera& camera) {
  const float seen = length(camera.eye - camera.target) * half_height_of(camera.field_of_view);
  Ground ground{.middle = camera.target, .radius = seen * 3 + std::abs(camera.target.y), .step = 1};
  while (ground.step * 1.2F > seen && ground.step > 1e-5F) {
    ground.step /= 10;
  }
  while (ground.step * 12 < seen) {
    ground.step *= 10;
  }
  return ground;
}

}  // namespace kiln::preview
