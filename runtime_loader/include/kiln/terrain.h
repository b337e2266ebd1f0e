// The game's ground, on which scopes stand and grids lie.
#pragma once

namespace kiln {

/// It must outlive the world, and may not call it.
class Terrain {
 public:
  /// The height of the ground at a place in the world. One that is not finite means no ground.
  virtual float height_at(float x, float z) = 0;

 protected:
  ~Terrain() = default;
};

}  // namespace kiln
