#include "particles/strip_mesh.h"

#include <cmath>
#include <limits>

#include "math/transform.h"
#include "particles/random.h"
#include "particles/sample.h"
#include "particles/strips.h"

namespace kiln::particles {
namespace {

constexpr float huge = std::numeric_limits<float>::max();
constexpr Bounds no_bounds{{huge, huge, huge}, {-huge, -huge, -huge}};

std::uint32_t packed(Color color) {
  const auto byte = [](float channel) {
    const float level = channel > 0 ? std::min(channel, 1.0F) : 0;
    return static_cast<std::uint32_t>(std::floor(level * 255 + 0.5F));
  };
  return byte(color.r) | byte(color.g) << 8U | byte(color.b) << 16U | byte(color.a) << 24U;
}

/// Measures the line, and drops each point that lies on the one before, as it has no direction.
std::span<StripPoint> measured(std::span<StripPoint> points) {
  constexpr float least_gap = 1e-6F;
  std::size_t kept = std::min<std::size_t>(points.size(), 1);
  for (std::size_t index = 1; index < points.size(); ++index) {
    const float gap = length(points[index].position - points[kept - 1].position);
    if (gap > least_gap && gap <= huge) {
      points[kept] = points[index];
      points[kept].distance = points[kept - 1].distance + gap;
      ++kept;
    }
  }
  return points.first(kept);
}

float texture_coordinate(StripTexture texture, std::span<const StripPoint> points,
                         std::size_t index) {
  switch (texture) {
    case StripTexture::tile:
      return points[index].distance;
    case StripTexture::per_strip:
      return static_cast<float>(index) / static_cast<float>(points.size() - 1);
    case StripTexture::per_segment:
      return static_cast<float>(index);
    default:
      return points[index].distance / points.back().distance;
  }
}

}  // namespace

Vector3 perpendicular(Vector3 direction) {
  return normalized(
      cross(direction, std::abs(direction.z) < 0.9F ? Vector3{0, 0, 1} : Vector3{1, 0, 0}));
}

StripMesh::StripMesh(StripVertex* out, const std::optional<Viewpoint>& viewpoint)
    : out_(out),
      viewpoint_(viewpoint),
      backward_(viewpoint ? rotate(viewpoint->rotation, {0, 0, 1}) : Vector3{}),
      bounds_(no_bounds) {}

Bounds StripMesh::take_bounds() {
  return std::exchange(bounds_, no_bounds);
}

Vector3 StripMesh::across(Vector3 position, Vector3 tangent, Vector3 otherwise) const {
  if (!viewpoint_) {
    return {};
  }
  const Vector3 to_eye =
      viewpoint_->field_of_view > 0 ? viewpoint_->position - position : backward_;
  return normalized(cross(tangent, to_eye), otherwise);
}

void StripMesh::add(std::span<StripPoint> points, const StripStroke& stroke) {
  points = measured(points);
  if (points.size() < 2) {
    return;
  }
  const float width_share = chance(stroke.seed, Purpose::strip_width);
  const float color_share = chance(stroke.seed, Purpose::strip_color);
  Vector3 ahead = normalized(points[1].position - points[0].position);
  Vector3 side = perpendicular(ahead);
  for (std::size_t index = 0; index < points.size(); ++index) {
    const StripPoint& point = points[index];
    const bool is_last = index + 1 == points.size();
    const Vector3 behind = ahead;
    ahead = is_last ? behind : normalized(points[index + 1].position - point.position);
    const Vector3 tangent = normalized(behind + ahead, ahead);
    side = across(point.position, tangent, side);

    const float along = point.distance / points.back().distance;
    const float width = point.look.width * std::max(0.0F, sample(stroke.program, stroke.style.width,
                                                                 along, width_share));
    const std::uint32_t color = packed(
        point.look.color * sample_color(stroke.program, stroke.style.color, along, color_share));
    const float u = texture_coordinate(stroke.style.texture, points, index) - stroke.slide;
    const float half = width / 2;
    const StripVertex left{point.position - side * half, width, tangent, color, {u, 0}};
    const StripVertex right{point.position + side * half, width, tangent, color, {u, 1}};
    if (index == 0) {
      out_[size_++] = left;
    }
    out_[size_++] = left;
    out_[size_++] = right;
    if (is_last) {
      out_[size_++] = right;
    }
    bounds_.min = min(bounds_.min, point.position - Vector3{half, half, half});
    bounds_.max = max(bounds_.max, point.position + Vector3{half, half, half});
  }
}

}  // namespace kiln::particles
