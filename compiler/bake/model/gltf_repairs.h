// tinygltf refuses some valid files. This rewrites their JSON into what it takes.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bake/model/source.h"

namespace kiln::model {

inline constexpr const char* draco_extension = "KHR_draco_mesh_compression";
inline constexpr const char* meshopt_extension = "EXT_meshopt_compression";

/// Gives a stand-in to each buffer and index accessor that compression leaves without data, and a
/// plain media type to each data URI, after `settle_gltf_types`. Nothing if `text` needs none of
/// this, or is not JSON.
std::optional<std::string> repair_gltf_json(std::string_view text, const Source& source);

}  // namespace kiln::model
