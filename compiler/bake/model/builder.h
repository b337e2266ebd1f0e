// Builds a `BakedModel` from a checked raw model. Each function fills in its own fields, and they
// run in this order.
#pragma once

#include "bake/model/raw_model.h"
#include "bake/model/source.h"
#include "kiln/content/models.h"

namespace kiln::model {

/// Where the nodes are at rest, and where their morph weights lie in a pose.
struct RestState {
  std::vector<Matrix> matrices;
  std::vector<std::uint32_t> first_morph_weights;
};

/// The nodes, skins and rest pose.
RestState build_skeleton(const RawModel& model, const Source& source, draft::BakedModel& out);

/// The clips of the model and of its clip files, cut and compressed as the definition says.
void build_clips(content::GameDataModel definition, const RawModel& model, const RestState& rest,
                 const Source& source, draft::BakedModel& out);

/// The sockets: every named node, and the definition's own.
void build_sockets(content::GameDataModel definition, const Source& source, draft::BakedModel& out);

/// Reports each clip or bone that the definition names and the model lacks.
void check_names(content::GameDataModel definition, const Source& source,
                 const draft::BakedModel& baked);

/// The meshes, parts and bounds. It prepares the model's primitives in place, and gives a default
/// material to those that have none.
void build_geometry(content::GameDataModel definition, RawModel& model, const RestState& rest,
                    const Source& source, draft::BakedModel& out);

/// The materials, and the images that they use.
void build_materials(const RawModel& model, const Source& source, draft::BakedModel& out);

}  // namespace kiln::model
