// A model cannot be spawned by itself, so a preview mounts a unit for each.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "inspect/pack_set.h"

namespace kiln::preview {

/// The ids of all `GameDataModel`s, in order.
std::vector<std::string_view> models_in(const PackSet& packs);

/// The id of the unit whose body is `model`. Content cannot have it.
std::string unit_of(std::string_view model);

/// A pack of the units of `models`.
std::vector<std::byte> pack_units(std::span<const std::string_view> models);

}  // namespace kiln::preview
