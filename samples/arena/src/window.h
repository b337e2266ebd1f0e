// All that touches SDL: a window with an OpenGL 3.3 context, the keyboard and the speakers.
#pragma once

#include <SDL.h>
#include <epoxy/gl.h>

#include <bitset>
#include <span>

#include "scene.h"

namespace arena {

class Window {
 public:
  Window() = default;
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// With no speakers it says so, and still succeeds.
  kiln::Status open(glm::ivec2 size);
  /// Takes in events. Returns false once the player has asked to leave.
  bool poll();
  /// A key that went down and up again since the poll before counts as held.
  Keys keys() const;

  /// In pixels.
  glm::ivec2 size() const;
  /// Binds an sRGB framebuffer of the window's size, with depth and four samples a pixel.
  void begin_picture();
  /// Shows what has been drawn since.
  void end_picture();
  /// Writes the last picture as a PNG.
  kiln::Status save_picture(const char* path) const;

  /// Queues samples at the mixer's rate.
  void play(std::span<const glm::vec2> samples);
  /// How many have yet to be heard.
  std::size_t samples_queued() const;

 private:
  SDL_Window* window_ = nullptr;
  SDL_GLContext context_ = nullptr;
  SDL_AudioDeviceID speakers_ = 0;
  std::bitset<SDL_NUM_SCANCODES> held_;
  std::bitset<SDL_NUM_SCANCODES> pressed_;
  glm::ivec2 picture_size_{0};
  GLuint framebuffers_[2]{};   ///< With four samples, and with one.
  GLuint renderbuffers_[3]{};  ///< The first's colour and depth, and the second's colour.
};

}  // namespace arena
