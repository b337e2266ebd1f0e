// The checks that make a baked model from an untrusted pack safe to animate and to draw.
#pragma once

#include "kiln/content/models.h"
#include "pack/catalog.h"

namespace kiln::animation {

/// The most indices and vertex attributes that one model may have in all.
inline constexpr std::uint64_t max_model_values = std::uint64_t{1} << 29;

/// Passes a `GameDataModel` only if it is baked, and every index, count and range within it and
/// its blobs is in bounds. It takes time in proportion to their size.
Status check_model(const Definition& definition, const Catalog& catalog);

/// The part of that which needs no blob, and makes the names of nodes and sockets safe to look up.
bool has_sound_rig(content::BakedModel model);

/// `check_model`, for a catalog's table.
DeepCheck model_deep_check();

}  // namespace kiln::animation
