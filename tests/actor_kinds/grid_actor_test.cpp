#include <doctest/doctest.h>

#include <cmath>
#include <string>

#include "kiln/grids.h"
#include "kiln/terrain.h"
#include "math/transform.h"
#include "support/rationed_allocator.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

/// Rises by a half along X and a quarter along Z, and ends at X = 10.
struct Hillside final : Terrain {
  float height_at(float x, float z) override { return x < 10 ? 3 + x / 2 + z / 4 : NAN; }
};

struct Tiling {
  explicit Tiling(Terrain* terrain = nullptr)
      : scenario(R"(
Giant: {Extends: Figure, AssetLayerScale: 3}
Huge: {Type: GameDataActorGrid, StateModels: [Figure]}
Board: {Extends: Huge, GridSize: 2, StateModels: [Figure, Giant, null]}
Raised: {Extends: Board, Offset: [0, 0.25, 0]}
Place: {Type: GameDataActorSite})",
                 {.allocator = &allocator, .terrain = terrain}) {}

  Actor make(Id id, const GridBounds& bounds, const Transform& transform = {}) {
    const Actor actor = scenario.actors.find(scenario.spawn(id, {.transform = transform}), id);
    REQUIRE(grids.set_bounds(actor, bounds));
    return actor;
  }
  std::span<const MeshDraw> meshes() { return scenario.world.frame().meshes; }
  /// Where the model of a draw is. Its one mesh lies at (1, 0, 0) within it.
  Matrix cell(std::size_t index) {
    REQUIRE(index < meshes().size());
    return meshes()[index].transform * Matrix{.origin = {-1, 0, 0}};
  }

  RationedAllocator allocator;
  Scenario scenario;
  Grids grids = scenario.world.grids();
};

TEST_CASE_FIXTURE(Tiling, "a grid shows nothing until it has bounds, and its cells are 128 m") {
  const Actor grid = scenario.actors.find(scenario.spawn("Huge"), "Huge");
  CHECK(*grids.bounds(grid) == GridBounds{});
  CHECK(grids.sticks_to_ground(grid));
  check_near(grids.axes(grid)->x, {128, 0, 0});
  check_near(grids.axes(grid)->y, {0, 0, 128});
  REQUIRE(grids.set_bounds(grid, {0, 0, 5, 0}));
  CHECK(meshes().empty());
  REQUIRE(grids.set_bounds(grid, {0, 0, 1, 1}));
  check_near(cell(0).origin, {64, 0, 64});
  CHECK(meshes()[0].actor == grid);
  scenario.play(1);
  REQUIRE(scenario.actors.kill(grid));
  CHECK(meshes().empty());
}

TEST_CASE_FIXTURE(Tiling, "each cell shows the model of its state, at its middle") {
  const Actor grid = make("Board", {-1, 2, 3, 2}, {.position = {100, 7, 0}});
  CHECK(meshes().size() == 6);
  check_near(cell(0).origin, {99, 7, 5});
  check_near(cell(5).origin, {103, 7, 7});

  REQUIRE(grids.fill(grid, Grids::no_state));
  REQUIRE(grids.set_state(grid, 0, 3, 1));
  REQUIRE(grids.set_state(grid, 1, 2, 2));
  REQUIRE(grids.set_state(grid, 1, 3, 3));
  CHECK(*grids.state(grid, 0, 3) == 1);
  REQUIRE(meshes().size() == 1);
  CHECK(meshes()[0].model.name == "Giant");
  check_near(cell(0).origin, {101, 7, 7});
  check_near(cell(0).y, {0, 3, 0});
}

TEST_CASE_FIXTURE(Tiling, "axes turn and stretch the cells, and never mirror them") {
  const Actor grid = make("Board", {1, 0, 1, 1});
  REQUIRE(grids.set_axes(grid, {{0, 0, -4}, {1, 0, 0}}));
  check_near(grids.axes(grid)->x, {0, 0, -4});
  check_near(cell(0).origin, {0.5F, 0, -6});
  check_near(cell(0).x, {0, 0, -2});
  check_near(cell(0).y, {0, 1, 0});
  check_near(cell(0).z, {0.5F, 0, 0});
  REQUIRE(grids.set_axes(grid, {{2, 0, 0}, {0, 0, -2}}));
  check_near(cell(0).origin, {3, 0, -1});
  check_near(cell(0).y, {0, 1, 0});
  CHECK(determinant(cell(0)) > 0);
}

TEST_CASE_FIXTURE(Tiling, "a grid turns and scales with its actor") {
  make("Board", {0, 0, 1, 1}, {.rotation = from_euler_degrees({0, 90, 0}), .scale = {3, 3, 3}});
  check_near(cell(0).origin, {3, 0, -3});
  check_near(cell(0).x, {0, 0, -3});
}

