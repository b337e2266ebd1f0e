// What the program plays: the game, or one definition of any pack.
#pragma once

#include "kiln/world.h"
#include "space.h"

namespace arena {

/// What the player holds down.
struct Keys {
  glm::vec2 move{0};  ///< Right and up, each -1, 0 or 1.
  bool swing = false;
  bool cast = false;
};

/// The light that does not come from particles, in linear RGB. These values are `kiln preview`'s.
struct Lighting {
  glm::vec3 to_sun{-0.35F, 0.75F, 0.55F};
  glm::vec3 sun{0.95F, 0.9F, 0.8F};
  glm::vec3 sky{0.36F, 0.39F, 0.45F};
  glm::vec3 ground{0.16F, 0.15F, 0.14F};
};

/// All that the renderer needs besides a frame.
struct View {
  kiln::Viewpoint viewpoint;
  float nearest = 0.1F;
  float farthest = 1000;
  kiln::Color background{0.11F, 0.12F, 0.15F};
  Lighting lighting;
};

/// A scene must outlive its world, which holds its behaviours and actions.
class Scene {
 public:
  virtual ~Scene() = default;

  /// Called once the packs are mounted.
  virtual kiln::Status start() = 0;
  /// Steps the world, and returns where it is now seen from.
  virtual View update(const Keys& keys, double seconds) = 0;
  /// May look at the frame, or add to it.
  virtual void inspect(kiln::Frame& /*frame*/) {}
};

}  // namespace arena
