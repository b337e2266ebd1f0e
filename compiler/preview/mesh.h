// A baked mesh as plain vertices, and what a vertex shader does to them.
#pragma once

#include <span>
#include <vector>

#include "kiln/content.h"
#include "kiln/mesh_draw.h"
#include "preview/shading.h"

namespace kiln::preview {

class Mesh {
 public:
  /// It borrows the blobs, none of which may have been left out.
  Mesh(content::ModelMesh baked, const Content& content);

  /// At full detail.
  std::span<const std::uint32_t> indices() const { return indices_; }
  /// Morphs, skins, places and tints its vertices.
  void pose(const MeshDraw& draw, std::vector<Vertex>& posed) const;

 private:
  struct Binding {
    Lanes joints;
    Lanes weights;
  };

  void morph(std::span<const float> weights, std::vector<Vertex>& posed) const;

  content::ModelMesh baked_;
  Content content_;
  std::vector<Vertex> vertices_;
  std::vector<Binding> bindings_;
  std::vector<std::uint32_t> indices_;
};

/// Moves vertices by `matrix`, and multiplies their colours by `tint`.
void place_vertices(std::span<Vertex> vertices, const Matrix& matrix, Light tint);

}  // namespace kiln::preview
