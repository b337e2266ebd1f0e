// A model whose position shows each clip's time and weight at once.
#pragma once

#include <doctest/doctest.h>

#include <string>
#include <string_view>

#include "kiln/animations.h"
#include "math/vector.h"
#include "support/scenario.h"

namespace kiln::test {

/// A project with `content`, and these models besides:
///
/// - `Puppet`: `hips`, below which are `leg` and `chest`, and `hand` below that; all at the origin.
///   Its clips `X`, `Y` and `Z` last 1 s, and hold the leg and the hand at 1 + t along that axis.
///   `X` also holds the morph target `smile` of the hand's triangle at t, and leaves `frown` at 0.
/// - `Arm`, which is `skinned_arm()`.
/// - `Cuff`: an `elbow`, and 0.5 along Y from it a `tassel`, whose triangle has a `smile`.
/// - `Mirrored`: a root that mirrors X, an `elbow` below it, and a `hand` at (-1, 0, 0).
class PuppetProject : public Sandbox {
 public:
  explicit PuppetProject(std::string_view content);
};

/// A world with a `PuppetProject` mounted, in which the unit `Hero` has been spawned.
class PuppetShow : public Scenario {
 public:
  explicit PuppetShow(std::string_view content, const WorldOptions& options = {});

  /// Swaps the pack for one with other content.
  void reload(std::string_view content);
  /// Plays a clip on the hero.
  Playback start(std::string_view clip, const AnimationOptions& options = {});
  Actor add(Id actor);
  Vector3 socket(std::string_view name);
  Vector3 hand() { return socket("hand"); }
  Vector3 leg() { return socket("leg"); }
  /// The first draw of an actor, which must have one.
  MeshDraw draw_of(Actor actor);
  /// The history of all but the hero's creation.
  std::string told() const;

  Animations animations = world.animations();
  Scope hero;
  Actor body;
};

/// The value of a call that must succeed.
template <class T>
T succeeded(const Result<T>& result) {
  REQUIRE_MESSAGE(static_cast<bool>(result), std::string(result.message()));
  return *result;
}

/// Where each of the puppet's clips holds the hand at its time `t`.
constexpr Vector3 clip_x(float t) {
  return {1 + t, 0, 0};
}
constexpr Vector3 clip_y(float t) {
  return {0, 1 + t, 0};
}
constexpr Vector3 clip_z(float t) {
  return {0, 0, 1 + t};
}

}  // namespace kiln::test
