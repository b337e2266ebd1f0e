#include "preview/shapes.h"

#include "math/transform.h"
#include "preview/colors.h"

namespace kiln::preview {
namespace {

/// A rectangle of the XY plane, which shows one of a texture.
std::array<Vertex, 4> rectangle(const GlyphQuad& quad, const Matrix& matrix, Light color) {
  const auto corner = [&](bool is_right, bool is_top) {
    const Vector3 place{(is_right ? quad.bottom_right : quad.top_left).x,
                        (is_top ? quad.top_left : quad.bottom_right).y, 0};
    return Vertex{.position = lanes_of(transform_point(matrix, place)),
                  .color = color,
                  .uv = Lanes{(is_right ? quad.uv_bottom_right : quad.uv_top_left).x,
                              (is_top ? quad.uv_top_left : quad.uv_bottom_right).y, 0, 0}};
  };
  return {corner(false, false), corner(true, false), corner(true, true), corner(false, true)};
}

GlyphQuad square_of(const ParticleBatch& batch, std::size_t index) {
  GlyphQuad square{{-0.5F, 0.5F}, {0.5F, -0.5F}, {0, 0}, {1, 1}};
  if (!batch.tiles.empty()) {
    const auto across = static_cast<float>(batch.style.tiles_x);
    const auto down = static_cast<float>(batch.style.tiles_y);
    const float row = std::floor(batch.tiles[index].x / across);
    const float column = batch.tiles[index].x - row * across;
    square.uv_top_left = {column / across, row / down};
    square.uv_bottom_right = {(column + 1) / across, (row + 1) / down};
  }
  return square;
}

}  // namespace

bool Shapes::wants(const Surface& surface) const {
  return wanted_ == Wanted::all || surface.is_solid() == (wanted_ == Wanted::solid);
}

void Shapes::add(const MeshDraw& draw) {
  const Surface& surface = assets_.surface(draw);
  if (wants(surface)) {
    const Mesh& mesh = assets_.mesh(draw);
    mesh.pose(draw, vertices_);
    take_({vertices_, mesh.indices(), front_of(determinant(draw.transform) < 0)}, surface);
  }
}

void Shapes::add(const TextDraw& text) {
  const Light color = light_of(text.color);
  for (const GlyphQuad& glyph : text.glyphs) {
    if (const Surface& surface = assets_.surface(text, glyph); wants(surface)) {
      const GlyphQuad whole{glyph.top_left, glyph.bottom_right, {0, 0}, {1, 1}};
      take_({rectangle(whole, text.transform, color), quad_indices}, surface);
    }
  }
}

void Shapes::add(const StripBatch& batch) {
  const Surface& surface = assets_.surface(batch.material);
  if (!wants(surface)) {
    return;
  }
  const BatchColors colors(batch.brightness);
  vertices_.clear();
  indices_.clear();
  for (const StripVertex& vertex : batch.vertices) {
    const auto index = static_cast<std::uint32_t>(vertices_.size());
    if (index >= 2) {
      indices_.insert(indices_.end(), {index - 2, index - 1, index});
    }
    vertices_.push_back({.position = lanes_of(vertex.position),
                         .normal = lanes_of(normalized(viewpoint_.position - vertex.position)),
                         .color = colors(vertex.color),
                         .uv = Lanes{vertex.uv.x, vertex.uv.y, 0, 0}});
  }
  take_({vertices_, indices_, Front::both}, surface);
}

void Shapes::add(const ParticleBatch& batch, std::size_t stride) {
  if (batch.style.mode == ParticleStyle::Mode::mesh) {
    add_models(batch, stride);
  } else if (const Surface& surface = assets_.surface(batch.material); wants(surface)) {
    const BatchColors colors(batch.brightness);
    for (std::size_t index = 0; index < batch.instances.size(); index += stride) {
      add_square(batch, index, colors(batch.instances[index].color), surface);
    }
  }
}

void Shapes::add_square(const ParticleBatch& batch, std::size_t index, Light color,
                        const Surface& surface) {
  const Matrix matrix = particle_matrix(batch, index, viewpoint_);
  std::array corners = rectangle(square_of(batch, index), matrix, color);
  const bool is_mirrored =
      !batch.sizes.empty() && (batch.sizes[index].x < 0) != (batch.sizes[index].y < 0);
  if (surface.is_lit) {
    const Vector3 normal = normalized(cross(matrix.x, matrix.y));
    for (Vertex& corner : corners) {
      corner.normal = lanes_of(is_mirrored ? -normal : normal);
    }
  }
  take_({corners, quad_indices, front_of(is_mirrored)}, surface);
}

void Shapes::add_models(const ParticleBatch& batch, std::size_t stride) {
  const std::vector<RestPart>& parts = assets_.rest_parts(batch.mesh.model);
  const BatchColors colors(batch.brightness);
  const Surface* shared = batch.material ? &assets_.surface(batch.material) : nullptr;
  for (std::size_t index = 0; index < batch.instances.size(); index += stride) {
    for (const RestPart& part : parts) {
      const Surface& surface = shared != nullptr ? *shared : *part.surface;
      if (!wants(surface) || part.vertices.empty()) {
        continue;
      }
      const Matrix matrix = particle_matrix(batch, index, viewpoint_);
      vertices_ = part.vertices;
      place_vertices(vertices_, matrix, colors(batch.instances[index].color));
      const GlyphQuad tile = square_of(batch, index);
      const Lanes least{tile.uv_top_left.x, tile.uv_top_left.y, 0, 0};
      const Lanes most{tile.uv_bottom_right.x, tile.uv_bottom_right.y, 1, 1};
      for (Vertex& vertex : vertices_) {
        vertex.uv = least + vertex.uv * (most - least);
      }
      take_({vertices_, part.indices, front_of(determinant(matrix) < 0)}, surface);
    }
  }
}

}  // namespace kiln::preview
