// Lays a prefab's own words over those of the prefabs that it nests.
#pragma once

#include "prefabs/blueprint.h"

namespace kiln {

/// A packed entity whose owner is not the root has a property of this name, which no game can give:
/// how many generations above it that owner lies.
inline constexpr std::string_view packed_owner_name = "/Owner";

/// Fails if a prefab may not have `count` entities.
Status check_entity_count(Id prefab, std::size_t count);

/// Fills an empty blueprint. `built` has each prefab that the definition nests, by id.
Status build_blueprint(const Definition& definition, const HashMap<Blueprint*>& built,
                       Blueprint& blueprint);

}  // namespace kiln
