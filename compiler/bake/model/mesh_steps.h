// The steps that make a raw primitive ready to encode. Each takes a checked primitive and leaves
// one, so a new step is one function and one line in `prepare_primitive`.
#pragma once

#include "bake/model/raw_model.h"

namespace kiln::model {

/// Runs every step in order. `optimize` is false when the result will not be drawn.
void prepare_primitive(RawPrimitive& primitive, bool optimize);

/// Orders each vertex's weights from the largest down, and makes them sum to one. A vertex with no
/// weight follows the skin's first joint.
void normalize_influences(RawPrimitive& primitive);
/// Gives every vertex a unit normal, keeping those that it was given.
void complete_normals(RawPrimitive& primitive);
/// Merges vertices that are equal in every stream, and drops those that no triangle uses.
void weld(RawPrimitive& primitive);
/// Orders triangles for the vertex cache, and vertices by first use.
void optimize_order(RawPrimitive& primitive);

}  // namespace kiln::model
