// A grid actor keeps a state for each cell, and draws that state's model there, at rest.
#include <algorithm>
#include <cmath>

#include "actors/grid_cells.h"
#include "actors/performer_of.h"
#include "actors/posed_model.h"
#include "kiln/content/indicators.h"
#include "kiln/grids.h"
#include "math/transform.h"

namespace kiln {
namespace {

using GridFields = content::GameDataActorGrid;

/// Stretches a model that covers a square of `size` in its XZ plane over one cell.
Matrix fit_to_cell(const GridAxes& axes, float size) {
  const Vector3 normal = normalized(cross(normalized(axes.y), normalized(axes.x)));
  // Axes of the other hand would put it upside down, or else mirror it.
  const float side = normal.y < 0 ? -1 : 1;
  return {axes.x / size, normal * side, axes.y / size * side, {}};
}

/// Sets `cell`, whose model covers a square of `size`, `lift` above the ground, and shears it to
/// the slope. Where there is no ground it stays.
void lay_on_ground(Matrix& cell, float size, float lift, Terrain& terrain) {
  const auto height_at = [&](Vector3 place) {
    return is_finite(place) ? terrain.height_at(place.x, place.z) : NAN;
  };
  const float height = height_at(cell.origin);
  if (!std::isfinite(height)) {
    return;
  }
  for (Vector3* side : {&cell.x, &cell.z}) {
    const Vector3 half = *side * (size / 2);
    const float rise = height_at(cell.origin + half) - height_at(cell.origin - half);
    side->y = std::isfinite(rise) ? rise / size : 0;
  }
  cell.origin.y = height + lift;
}

class GridActor final : public Performer {
 public:
  explicit GridActor(Allocator& allocator) : cells(allocator), looks_(allocator) {}

  Result<Needs> load(Stage& stage, const ActorState& actor) override {
    cells.move_to({});
    given_axes.reset();
    sticks = true;
    return rebind(stage, actor);
  }

  Result<Needs> rebind(Stage& stage, const ActorState& actor) override {
    fields_ = GridFields(actor.definition.bytes);
    most_parts_ = 0;
    look_count_ = 0;
    for (const auto link : fields_.state_models()) {
      if (look_count_ == looks_.size() && !looks_.push({{}, PosedModel(stage.allocator)})) {
        return out_of_memory();
      }
      Look& look = looks_[look_count_];
      look.model = link ? stage.catalog.find(*link) : Definition{};
      const auto baked = look.asset().baked().value_or(content::BakedModel());
      if (!look.posed.load(baked)) {
        return out_of_memory();
      }
      most_parts_ = std::max<std::size_t>(most_parts_, baked.parts().size());
      ++look_count_;
    }
    return Needs{.room = {.meshes = most_parts_ * cell_count(cells.bounds())}};
  }

  bool rests(const Stage& /*stage*/, const ActorState& /*actor*/) const override { return true; }

  bool finished(Stage& /*stage*/, const ActorState& actor) const override {
    return actor.life != Life::living;
  }

  void draw(const Stage& stage, const ActorState& actor, DrawLists& lists) override {
    const GridAxes sides = axes();
    const GridBounds& bounds = cells.bounds();
    const float size = fields_.grid_size();
    const float lift = fields_.offset().value_or(Vector3{}).y;
    const Matrix to_world = to_matrix(actor.place.transform);
    const Matrix fitted = to_world * fit_to_cell(sides, size);
    const auto width = static_cast<std::size_t>(bounds.width);
    for (std::size_t index = 0; index < cells.states().size(); ++index) {
      const std::uint32_t state = cells.states()[index];
      if (state >= look_count_ || looks_[state].model.type == nullptr) {
        continue;
      }
      Matrix cell = fitted;
      cell.origin = transform_point(to_world, sides.x * middle_of(bounds.x, index % width) +
                                                  sides.y * middle_of(bounds.y, index / width));
      if (sticks && stage.terrain != nullptr) {
        lay_on_ground(cell, size, lift, *stage.terrain);
      }
      looks_[state].draw(actor.handle, cell, lists.meshes);
    }
  }

  std::uint64_t hash(std::uint64_t seed) const override {
    return hash_bytes(std::as_bytes(cells.states()),
                      hash_values(seed, cells.bounds(), axes(), sticks));
  }

  GridAxes axes() const {
    const float size = fields_.grid_size();
    return given_axes.value_or(GridAxes{{size, 0, 0}, {0, 0, size}});
  }

