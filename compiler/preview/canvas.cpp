#include "preview/canvas.h"

#include "math/float_mode.h"
#include "math/vector.h"
#include "preview/colors.h"

namespace kiln::preview {
namespace {

constexpr int band_rows = 16;
/// These two bound the memory, whatever the picture's size and the number of triangles.
constexpr int slab_pixels = 1 << 20;
constexpr std::size_t queued_vertices = 1 << 16;
/// Triangles are cut this many half pictures from the middle, which keeps subpixels in range.
constexpr float guard_band = 2;
constexpr unsigned plane_count = 5;
constexpr unsigned not_finite = 1U << plane_count;

/// Negative beyond each plane.
std::array<float, plane_count> plane_distances(Vector3 clip, float nearest) {
  const float side = clip.z * guard_band;
  return {clip.z - nearest, side - clip.x, side + clip.x, side - clip.y, side + clip.y};
}

Vertex vertex_between(const Vertex& from, const Vertex& to, float share) {
  return {mix(from.position, to.position, share), mix(from.normal, to.normal, share),
          mix(from.tangent, to.tangent, share), mix(from.color, to.color, share),
          mix(from.uv, to.uv, share)};
}

Pixel resolved(const SampledPixel& pixel) {
  const auto& [a, b, c, d] = pixel.colors;
  const Light mean = ((saturated(a) + saturated(b)) + (saturated(c) + saturated(d))) / 4;
  // Light that was added to a clear background needs some alpha to carry it.
  const float alpha = std::max(mean[3], brightest(mean));
  return pixel_of(alpha > 0 ? with_alpha(mean / alpha, alpha) : Light{});
}

}  // namespace

Image Canvas::render(const Camera& camera, Light background, const Lighting& lighting,
                     const std::function<void()>& draw_all) {
  camera_ = &camera;
  lighting_ = &lighting;
  background_ = with_alpha(background, 1) * background[3];
  Image image = filled_image(camera.size(), Light{});
  const auto height = static_cast<int>(image.height);
  const int slab_rows = slab_pixels / static_cast<int>(image.width);
  for (top_ = 0; top_ < height; top_ = bottom_) {
    bottom_ = std::min(top_ + slab_rows, height);
    pixels_.resize(std::size_t{image.width} * (bottom_ - top_));
    bands_.resize((bottom_ - top_ + band_rows - 1) / band_rows);
    is_blank_ = true;
    draw_all();
    flush(&image);
  }
  return image;
}

void Canvas::draw(const Geometry& geometry, const Surface& surface) {
  if (vertices_.size() > queued_vertices) {
    flush(nullptr);
  }
  const auto base = static_cast<std::uint32_t>(vertices_.size());
  for (const Vertex& vertex : geometry.vertices) {
    add_vertex(vertex, camera_->to_clip(vector_of(vertex.position)), false);
  }
  for (std::size_t at = 0; at + 2 < geometry.indices.size(); at += 3) {
    const std::array indices{base + geometry.indices[at], base + geometry.indices[at + 1],
                             base + geometry.indices[at + 2]};
    const unsigned a = projected_[indices[0]].outside;
    const unsigned b = projected_[indices[1]].outside;
    const unsigned c = projected_[indices[2]].outside;
    if ((a | b | c) == 0) {
      queue_triangle(indices, surface, geometry.front);
    } else if ((a & b & c) == 0 && ((a | b | c) & not_finite) == 0) {
      clip_triangle(indices, surface, geometry.front);
    }
  }
}

std::uint32_t Canvas::add_vertex(const Vertex& vertex, Vector3 clip, bool was_clipped) {
  Projected projected{clip, is_finite(clip) ? 0 : not_finite};
  const std::array distances = plane_distances(clip, camera_->nearest());
  for (unsigned plane = 0; plane < plane_count; ++plane) {
    projected.outside |= (distances[plane] < 0 ? 1U : 0U) << plane;
  }
  // Rounding may leave a vertex just beyond the plane that it was cut at.
  if (projected.outside == 0 || was_clipped) {
    const auto rounded = [](float pixels) {
      constexpr float reach = PreviewRequest::max_side * guard_band;
      return static_cast<std::int32_t>(
          std::floor(within(pixels, -reach, reach) * subpixels + 0.5F));
    };
    clip.z = std::max(clip.z, camera_->nearest());
    const Vector2 place = camera_->to_picture(clip);
    projected.corner = {rounded(place.x), rounded(place.y), 1 / clip.z};
  }
  vertices_.push_back(vertex);
  projected_.push_back(projected);
  return static_cast<std::uint32_t>(vertices_.size() - 1);
}

void Canvas::clip_triangle(std::array<std::uint32_t, 3> indices, const Surface& surface,
                           Front front) {
  std::vector<std::uint32_t> polygon(indices.begin(), indices.end());
  for (unsigned plane = 0; plane < plane_count; ++plane) {
    const auto distance = [&](std::uint32_t index) {
      return plane_distances(projected_[index].clip, camera_->nearest())[plane];
    };
    // Always from the inside, so that both triangles of an edge cut it at the same point.
    const auto cut = [&](std::uint32_t inside, std::uint32_t outside) {
      const float share = distance(inside) / (distance(inside) - distance(outside));
      return add_vertex(vertex_between(vertices_[inside], vertices_[outside], share),
                        lerp(projected_[inside].clip, projected_[outside].clip, share), true);
    };
    std::vector<std::uint32_t> kept;
    for (std::size_t at = 0; at < polygon.size(); ++at) {
      const std::uint32_t from = polygon[at];
      const std::uint32_t to = polygon[(at + 1) % polygon.size()];
      if (distance(from) >= 0) {
        kept.push_back(from);
      }
      if ((distance(from) >= 0) != (distance(to) >= 0)) {
        kept.push_back(distance(from) >= 0 ? cut(from, to) : cut(to, from));
      }
    }
    polygon = std::move(kept);
  }
  for (std::size_t at = 2; at < polygon.size(); ++at) {
    queue_triangle({polygon[0], polygon[at - 1], polygon[at]}, surface, front);
  }
}

void Canvas::queue_triangle(std::array<std::uint32_t, 3> indices, const Surface& surface,
                            Front front) {
  const Corner& a = projected_[indices[0]].corner;
  const Corner& b = projected_[indices[1]].corner;
  const Corner& c = projected_[indices[2]].corner;
  const std::int64_t area = twice_area(a, b, c);
  const bool is_back = front == (area > 0 ? Front::anticlockwise : Front::clockwise);
  const int first_row = std::max(std::min({a.y, b.y, c.y}) / subpixels, top_);
  const int last_row = std::min(std::max({a.y, b.y, c.y}) / subpixels, bottom_ - 1);
  if (area == 0 || (is_back && !surface.is_double_sided) || first_row > last_row) {
    return;
  }
  if (area < 0) {
    std::swap(indices[1], indices[2]);
  }
  for (int band = (first_row - top_) / band_rows; band <= (last_row - top_) / band_rows; ++band) {
    bands_[band].push_back(static_cast<std::uint32_t>(triangles_.size()));
  }
  triangles_.push_back({indices, is_back, &surface});
}

void Canvas::flush(Image* image) {
  auto work = [&](std::uint32_t band) { flush_band(band, image); };
  const Jobs::Task task = [](void* context, std::uint32_t band) {
    (*static_cast<decltype(work)*>(context))(band);
  };
  jobs_.run(static_cast<std::uint32_t>(bands_.size()), task, &work);
  is_blank_ = false;
  vertices_.clear();
  projected_.clear();
  triangles_.clear();
}

void Canvas::flush_band(std::uint32_t index, Image* image) {
  const FloatMode mode;
  const std::size_t width = camera_->size().width;
  const int top = top_ + static_cast<int>(index) * band_rows;
  const int bottom = std::min(top + band_rows, bottom_);
  const Band band{std::span(pixels_).subspan(width * (top - top_), width * (bottom - top)),
                  static_cast<int>(width), top, bottom};
  if (is_blank_) {
    std::ranges::fill(band.pixels,
                      SampledPixel{{background_, background_, background_, background_}, Lanes{}});
  }
  for (const std::uint32_t queued : bands_[index]) {
    const auto& [indices, is_back, surface] = triangles_[queued];
    const auto [a, b, c] = indices;
    fill_triangle({{projected_[a].corner, projected_[b].corner, projected_[c].corner},
                   {&vertices_[a], &vertices_[b], &vertices_[c]},
                   surface,
                   is_back},
                  *lighting_, band);
  }
  bands_[index].clear();
  if (image != nullptr) {
    std::ranges::transform(band.pixels, &image->pixels[width * top], resolved);
  }
}

}  // namespace kiln::preview
