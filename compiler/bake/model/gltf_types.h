// tinygltf passes over an optional property whose JSON type is not the one that it expects, and so
// would bake another model than the file describes. This looks at those properties first.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "bake/model/source.h"

namespace kiln::model {

/// Fails at a property that Kiln uses and that has the wrong type. An integer that is written as
/// `4.0`, which glTF allows, is made an integer; returns whether there was one.
bool settle_gltf_types(nlohmann::json& root, const Source& source);

}  // namespace kiln::model
