// Finds the place from which a camera sees all of a subject, and as large as it can.
#pragma once

#include <array>
#include <map>

#include "preview/painter.h"

namespace kiln::preview {

/// A grid whose step is a power of ten, and which fills the view.
Ground ground_for(const PreviewCamera& camera, Extent size);

class Framing {
 public:
  /// For a camera that is turned by `rotation`, and makes pictures as `request` says.
  Framing(Quaternion rotation, const PreviewRequest& request);

  /// The frame must have been written with no viewpoint.
  void add(const Frame& frame, Assets& assets);

  /// It shows every mesh and text, and of each kind of particle all but a few strays.
  PreviewCamera camera() const;
  /// The same for a camera that goes round the subject.
  PreviewCamera orbiting_camera() const;
  /// Whether nothing of it would show on a dark background.
  bool is_all_dark() const { return has_dark_ && !has_bright_; }

 private:
  /// The axes along which the subject is measured: the outward normals of the view's sides, the
  /// camera's own X and Y, and the world's axes. Each is followed by its opposite.
  enum Axis : std::uint8_t {
    side = 0,
    top = 2,
    across = 4,
    up = 6,
    world_x = 8,
    world_y = 10,
    world_z = 12,
    axis_count = 14
  };
  /// How far something reaches along each.
  using Reach = std::array<float, axis_count>;
  struct Piece {
    Reach reach;
    float weight;
  };

  void extend(Reach& reach, Vector3 point) const;
  void note_color(Light color, const Surface& surface);
  void add_particle(std::span<const Vertex> vertices, const Surface& surface, float count);
  void add_strips(const StripBatch& batch, const Surface& surface);
  Reach total_reach() const;

  Quaternion rotation_;
  Matrix axes_;
  float field_of_view_;
  float zoom_;
  Vector3 start_;      ///< Where the subject was put.
  Vector2 half_view_;  ///< At a distance of 1, less a margin.
  std::array<Vector3, axis_count> directions_;
  Reach whole_;                                         ///< Of what may not be cut off.
  std::map<const Surface*, std::vector<Piece>> loose_;  ///< Particles and strips.
  bool has_dark_ = false;
  bool has_bright_ = false;
};

}  // namespace kiln::preview
