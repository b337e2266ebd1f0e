// Takes triangles in the world, clips them, and fills them in the order given. Threads share out
// bands of rows, so each pixel sees the same triangles in the same order with any number of them.
#pragma once

#include <functional>
#include <vector>

#include "kiln/jobs.h"
#include "preview/camera.h"
#include "preview/raster.h"

namespace kiln::preview {

/// The way in which a triangle's corners go round when it is seen from the front.
enum class Front : std::uint8_t { anticlockwise, clockwise, both };

inline Front front_of(bool is_mirrored) {
  return is_mirrored ? Front::clockwise : Front::anticlockwise;
}

/// Three indices a triangle.
struct Geometry {
  std::span<const Vertex> vertices;
  std::span<const std::uint32_t> indices;
  Front front = Front::anticlockwise;
};

/// Two triangles from four corners, which go anticlockwise.
inline constexpr std::array<std::uint32_t, 6> quad_indices{0, 1, 2, 0, 2, 3};

/// It keeps its memory from one picture to the next.
class Canvas {
 public:
  explicit Canvas(Jobs& jobs) : jobs_(jobs) {}

  /// `draw_all` calls `draw`. A large picture is made in slabs, and calls it once for each.
  Image render(const Camera& camera, Light background, const Lighting& lighting,
               const std::function<void()>& draw_all);
  /// `surface` must last until `render` returns.
  void draw(const Geometry& geometry, const Surface& surface);

 private:
  struct Queued {
    std::array<std::uint32_t, 3> vertices;
    bool is_back;
    const Surface* surface;
  };
  struct Projected {
    Vector3 clip;
    unsigned outside;  ///< A bit for each clipping plane that it is beyond.
    Corner corner;     ///< Set if there is none.
  };

  std::uint32_t add_vertex(const Vertex& vertex, Vector3 clip, bool was_clipped);
  void clip_triangle(std::array<std::uint32_t, 3> indices, const Surface& surface, Front front);
  void queue_triangle(std::array<std::uint32_t, 3> indices, const Surface& surface, Front front);
  /// Fills what is queued. With an image, the slab is then finished, and is written to that.
  void flush(Image* image);
  void flush_band(std::uint32_t index, Image* image);

  Jobs& jobs_;
  const Camera* camera_ = nullptr;
  const Lighting* lighting_ = nullptr;
  Light background_{};  ///< Premultiplied.
  int top_ = 0;         ///< The rows of the present slab.
  int bottom_ = 0;
  bool is_blank_ = true;  ///< The slab has yet to be cleared.
  std::vector<SampledPixel> pixels_;
  std::vector<Vertex> vertices_;
  std::vector<Projected> projected_;
  std::vector<Queued> triangles_;
  std::vector<std::vector<std::uint32_t>> bands_;  ///< The triangles that touch each.
};

}  // namespace kiln::preview
