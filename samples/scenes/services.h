// What the scenes need of a game. They know these interfaces, and nothing that is behind them.
#pragma once

#include <string_view>

namespace scenes {

/// Who sets a scene off.
struct Player {
  int fruit = 0;
  bool clicked = false;  ///< Whoever waits for a click takes it.
  bool at_gift_box = false;
};

/// Sound, props, panels and the camera.
class Presentation {
 public:
  virtual void play_sound(std::string_view name) = 0;
  virtual void show(std::string_view thing) = 0;
  virtual void hide(std::string_view thing) = 0;
  /// Puts a prop `along` of the way to the player, and that high above the straight line.
  virtual void place(std::string_view prop, float along, float height) = 0;
  /// From 0, the usual view, to 1, a close-up.
  virtual void zoom(float amount) = 0;

 protected:
  ~Presentation() = default;
};

/// Cutscenes, which must be loaded before they play.
class Cutscenes {
 public:
  virtual void load(std::string_view name) = 0;
  virtual bool is_loaded() const = 0;
  virtual void start() = 0;
  virtual bool is_playing() const = 0;
  virtual void stop() = 0;
  virtual void unload() = 0;

 protected:
  ~Cutscenes() = default;
};

struct ChestOpened {
  Player* opener;
};

struct FruitGathered {
  Player* gatherer;
  int id;
};

}  // namespace scenes
