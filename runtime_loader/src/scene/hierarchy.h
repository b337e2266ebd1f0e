// The links of a forest whose nodes are slot numbers. Entities and actors each lie in one.
// Linking and unlinking take constant time, and a walk needs neither recursion nor a stack.
#pragma once

#include <cstdint>

#include "memory/array.h"

namespace kiln {

class Hierarchy {
 public:
  static constexpr std::uint32_t none = UINT32_MAX;

  explicit Hierarchy(Allocator& allocator) : links_(allocator) {}

  /// Makes room for the nodes below `count`. A new node has no links.
  [[nodiscard]] bool grow_to(std::size_t count) {
    return count <= links_.size() || links_.resize(count);
  }
  /// Makes `node`, which has no parent, the last child of `parent`.
  void link(std::uint32_t node, std::uint32_t parent);
  /// Takes `node`, with all below it, from its parent if it has one.
  void unlink(std::uint32_t node);

  std::uint32_t parent(std::uint32_t node) const { return links_[node].parent; }
  std::uint32_t first_child(std::uint32_t node) const { return links_[node].first_child; }
  std::uint32_t next_sibling(std::uint32_t node) const { return links_[node].next; }
  std::uint32_t last_child(std::uint32_t node) const { return links_[node].last_child; }
  std::uint32_t previous_sibling(std::uint32_t node) const { return links_[node].previous; }
  std::size_t size() const { return links_.size(); }
  /// Whether `node` is `top`, or lies below it.
  bool is_within(std::uint32_t node, std::uint32_t top) const;

  /// The step after `node` in a walk of `top` that visits parents before their children.
  std::uint32_t next(std::uint32_t node, std::uint32_t top) const {
    return first_child(node) != none ? first_child(node) : next_skipping_children(node, top);
  }
  /// The same, but past all that lies below `node`.
  std::uint32_t next_skipping_children(std::uint32_t node, std::uint32_t top) const;

  /// Unlinks `top` and all below it, children first, and calls `remove(node)` after each.
  template <class Remove>
  void dismantle(std::uint32_t top, Remove remove) {
    for (std::uint32_t node = top; node != none;) {
      while (first_child(node) != none) {
        node = first_child(node);
      }
      const std::uint32_t above = node == top ? none : parent(node);
      unlink(node);
      remove(node);
      node = above;
    }
  }

 private:
  struct Links {
    std::uint32_t parent = none;
    std::uint32_t first_child = none;
    std::uint32_t last_child = none;
    std::uint32_t previous = none;
    std::uint32_t next = none;
  };

  Array<Links> links_;
};

}  // namespace kiln
