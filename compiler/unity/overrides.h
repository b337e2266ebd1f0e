// Changes one property of a tree, as a prefab's override does. The old tree stays as it is, since
// other instances of the prefab share it.
#pragma once

#include <string_view>

#include "source/arena.h"
#include "source/node.h"

namespace kiln::unity {

/// The most items that an override may give a list.
inline constexpr std::size_t max_overridden_items = 4096;

/// `tree` with `value` at a path such as `m_Bursts.Array.data[1].time` or `m_Bursts.Array.size`.
/// Null if the path makes no sense. `work` grows by the number of entries that were copied.
const Node* with_override(const Node& tree, std::string_view path, const Node& value, Arena& arena,
                          std::size_t& work);

}  // namespace kiln::unity
