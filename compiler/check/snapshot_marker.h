// How a search for content knows a folder of snapshots, whose pictures are no assets.
#pragma once

#include <string_view>

namespace kiln {

/// A folder that has a file of this name holds no content.
inline constexpr std::string_view snapshot_marker_name = ".kiln-snapshots";

}  // namespace kiln
