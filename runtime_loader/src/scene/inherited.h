// A value for each node of a hierarchy that follows from its parent's, such as its depth. It is
// worked out on demand and kept, so the nodes of a deep chain need not each climb all of it.
//
// A value is known only while its parent's is. So forgetting a subtree stops at any node that is
// unknown already, and never costs more than the working out did.
#pragma once

#include <cstdint>
#include <utility>

#include "scene/hierarchy.h"

namespace kiln {

template <class T>
class Inherited {
 public:
  explicit Inherited(Allocator& allocator) : cells_(allocator) {}

  /// Makes room for the nodes below `count`.
  [[nodiscard]] bool grow_to(std::size_t count) {
    return count <= cells_.size() || cells_.resize(count);
  }

  /// Must follow the linking of `top`, and any other change that bears on its value.
  void forget(const Hierarchy& links, std::uint32_t top) {
    for (std::uint32_t node = top; node != none;) {
      node = std::exchange(cells_[node].known, false) ? links.next(node, top)
                                                      : links.next_skipping_children(node, top);
    }
  }

  /// `derive(node, above)` gives a node's value from its parent's, which is null without a parent.
  template <class Derive>
  const T& of(const Hierarchy& links, std::uint32_t node, Derive derive) {
    std::uint32_t below = none;
    std::uint32_t above = node;
    for (; above != none && !cells_[above].known; above = links.parent(above)) {
      cells_[above].way_down = std::exchange(below, above);
    }
    for (; below != none; above = std::exchange(below, cells_[below].way_down)) {
      cells_[below].value = derive(below, above == none ? nullptr : &cells_[above].value);
      cells_[below].known = true;
    }
    return cells_[node].value;
  }

  /// The value of a node that `of` has been asked for, or of one above that.
  const T& operator[](std::uint32_t node) const {
    assert(cells_[node].known);
    return cells_[node].value;
  }

 private:
  static constexpr std::uint32_t none = Hierarchy::none;

  struct Cell {
    T value{};
    std::uint32_t way_down = none;  ///< Serves `of` in place of a stack.
    bool known = false;
  };

  Array<Cell> cells_;
};

}  // namespace kiln
