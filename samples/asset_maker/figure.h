// Builds a model out of simple solids, and writes it as a GLB. Lengths are in metres, and angles in
// degrees about X, then Y, then Z. A figure faces +Z, so its right is -X.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "glb_writer.h"
#include "math/transform.h"

namespace kiln::sample {

/// Linear RGBA, as glTF's vertex colours are.
using Paint = std::array<std::uint8_t, 4>;

struct Bone {
  const char* name;
  std::uint8_t parent;  ///< The first bone is the root, and names itself.
  Vector3 position;     ///< In the model's space.
};

/// Where a solid is.
struct Place {
  std::uint8_t bone = 0;  ///< What carries it, if the figure has bones.
  Vector3 position;       ///< From that bone.
  Vector3 degrees;
  Vector3 scale{1, 1, 1};
};

/// Whether a round solid shows its faces.
enum class Finish { faceted, smooth };

/// What a clip does to one bone, or to the morph weights.
struct Track {
  enum class Kind { turn, shift, scale, weights };
  struct Key {
    float seconds;
    Vector3 value;  ///< Degrees, metres from the rest pose, factors, or up to three weights.
  };

  std::uint8_t bone;
  std::vector<Key> keys;
  Kind kind = Kind::turn;
};

class Figure {
 public:
  explicit Figure(std::vector<Bone> bones = {}) : bones_(std::move(bones)) {}

  /// A flat, convex face, whose corners run anticlockwise.
  void add_face(const Place& place, std::span<const Vector3> corners, Paint paint);
  void add_box(const Place& place, Vector3 size, Paint paint);
  /// Turns an outline of radii and heights about Y. Its outside is on the right as it climbs.
  void add_lathe(const Place& place, const std::vector<Vector2>& outline, int sides, Paint paint,
                 Finish finish = Finish::faceted);
  void add_ball(const Place& place, float radius, Paint paint, Finish finish = Finish::smooth);
  /// A morph target that stretches the whole figure.
  void add_morph(const char* name, Vector3 scale) { morphs_.push_back({name, scale}); }
  void add_clip(const char* name, std::vector<Track> tracks) {
    clips_.push_back({name, std::move(tracks)});
  }

  /// The bytes of the file.
  std::string to_glb() const;

 private:
  struct Vertex {
    Vector3 position;
    Vector3 normal;
    Paint paint;
    std::uint8_t bone;
  };
  struct Morph {
    const char* name;
    Vector3 scale;
  };
  struct Clip {
    const char* name;
    std::vector<Track> tracks;
  };

  void add_polygon(const Place& place, std::span<const Vector3> corners,
                   std::span<const Vector3> normals, Paint paint);
  Vector3 rest_translation(std::size_t bone) const;
  std::string write_bone(std::size_t bone) const;
  std::string write_mesh(GlbWriter& glb) const;
  std::string write_morph(GlbWriter& glb, const Morph& morph) const;
  std::string write_skin(GlbWriter& glb) const;
  std::string write_sampler(GlbWriter& glb, const Track& track) const;
  std::string write_clip(GlbWriter& glb, const Clip& clip) const;

  std::vector<Bone> bones_;
  std::vector<Vertex> vertices_;
  std::vector<std::uint16_t> indices_;
  std::vector<Morph> morphs_;
  std::vector<Clip> clips_;
};

/// The point at `radius` from the Y axis, turned by `degrees` from +Z towards +X.
Vector3 around(double degrees, float radius, float height = 0);

}  // namespace kiln::sample
