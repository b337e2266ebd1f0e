// Finds the place from which a camera sees all of a subject, and as large as it can.
#pragma once

#include <array>
#include <map>

#include "preview/painter.h"

namespace kiln::preview {

/// A grid whose step is a power of ten, and which fills the view.
Ground ground_for(const PreviewCamera& camera);

class Framing {
 public:
  /// For a camera that is turned by `rotation`, and makes pictures as `request` says.
  Framing(Quaternion rotation, const PreviewRequest& request);

  /// What the frames that are added must have been written for: a camera that is very far away.
  Viewpoint viewpoint() const;
  void add(const Frame& frame, Assets& assets);

  /// It shows every mesh and text, and of each kind of particle all but a few strays.
  PreviewCamera camera() const;
  /// The same for a camera that goes round the subject.
  PreviewCamera orbiting_camera() const;
  /// Whether nothing of it would show on a dark background.
  bool is_all_dark() const { return has_dark_ && !has_bright_; }

 private:
  /// How far something reaches along each of `directions_`: the outward normals of the view's
  /// right, left, top and bottom sides, and then both ways along the world's X, Y and Z.
  using Reach = std::array<float, 10>;
  struct Piece {
    Reach reach;
    float weight;
  };

  void extend(Reach& reach, Vector3 point) const;
  void note_colors(const Geometry& geometry, const Surface& surface);
  Reach total_reach() const;
  static Bounds bounds_within(const Reach& reach);

  Matrix axes_;
  Quaternion rotation_;
  float field_of_view_;
  float zoom_;
  Vector3 start_;      ///< Where the subject was put.
  Vector2 half_view_;  ///< At a distance of 1, less a margin.
  std::array<Vector3, 10> directions_;
  Reach whole_;                                         ///< Of what may not be cut off.
  std::map<const Surface*, std::vector<Piece>> loose_;  ///< Particles and strips.
  bool has_dark_ = false;
  bool has_bright_ = false;
};

}  // namespace kiln::preview
