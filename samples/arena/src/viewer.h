// Plays one definition of any pack. The arrows turn the camera, and the space bar plays it again.
#pragma once

#include <optional>
#include <string>

#include "scene.h"

namespace arena {

struct ViewerOptions {
  std::string id;
  /// Where the camera stands, and what it looks at. Unset, it frames what is drawn.
  std::optional<glm::vec3> camera;
  glm::vec3 look_at{0};
  float field_of_view = 35;
  kiln::Color background = View().background;
};

class Viewer final : public Scene {
 public:
  Viewer(kiln::World& world, ViewerOptions options) : world_(world), options_(std::move(options)) {}

  kiln::Status start() override;
  View update(const Keys& keys, double seconds) override;
  void inspect(kiln::Frame& frame) override;

 private:
  void include(glm::vec3 point);

  kiln::World& world_;
  ViewerOptions options_;
  kiln::Entity entity_;  ///< What plays is on it or below it, unless that is an effect.
  kiln::Effect effect_;
  /// A model or a material cannot be spawned, so it is drawn as one particle.
  std::optional<kiln::ParticleBatch> still_;
  kiln::ParticleInstance still_instance_{.size = 1, .color = 0xffffffff};

  bool was_swinging_ = false;
  glm::vec2 orbit_{0.5F, 0.35F};  ///< Radians from +Z towards +X, and above the horizon.
  std::optional<std::pair<glm::vec3, glm::vec3>> seen_;  ///< The box round what has been drawn.
};

}  // namespace arena
