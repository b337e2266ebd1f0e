// The OpenGL half of the renderer: three kinds of draw call, with one program.
#pragma once

#include <span>
#include <vector>

#include "scene.h"
#include "surface.h"
#include "uploads.h"

namespace arena {

/// One copy of a mesh or a square.
struct Instance {
  glm::mat4x3 transform;
  glm::vec4 color;             ///< sRGB.
  glm::vec4 tile{0, 0, 1, 1};  ///< The corner and the size of its part of the image.
};

/// How a mesh is bent; each list may be empty.
struct Pose {
  std::span<const kiln::Matrix> joints;
  std::span<const float> morph_weights;
};

/// It needs a current OpenGL 3.3 context, which also frees what it makes.
class Painter {
 public:
  /// Any further lights of a frame are left out.
  static constexpr std::size_t max_lights = 64;

  explicit Painter(kiln::Content content);

  /// Clears the bound framebuffer, which must be sRGB and have depth.
  void begin(const View& view, std::span<const kiln::ParticleLight> lights);
  /// Sets the look of the calls that follow. `brightness` multiplies their sRGB colours.
  void use(const Surface& surface, float brightness);
  void draw_mesh(kiln::content::ModelMesh mesh, const Pose& pose,
                 std::span<const Instance> instances);
  /// The square runs from (-0.5, -0.5) to (0.5, 0.5).
  void draw_squares(std::span<const Instance> instances);
  void draw_strip(std::span<const kiln::StripVertex> vertices);

  Uploads uploads;

 private:
  GLint uniform(const char* name) const { return glGetUniformLocation(program_, name); }
  void bind(const Sampling& sampling, int unit, const char* matrix, const char* offset);
  void reset_inputs();
  void send_instances(std::span<const Instance> instances);
  void send_morph(kiln::content::ModelMesh mesh, std::span<const float> weights);

  kiln::Content content_;
  GLuint program_;
  GLuint white_ = 0;
  /// Buffers that are filled anew for each call.
  struct {
    GLuint vertices, instances, joints;
  } streams_{};
  std::vector<glm::mat2x3> morph_;  ///< What is added to each vertex's position and normal.
  glm::vec3 forward_{0};            ///< The way that the camera looks.
};

}  // namespace arena
