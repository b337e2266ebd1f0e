// Lays a prefab's own words over those of the prefabs that it nests.
#pragma once

#include "prefabs/blueprint.h"

namespace kiln {

/// Fills an empty blueprint. `built` has each prefab that the definition nests, by id.
Status build_blueprint(const Definition& definition, const HashMap<Blueprint*>& built,
                       Blueprint& blueprint);

}  // namespace kiln
