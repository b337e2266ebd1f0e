// Turns the entries of a frame's draw lists into triangles in the world.
#pragma once

#include <functional>

#include "kiln/frame.h"
#include "preview/assets.h"
#include "preview/canvas.h"

namespace kiln::preview {

/// Hands each shape whose surface is `wanted` to `take`. A shape lasts only for that call.
class Shapes {
 public:
  enum class Wanted : std::uint8_t { solid, blended, all };
  using Take = std::function<void(const Geometry&, const Surface&)>;

  Shapes(Assets& assets, const Viewpoint& viewpoint, Wanted wanted, Take take)
      : assets_(assets), viewpoint_(viewpoint), wanted_(wanted), take_(std::move(take)) {}

  void add(const MeshDraw& draw);
  void add(const TextDraw& text);
  void add(const StripBatch& batch);
  /// Every `stride`th particle is a shape, or one for each part of its model.
  void add(const ParticleBatch& batch, std::size_t stride = 1);

 private:
  bool wants(const Surface& surface) const;
  void add_square(const ParticleBatch& batch, std::size_t index, Light color,
                  const Surface& surface);
  void add_models(const ParticleBatch& batch, std::size_t stride);

  Assets& assets_;
  Viewpoint viewpoint_;
  Wanted wanted_;
  Take take_;
  std::vector<Vertex> vertices_;
  std::vector<std::uint32_t> indices_;
};

}  // namespace kiln::preview
