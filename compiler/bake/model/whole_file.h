// Assimp loads a part of some files that are cut short, and hangs on others. These refuse such a
// file before it gets there.
#pragma once

#include "bake/model/source.h"

namespace kiln::model {

/// Throws unless the file has every element that its header promises.
void require_whole_ply(const Source& source);
/// Throws unless the file has every triangle that it counts, or ends its last solid.
void require_whole_stl(const Source& source);
/// Throws unless every section of the file ends within it.
void require_whole_fbx(const Source& source);

}  // namespace kiln::model
