// One frame of the program: reload, step, sound and picture.
#pragma once

#include "mixer.h"
#include "renderer.h"
#include "window.h"

namespace arena {

class Engine {
 public:
  /// The window must be open, and the scene started.
  Engine(kiln::World& played, Scene& scene, Window& opened)
      : world(played),
        window(opened),
        scene_(scene),
        renderer_(played.content()),
        mixer_(played.content()) {}

  /// Lets `seconds` pass, and queues that many `samples` of sound.
  void advance(double seconds, std::size_t samples);
  /// Shows the world as the last `advance` left it.
  void draw();
  /// Plays in real time, until the player leaves.
  void run();

  kiln::World& world;
  Window& window;
  kiln::Frame frame;  ///< That of the last `advance`.

 private:
  Scene& scene_;
  Renderer renderer_;
  Mixer mixer_;
  View view_;
  std::vector<glm::vec2> samples_;
};

}  // namespace arena
