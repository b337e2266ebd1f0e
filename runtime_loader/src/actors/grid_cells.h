// The state of each cell of a grid.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "kiln/grids.h"
#include "memory/array.h"

namespace kiln {

/// How many cells valid `bounds` have.
inline std::size_t cell_count(const GridBounds& bounds) {
  return static_cast<std::size_t>(bounds.width) * static_cast<std::size_t>(bounds.height);
}

/// Whether a grid may have these bounds.
Status check_bounds(const GridBounds& bounds);

class GridCells {
 public:
  explicit GridCells(Allocator& allocator) : states_(allocator), spare_(allocator) {}

  /// Makes room for `move_to(bounds)`. False when memory is refused.
  [[nodiscard]] bool reserve(const GridBounds& bounds);
  /// Cells that both bounds have keep their states, and the others get 0.
  void move_to(const GridBounds& bounds);

  const GridBounds& bounds() const { return bounds_; }
  /// Row by row.
  std::span<std::uint32_t> states() { return states_; }
  std::span<const std::uint32_t> states() const { return states_; }
  /// Null outside the bounds.
  std::uint32_t* find(std::int64_t x, std::int64_t y);

 private:
  GridBounds bounds_;
  Array<std::uint32_t> states_;
  Array<std::uint32_t> spare_;  ///< As roomy, so that bounds can move without allocating.
};

}  // namespace kiln