  /// It takes room for the largest model in every cell, so that no change of state can fail.
  Status set_bounds(Stage& stage, ActorState& actor, const GridBounds& bounds) {
    if (const Status valid = check_bounds(bounds); !valid) {
      return valid;
    }
    OutputRoom room = actor.room;
    room.meshes = most_parts_ * cell_count(bounds);
    if (!cells.reserve(bounds) ||
        (room.meshes != actor.room.meshes && !stage.change_room(actor, room))) {
      return out_of_memory();
    }
    cells.move_to(bounds);
    return {};
  }

  GridCells cells;
  std::optional<GridAxes> given_axes;
  bool sticks = true;

 private:
  /// What one state shows.
  struct Look {
    Definition model;  ///< Empty for nothing.
    PosedModel posed;

    content::GameDataModel asset() const { return content::GameDataModel(model.bytes); }
    void draw(Actor actor, const Matrix& cell, Array<MeshDraw>& meshes) {
      const float scale = asset().asset_layer_scale();
      const Matrix transform{cell.x * scale, cell.y * scale, cell.z * scale, cell.origin};
      posed.draw({.actor = actor, .model = model.id, .transform = transform}, meshes);
    }
  };

  static float middle_of(std::int32_t first, std::size_t later) {
    return static_cast<float>(first + static_cast<double>(later) + 0.5);
  }

  GridFields fields_;
  Array<Look> looks_;  ///< Those past `look_count_` only keep their memory.
  std::size_t look_count_ = 0;
  std::size_t most_parts_ = 0;
};

template <class Outcome, class Act>
Outcome with_grid(Stage& stage, Actor handle, Act act) {
  return with_performer<GridActor, Outcome>(
      stage, handle, {&grid_kind},
      [&](GridActor& grid, const ActorState& /*actor*/) { return act(grid); });
}

Status outside(const GridBounds& bounds, std::int32_t x, std::int32_t y) {
  return failure(ErrorCode::invalid_argument,
                 "the cell (%d, %d) is outside the grid's bounds, which are %d by %d from (%d, %d)",
                 x, y, bounds.width, bounds.height, bounds.x, bounds.y);
}

}  // namespace

constinit const ActorKind grid_kind = make_kind<GridActor>(GridFields::layout_type);

Status Grids::set_axes(Actor grid, const GridAxes& axes) {
  return with_grid<Status>(*stage_, grid, [&](GridActor& found) {
    // An axis that is zero or not finite has no direction.
    if (length(cross(normalized(axes.x, {}), normalized(axes.y, {}))) < 1e-6F) {
      return Status(ErrorCode::invalid_argument,
                    "a grid's axes must be finite, and neither zero nor parallel");
    }
    found.given_axes = axes;
    return Status();
  });
}

Result<GridAxes> Grids::axes(Actor grid) const {
  return with_grid<Result<GridAxes>>(*stage_, grid,
                                     [](const GridActor& found) { return found.axes(); });
}

Status Grids::set_bounds(Actor grid, const GridBounds& bounds) {
  return with_performer<GridActor, Status>(*stage_, grid, {&grid_kind},
                                           [&](GridActor& found, ActorState& actor) {
                                             return found.set_bounds(*stage_, actor, bounds);
                                           });
}

Result<GridBounds> Grids::bounds(Actor grid) const {
  return with_grid<Result<GridBounds>>(*stage_, grid,
                                       [](const GridActor& found) { return found.cells.bounds(); });
}

Status Grids::set_state(Actor grid, std::int32_t x, std::int32_t y, std::uint32_t state) {
  return with_grid<Status>(*stage_, grid, [&](GridActor& found) {
    std::uint32_t* cell = found.cells.find(x, y);
    if (cell == nullptr) {
      return outside(found.cells.bounds(), x, y);
    }
    *cell = state;
    return Status();
  });
}

Status Grids::fill(Actor grid, std::uint32_t state) {
  return with_grid<Status>(*stage_, grid, [&](GridActor& found) {
    std::ranges::fill(found.cells.states(), state);
    return Status();
  });
}

Result<std::uint32_t> Grids::state(Actor grid, std::int32_t x, std::int32_t y) const {
  return with_grid<Result<std::uint32_t>>(*stage_, grid, [&](GridActor& found) {
    const std::uint32_t* cell = found.cells.find(x, y);
    return cell != nullptr ? Result<std::uint32_t>(*cell) : outside(found.cells.bounds(), x, y);
  });
}

Status Grids::set_stick_to_ground(Actor grid, bool sticks) {
  return with_grid<Status>(*stage_, grid, [&](GridActor& found) {
    found.sticks = sticks;
    return Status();
  });
}

bool Grids::sticks_to_ground(Actor grid) const {
  return with_grid<Result<bool>>(*stage_, grid, [](const GridActor& found) { return found.sticks; })
      .value_or(false);
}

}  // namespace kiln
