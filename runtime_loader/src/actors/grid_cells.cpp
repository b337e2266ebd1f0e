#include "actors/grid_cells.h"

#include "memory/failure.h"

namespace kiln {

Status check_bounds(const GridBounds& bounds) {
  if (bounds.width < 0 || bounds.height < 0) {
    return failure(ErrorCode::invalid_argument, "a grid cannot be %d by %d cells", bounds.width,
                   bounds.height);
  }
  if (std::int64_t{bounds.width} * bounds.height > Grids::max_cells) {
    return failure(ErrorCode::limit_exceeded, "%d by %d cells are too many; a grid may have %u",
                   bounds.width, bounds.height, Grids::max_cells);
  }
  if (std::int64_t{bounds.x} + bounds.width - 1 > INT32_MAX ||
      std::int64_t{bounds.y} + bounds.height - 1 > INT32_MAX) {
    return failure(ErrorCode::invalid_argument, "a grid's columns and rows end at %d", INT32_MAX);
  }
  return {};
}

bool GridCells::reserve(const GridBounds& bounds) {
  return states_.reserve(cell_count(bounds)) && spare_.reserve(cell_count(bounds));
}

void GridCells::move_to(const GridBounds& bounds) {
  spare_.clear();
  for (std::int64_t row = 0; bounds.width > 0 && row < bounds.height; ++row) {
    for (std::int64_t column = 0; column < bounds.width; ++column) {
      const std::uint32_t* kept = find(bounds.x + column, bounds.y + row);
      spare_.push_reserved(kept != nullptr ? *kept : 0);
    }
  }
  states_.swap(spare_);
  bounds_ = bounds;
}

std::uint32_t* GridCells::find(std::int64_t x, std::int64_t y) {
  const std::int64_t column = x - bounds_.x;
  const std::int64_t row = y - bounds_.y;
  if (column < 0 || column >= bounds_.width || row < 0 || row >= bounds_.height) {
    return nullptr;
  }
  return &states_[static_cast<std::size_t>(row * bounds_.width + column)];
}

}  // namespace kiln
