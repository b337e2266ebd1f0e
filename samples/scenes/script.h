// A game that only writes down what it is asked to do.
#pragma once

#include <string>
#include <string_view>

#include "services.h"

namespace scenes {

class Script final : public Presentation, public Cutscenes {
 public:
  /// Lets loading and playing go on.
  void pass(double seconds) { time_ += seconds; }
  /// What has been asked since the last call, with commas between.
  std::string take();

  void play_sound(std::string_view name) override { write("sound ", name); }
  void show(std::string_view thing) override { write("show ", thing); }
  void hide(std::string_view thing) override { write("hide ", thing); }
  void place(std::string_view prop, float along, float height) override;
  void zoom(float amount) override { zoomed = amount; }

  void load(std::string_view name) override;
  bool is_loaded() const override { return time_ >= loaded_at_; }
  void start() override;
  bool is_playing() const override { return time_ < ends_at_; }
  void stop() override { write("stop"); }
  void unload() override { write("unload"); }

  double load_seconds = 0.5;
  double cutscene_seconds = 3;
  float zoomed = 0;
  float highest = 0;  ///< Of all that was placed.

 private:
  void write(std::string_view verb, std::string_view object = {});

  std::string written_;
  double time_ = 0;
  double loaded_at_ = 0;
  double ends_at_ = 0;
};

}  // namespace scenes
