// Writes glTF files for tests: any at all, piece by piece, and a ready-made skinned arm.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::test {

class GltfWriter {
 public:
  /// Appends a JSON value to a top-level array, such as `nodes`, and returns its index.
  int add(const std::string& array, std::string json);
  /// Adds a buffer view. `more` is further members, each after a comma.
  int add_view(std::span<const std::byte> bytes, std::string_view more = "");
  /// Adds an accessor of `width` floats an element.
  int add_floats(std::size_t width, const std::vector<float>& values);
  /// Adds an accessor of `width` 16-bit numbers an element.
  int add_shorts(std::size_t width, const std::vector<std::uint16_t>& values);
  /// Adds a mesh of one triangle, from the origin to +X to +Y, and a node that draws it. `more` is
  /// further members of the primitive, and `attributes` further attributes, each after a comma.
  void add_triangle(std::string_view more = "", std::string_view attributes = "");

  struct Channel {
    int node = 0;
    std::string path;  ///< `translation`, `rotation`, `scale` or `weights`.
    std::vector<float> times;
    std::vector<float> values;
    std::string interpolation = "LINEAR";
  };
  void add_clip(std::string_view name, const std::vector<Channel>& channels);

  /// The bytes of a GLB file.
  std::string glb() const;
  /// The text of a glTF file, whose `buffer()` is at `uri`.
  std::string json(std::string_view uri) const;
  const std::string& buffer() const { return buffer_; }

 private:
  int add_accessor(std::span<const std::byte> bytes, int component_type, std::size_t width,
                   std::size_t count);

  std::map<std::string, std::vector<std::string>> arrays_;
  std::string buffer_;
};

/// A strip of four triangles along +X, skinned to three bones that are nodes 0 to 2: `shoulder` at
/// (0, 1, 0), `elbow` at (1, 1, 0) and `hand` at (2, 1, 0). Node 3, `Arm`, draws it. Its clips:
///   Idle   2 s    holds the rest pose
///   Raise  1 s    turns the shoulder evenly by 90 degrees about +Z, so the hand ends at (0, 3, 0)
///   Bend   0.5 s  turns the elbow likewise, so the hand ends at (1, 2, 0)
///   Slide  1 s    moves the shoulder evenly by 1 m along +Z
GltfWriter skinned_arm();

}  // namespace kiln::test
