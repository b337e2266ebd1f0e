// Changes the space that a raw model is in, leaving nothing for the game to correct.
#pragma once

#include "bake/model/raw_model.h"
#include "bake/model/source.h"

namespace kiln::model {

/// Multiplies every length, and no node's scale, so that each bone's space stays in metres.
void scale_lengths(RawModel& model, float factor);

/// Applies a definition's `Scale` and `UpAxis` to a checked model. It adds no node.
void apply_space(RawModel& model, const Space& space);

/// Sees that no mesh is drawn by a matrix that mirrors at rest, which would turn its triangles
/// inside out. Such a node's mesh becomes a mirrored copy, on a new child that mirrors it back.
void undo_mirrors(RawModel& model);

}  // namespace kiln::model
