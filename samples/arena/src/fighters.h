// The behaviours of the knight and the slimes. Their settings are declared in types/game.yaml.
#pragma once

#include <vector>

#include "kiln/animations.h"
#include "kiln/behaviour.h"
#include "scene.h"

namespace arena {

class Knight;
class Slime;

/// What the fighters share.
struct Battle {
  static constexpr float radius = 6.9F;

  kiln::World& world;
  Keys keys;
  int wave = 1;
  int score = 0;
  glm::vec3 chest{0};
  Knight* knight = nullptr;
  std::vector<Slime*> slimes;  ///< Those that are bursting too.
};

/// A unit that walks on the ground.
class Fighter : public kiln::Behaviour {
 public:
  explicit Fighter(Battle& shared) : battle(shared) {}

  glm::vec3 position() const;
  kiln::Scope scope() const { return battle.world.actors().scope_of(entity()); }
  bool is_down() const { return health <= 0; }

  int health = 1;

 protected:
  /// Moves by `step`, but stays within the wall and out of the chest, and turns towards `facing`.
  void walk(glm::vec3 step, float size, float seconds);

  Battle& battle;
  glm::vec3 facing{0, 0, 1};

 private:
  float heading_ = 0;  ///< Radians from +Z towards +X.
};

class Knight final : public Fighter {
 public:
  using Fighter::Fighter;

  void begin_play() override;
  void frame_step(double seconds) override;
  void exit_tree() override { battle.knight = nullptr; }

  int full_health() const { return property("Hearts").value_or(1); }
  /// The moments at which his sword and his beam hit.
  void strike();
  void discharge();
  void take_bite();

 private:
  Slime* nearest_slime() const;
  void begin(kiln::Id action, float aim_within);

  kiln::Playback run_;
  kiln::Playback action_;
  float recharge_ = 0;  ///< Seconds until the next beam.
  float grace_ = 0;     ///< Seconds until he can be bitten again.
};

class Slime final : public Fighter {
 public:
  using Fighter::Fighter;

  void begin_play() override;
  void frame_step(double seconds) override;
  void exit_tree() override { std::erase(battle.slimes, this); }

  float radius() const { return property("Radius").value_or(0.5F); }
  /// Its clip has left the ground, for that long.
  void leap(float seconds) { airborne_ = seconds; }
  void take_hit(int damage);

 private:
  float airborne_ = 0;
  glm::vec3 recoil_{0};  ///< Metres a second.
};

}  // namespace arena
