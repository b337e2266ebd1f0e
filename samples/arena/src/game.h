// The game: a knight, waves of slimes, and a chest. Its course is in content/rules.yaml.
#pragma once

#include <string>

#include "fighters.h"
#include "kiln/sequences.h"

namespace arena {

class Game final : public Scene {
 public:
  explicit Game(kiln::World& world) : world_(world), battle_{world} {}

  kiln::Status start() override;
  View update(const Keys& keys, double seconds) override;

 private:
  kiln::Status teach_sequences();
  void summon(const kiln::Property& arguments);
  void answer(const kiln::Event& event);
  void play(kiln::Id sequence);
  void show(std::string_view path, const std::string& text);
  View follow_knight(float seconds);
  /// An entity of the level.
  kiln::Entity find(std::string_view path);

  kiln::World& world_;
  Battle battle_;
  bool is_lost_ = false;
  int summoned_ = 0;
  glm::vec3 focus_{0};
};

}  // namespace arena