TEST_CASE_FIXTURE(Tiling, "cells keep their states as the bounds move, which allocates nothing") {
  const Actor grid = make("Board", {0, 0, 3, 3});
  allocator.allowed = allocator.allocations;
  REQUIRE(grids.fill(grid, 2));
  REQUIRE(grids.set_state(grid, 2, 1, 1));
  REQUIRE(grids.set_bounds(grid, {2, 0, 3, 3}));
  CHECK(*grids.state(grid, 2, 0) == 2);
  CHECK(*grids.state(grid, 2, 1) == 1);
  CHECK(*grids.state(grid, 3, 1) == 0);
  CHECK(meshes().size() == 7);
  CHECK(grids.set_bounds(grid, {0, 0, 99, 99}).code() == ErrorCode::out_of_memory);
  CHECK(*grids.bounds(grid) == GridBounds{2, 0, 3, 3});
  CHECK(meshes().size() == 7);
}

TEST_CASE("cells lie on the ground and follow its slope, unless the game says otherwise") {
  Hillside hillside;
  Tiling tiling(&hillside);
  const Actor grid = tiling.make("Raised", {4, 0, 2, 1});
  const float own_height = tiling.scenario.actors.transform(grid)->origin.y;
  REQUIRE(tiling.grids.set_bounds(grid, {3, 0, 3, 1}));
  check_near(tiling.cell(0).origin, {7, 3 + 3.5F + 0.25F + 0.25F, 1});
  check_near(tiling.cell(0).x, {1, 0.5F, 0});
  check_near(tiling.cell(0).y, {0, 1, 0});
  check_near(tiling.cell(0).z, {0, 0.25F, 1});
  // The next has an edge without ground, and the last has none at all.
  check_near(tiling.cell(1).x, {1, 0, 0});
  check_near(tiling.cell(2).origin, {11, own_height, 1});

  REQUIRE(tiling.grids.set_stick_to_ground(grid, false));
  CHECK_FALSE(tiling.grids.sticks_to_ground(grid));
  check_near(tiling.cell(0).origin, {7, own_height, 1});
  check_near(tiling.cell(0).x, {1, 0, 0});
}

TEST_CASE_FIXTURE(Tiling, "wrong bounds, axes, cells and actors are refused") {
  const Actor grid = make("Board", {INT32_MAX, INT32_MIN, 1, 1});
  CHECK(*grids.state(grid, INT32_MAX, INT32_MIN) == 0);
  CHECK(grids.set_bounds(grid, {0, 0, -1, 1}).code() == ErrorCode::invalid_argument);
  CHECK(grids.set_bounds(grid, {INT32_MAX, 0, 2, 1}).code() == ErrorCode::invalid_argument);
  CHECK(grids.set_bounds(grid, {0, 0, 1024, 1025}).code() == ErrorCode::limit_exceeded);
  CHECK(grids.set_bounds(grid, {0, 0, 65536, 65536}).code() == ErrorCode::limit_exceeded);
  CHECK(grids.set_bounds(grid, {0, 0, 0, INT32_MAX}));
  for (const Vector3 axis :
       {Vector3{}, Vector3{-2, 0, 0}, Vector3{0, 0, NAN}, Vector3{0, 0, INFINITY}}) {
    CHECK(grids.set_axes(grid, {{1, 0, 0}, axis}).code() == ErrorCode::invalid_argument);
  }
  REQUIRE(grids.set_bounds(grid, {1, 2, 3, 4}));
  CHECK(std::string(grids.set_state(grid, 4, 2, 1).message()) ==
        "the cell (4, 2) is outside the grid's bounds, which are 3 by 4 from (1, 2)");
  CHECK(grids.state(grid, 1, 1).code() == ErrorCode::invalid_argument);
  CHECK(grids.fill({}, 0).code() == ErrorCode::stale_handle);
  CHECK(grids.bounds(scenario.actors.find(scenario.spawn("Place"), "Place")).code() ==
        ErrorCode::wrong_type);
}

TEST_CASE_FIXTURE(Tiling, "a new grid has nothing of one that has gone") {
  const Actor old = make("Board", {0, 0, 2, 2});
  REQUIRE(grids.fill(old, 1));
  REQUIRE(grids.set_axes(old, {{1, 0, 0}, {0, 1, 0}}));
  REQUIRE(grids.set_stick_to_ground(old, false));
  REQUIRE(scenario.actors.destroy(old));
  const Actor grid = make("Huge", {0, 0, 1, 1});
  CHECK(grids.sticks_to_ground(grid));
  check_near(cell(0).origin, {64, 0, 64});
  REQUIRE(grids.fill(grid, 1));
  CHECK(meshes().empty());
}

}  // namespace
}  // namespace kiln::test
