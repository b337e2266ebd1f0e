// A model as every importer delivers it: right-handed, +Y up, in metres, and free of any library's
// types. `check_raw_model` holds an importer to the rules stated here; the builder relies on them.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "kiln/geometry.h"
#include "pack/generated/models_draft.h"

namespace kiln::model {

inline constexpr std::size_t max_nodes = 1'000'000;

using Joints = std::array<std::uint16_t, 4>;
using Weights = std::array<float, 4>;

/// Keeps a vertex's four largest weights. A NaN is let in, so that it is reported.
inline void add_influence(Joints& joints, Weights& weights, std::uint16_t joint, float weight) {
  if (float* least = std::ranges::min_element(weights); !(weight <= *least)) {
    *least = weight;
    joints[static_cast<std::size_t>(least - weights.data())] = joint;
  }
}

/// Fewer triangles over the same vertices.
struct RawLod {
  std::vector<std::uint32_t> indices;
  float error = 0;
};

/// What a weight of one adds to each vertex. An empty stream adds nothing.
struct RawMorphTarget {
  std::vector<Vector3> positions;
  std::vector<Vector3> normals;
  std::vector<Vector3> tangents;
};

/// Triangles of one material. Each stream is empty or as long as `positions`.
struct RawPrimitive {
  std::vector<Vector3> positions;
  std::vector<Vector3> normals;  ///< Those that are absent or zero are generated.
  std::vector<Vector4> tangents;
  std::array<std::vector<Vector2>, 2> uvs;  ///< From the image's top left.
  std::vector<Vector4> colors;              ///< Linear.
  std::vector<Joints> joints;
  std::vector<Weights> weights;               ///< As long as `joints`. They need not sum to one.
  std::vector<RawMorphTarget> morph_targets;  ///< None, or one for each of the mesh's.

  std::vector<std::uint32_t> indices;  ///< Three a triangle, counter-clockwise.
  /// Empty, or one a triangle. Generated normals are smooth within a group, and flat in group 0.
  std::vector<std::uint32_t> smoothing_groups;
  std::optional<std::uint32_t> material;
  std::vector<RawLod> lods;  ///< Importers leave these to `prepare_primitive`.
};

/// Calls `visit` with each stream of a primitive that is not empty.
template <class Primitive, class Visit>
void each_stream(Primitive& primitive, Visit visit) {
  const auto visit_present = [&](auto&... streams) {
    ((streams.empty() ? void() : visit(streams)), ...);
  };
  visit_present(primitive.positions, primitive.normals, primitive.tangents, primitive.uvs[0],
                primitive.uvs[1], primitive.colors, primitive.joints, primitive.weights);
  for (auto& target : primitive.morph_targets) {
    visit_present(target.positions, target.normals, target.tangents);
  }
}

struct RawMesh {
  std::string name;
  std::vector<RawPrimitive> primitives;
  std::vector<std::string> morph_target_names;  ///< One for each target; a name may be empty.
};

struct RawNode {
  std::string name;
  std::int32_t parent = -1;  ///< An earlier node, or -1.
  Transform rest;
  std::optional<std::uint32_t> mesh;
  std::optional<std::uint32_t> skin;
  std::vector<float> morph_weights;  ///< At rest; one for each target of its mesh.
};

struct RawSkin {
  std::vector<std::uint32_t> joints;
  std::vector<Matrix> inverse_binds;  ///< One for each joint.
};

enum class Property : std::uint8_t { position, rotation, scale, morph_weights };
enum class Interpolation : std::uint8_t { step, linear, cubic };

/// The keys of one property of one node, with glTF's meaning.
struct RawChannel {
  std::uint32_t node = 0;
  Property property = Property::position;
  Interpolation interpolation = Interpolation::linear;
  std::vector<float> times;  ///< One or more, in order, from zero on.
  /// `width()` numbers a key. A cubic key has its in-tangent, its value and its out-tangent.
  std::vector<float> values;

  /// How many runs of `width()` numbers a key has.
  std::size_t parts() const { return interpolation == Interpolation::cubic ? 3 : 1; }
  /// How many numbers the property has.
  std::size_t width() const { return values.size() / times.size() / parts(); }
};

struct RawClip {
  std::string name;  ///< May be empty or repeated; the builder makes it unique.
  std::vector<RawChannel> channels;
};

/// An image file's bytes, not yet decoded.
struct RawImage {
  std::string name;  ///< For messages.
  std::vector<std::byte> bytes;
};

struct RawModel {
  std::vector<RawNode> nodes;
  std::vector<RawMesh> meshes;
  std::vector<RawSkin> skins;
  std::vector<RawClip> clips;
  std::vector<draft::ModelMaterial> materials;  ///< Their slots count `images`.
  std::vector<RawImage> images;
};

}  // namespace kiln::model
