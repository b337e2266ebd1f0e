// The steps that make a raw primitive ready to encode. Each takes a checked primitive and leaves
// one, so a new step is one function and one line in `prepare_primitive`.
#pragma once

#include <span>

#include "bake/model/raw_model.h"

namespace kiln::model {

struct MeshSettings {
  bool optimize = true;                         ///< False when the result will not be drawn.
  std::optional<std::uint32_t> tangent_uv_set;  ///< With none, no tangents are generated.
  std::span<const float> lod_shares;            ///< From the largest down.
  bool keep_borders = false;                    ///< Whether other primitives may adjoin it.
};

/// Runs every step in order.
void prepare_primitive(RawPrimitive& primitive, const MeshSettings& settings);

/// Orders each vertex's weights from the largest down, and makes them sum to one. A vertex with no
/// weight follows the skin's first joint.
void normalize_influences(RawPrimitive& primitive);
/// Gives every vertex a unit normal, keeping those that it was given.
void complete_normals(RawPrimitive& primitive);
/// Merges vertices that are equal in every stream, and drops those that no triangle uses.
void weld(RawPrimitive& primitive);
/// Gives tangents to a primitive that has that UV set and none.
void generate_tangents(RawPrimitive& primitive, std::uint32_t uv_set);
/// Orders triangles for the vertex cache, and vertices by first use.
void optimize_order(RawPrimitive& primitive);
/// Adds a level for each share of the triangles that the mesh can usefully be reduced to. No step
/// that moves vertices may follow.
void build_lods(RawPrimitive& primitive, std::span<const float> shares, bool keep_borders);

}  // namespace kiln::model
