#include "scene/hierarchy.h"

namespace kiln {

void Hierarchy::link(std::uint32_t node, std::uint32_t parent) {
  Links& above = links_[parent];
  links_[node].parent = parent;
  links_[node].previous = above.last_child;
  (above.last_child == none ? above.first_child : links_[above.last_child].next) = node;
  above.last_child = node;
}

void Hierarchy::unlink(std::uint32_t node) {
  Links& own = links_[node];
  if (own.parent == none) {
    return;
  }
  Links& above = links_[own.parent];
  (own.previous == none ? above.first_child : links_[own.previous].next) = own.next;
  (own.next == none ? above.last_child : links_[own.next].previous) = own.previous;
  own.parent = none;
  own.previous = none;
  own.next = none;
}

bool Hierarchy::is_within(std::uint32_t node, std::uint32_t top) const {
  // Nothing lies below a leaf, so hanging leaves on a deep chain does not climb it each time.
  if (first_child(top) == none) {
    return node == top;
  }
  while (node != none && node != top) {
    node = parent(node);
  }
  return node == top;
}

std::uint32_t Hierarchy::next_skipping_children(std::uint32_t node, std::uint32_t top) const {
  while (node != top && next_sibling(node) == none) {
    node = parent(node);
  }
  return node == top ? none : next_sibling(node);
}

}  // namespace kiln
