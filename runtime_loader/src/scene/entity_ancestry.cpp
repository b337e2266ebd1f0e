// What lies above an entity, found without climbing the whole way.
#include "scene/entity_tree.h"

namespace kiln {

void EntityTree::mark_spawned(Entity entity) {
  state(entity)->spawned = true;
  ancestry_.forget(links_, entity.index);
}

Entity EntityTree::nearest_spawned(Entity entity) {
  if (!alive(entity)) {
    return {};
  }
  return state(entity)->spawned ? entity : handle_of(ancestry_of(entity.index).spawned);
}

bool EntityTree::is_within(std::uint32_t slot, std::uint32_t top) {
  if (slot == top || links_.first_child(top) == none) {
    return slot == top;
  }
  const std::uint32_t depth = ancestry_of(top).depth;
  while (ancestry_of(slot).depth > depth) {
    const std::uint32_t leap = ancestry_[slot].leap;
    slot = ancestry_[leap].depth >= depth ? leap : links_.parent(slot);
  }
  return slot == top;
}

const EntityTree::Ancestry& EntityTree::ancestry_of(std::uint32_t slot) {
  return ancestry_.of(links_, slot, [&](std::uint32_t own, const Ancestry* parent) {
    if (parent == nullptr) {
      return Ancestry{.leap = own};
    }
    // Two leaps of equal length make one longer, as a skew binary number carries. So their lengths
    // are 1, 1, 3, 1, 1, 3, 7..., and any ancestor is a logarithmic number of them away.
    const Ancestry& further = ancestry_[parent->leap];
    const bool joins =
        parent->depth - further.depth == further.depth - ancestry_[further.leap].depth;
    return Ancestry{.depth = parent->depth + 1,
                    .leap = joins ? further.leap : links_.parent(own),
                    .spawned = node_at(own).state.spawned ? own : parent->spawned};
  });
}

}  // namespace kiln
