// Plays the sequences of a world's content on the world's own runner.
#pragma once

#include <cstdint>

#include "kiln/actors.h"
#include "kiln/animations.h"
#include "kiln/entities.h"
#include "kiln/prefabs.h"
#include "memory/owned.h"

namespace kiln {

using detail::Director;

namespace directing {
class Studio;
}

/// What the steps of content act on.
struct DirectorScene {
  Stage& stage;
  Entities entities;
  Actors actors;
  Animations animations;
  Prefabs prefabs;
};

/// What a world needs of its sequences. The rest is in `studio.h`.
class detail::Director {
 public:
  explicit Director(const DirectorScene& scene);
  ~Director();

  /// Must succeed once before any other call.
  [[nodiscard]] bool start();
  /// One fixed step. It follows the physics step of behaviours, and precedes that of actors.
  void tick(double seconds);
  /// The packs have changed. Afterwards nothing holds a view of the old ones.
  void rebind();
  /// Cancels every run, while the rest of the world is still there.
  void finish();
  /// Folds every run into `seed`.
  std::uint64_t hash(std::uint64_t seed) const;

  directing::Studio& studio() const { return *studio_; }

 private:
  DirectorScene scene_;
  Owned<directing::Studio> studio_;
};

}  // namespace kiln
