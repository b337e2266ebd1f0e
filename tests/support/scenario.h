// A world with a test's content mounted, and a few assets whose numbers are easy to reason about.
#pragma once

#include <string>
#include <string_view>

#include "kiln/world.h"
#include "support/sandbox.h"

namespace kiln::test {

/// A project with `content`, and these definitions besides:
///
/// - `Figure`, a model with one triangle at its node `hand`, which rests at (1, 0, 0). Its clips
///   move the hand from there: `Wave` by 2 along Y in 1 s, `Rise` by 1 along Z in 0.5 s, and
///   `Fall` by -1 along Y in 0.5 s. It plays none of them by itself.
/// - `Beep` and `Boop`, sounds of 0.5 s.
/// - `Drip`, an effect whose system `drops` emits 60 particles a second, in cycles of 1 s. They
///   stay where they are born, and live for 0.5 s.
class ScenarioProject : public Sandbox {
 public:
  explicit ScenarioProject(std::string_view content);
};

/// Each call fails the test if the world refuses it.
class Scenario {
 public:
  explicit Scenario(std::string_view content, const WorldOptions& options = {});

  Scope spawn(Id id, const SpawnOptions& options = {});
  /// Steps in frames of one fixed step.
  void play(double seconds);
  /// Where the first actor of that id is.
  Matrix transform(Scope scope, Id actor);
  /// The events so far, as "created Glow at 0, destroyed Glow at 30", with times in steps.
  const std::string& history() const { return history_; }

  ScenarioProject project;
  World world;
  Actors actors = world.actors();
  Entities entities = world.entities();

 private:
  std::string history_;
};

/// Checks that two vectors agree to a thousandth.
void check_near(Vector3 actual, Vector3 expected);

}  // namespace kiln::test
