// Walks the lists of a `kiln::Frame`, and says what to draw in which order. It is the half of the
// renderer that would be the same for any graphics API; docs/engine.md explains it.
#pragma once

#include "painter.h"

namespace arena {

class Renderer {
 public:
  explicit Renderer(kiln::Content content) : content_(content), painter_(content) {}

  /// Draws into the bound framebuffer, which must be sRGB and have depth.
  void draw(const kiln::Frame& frame, const View& view);
  /// Frees the GPU's copies of content. What is still in use comes back as it is drawn.
  void forget_content() { painter_.uploads.clear(); }

 private:
  /// Sets the look of the next call, unless it belongs to the other pass.
  bool use(const Surface& surface, float brightness = 1);
  void draw_mesh(const kiln::MeshDraw& draw);
  void draw_text(const kiln::TextDraw& text);
  void draw_effects(const kiln::ParticleDrawList& list);
  void draw_particle_meshes(const kiln::ParticleBatch& batch);
  /// `part` places a mesh within the particle.
  std::span<const Instance> instances_of(const kiln::ParticleBatch& batch, const glm::mat4& part);

  kiln::Content content_;
  Painter painter_;
  kiln::Viewpoint viewpoint_;
  bool is_solid_pass_ = true;
  std::vector<kiln::MeshDraw> meshes_;  ///< From far to near.
  std::vector<Instance> instances_;
};

}  // namespace arena
