// What grid actors cover. Each cell shows the model of its state, in the frame's meshes.
#pragma once

#include <cstdint>

#include "kiln/detail/internals.h"
#include "kiln/geometry.h"
#include "kiln/handles.h"
#include "kiln/result.h"

namespace kiln {

/// The two sides of a cell, in the actor's space. Cell (0, 0) has a corner at the actor.
struct GridAxes {
  Vector3 x;  ///< At first, `GridSize` along +X.
  Vector3 y;  ///< At first, `GridSize` along +Z.
};

/// The cells that a grid has. It starts with none.
struct GridBounds {
  std::int32_t x = 0;       ///< The first column.
  std::int32_t y = 0;       ///< The first row.
  std::int32_t width = 0;   ///< How many columns there are.
  std::int32_t height = 0;  ///< How many rows.

  friend bool operator==(const GridBounds&, const GridBounds&) = default;
};

/// A window on a world's grids: cheap to copy, and valid while the world lives.
class Grids {
 public:
  /// The most cells that one grid may have.
  static constexpr std::uint32_t max_cells = 1024 * 1024;
  /// A state that draws nothing, however many `StateModels` there are.
  static constexpr std::uint32_t no_state = UINT32_MAX;

  /// Turns and stretches the cells. The axes must be finite, and span a plane.
  Status set_axes(Actor grid, const GridAxes& axes);
  /// Its axes.
  Result<GridAxes> axes(Actor grid) const;
  /// Cells that stay within the bounds keep their states, and new ones have state 0.
  Status set_bounds(Actor grid, const GridBounds& bounds);
  /// Its bounds.
  Result<GridBounds> bounds(Actor grid) const;

  /// Sets the state of a cell within the bounds: an index into `StateModels`. It never allocates.
  Status set_state(Actor grid, std::int32_t x, std::int32_t y, std::uint32_t state);
  /// Sets the state of every cell.
  Status fill(Actor grid, std::uint32_t state);
  /// The state of a cell within the bounds.
  Result<std::uint32_t> state(Actor grid, std::int32_t x, std::int32_t y) const;

  /// Whether cells lie on the world's `Terrain`, as they do at first, or in the axes' plane.
  Status set_stick_to_ground(Actor grid, bool sticks);
  /// False too for a handle that names no grid.
  bool sticks_to_ground(Actor grid) const;

 private:
  friend class World;
  explicit Grids(detail::Stage& stage) : stage_(&stage) {}

  detail::Stage* stage_;
};

}  // namespace kiln
