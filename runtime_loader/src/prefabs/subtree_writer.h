// Writes live entities as the record of a prefab.
#pragma once

#include "pack/record_writer.h"
#include "scene/scene.h"

namespace kiln {

/// Writes `root` and what it owns, as a `GameDataPrefab` that nests no other.
Status write_subtree(Scene& scene, Entity root, RecordWriter& out);

}  // namespace kiln
