#include "window.h"

#include <stb_image_write.h>

#include <cerrno>
#include <cstring>
#include <string>
#include <vector>

#include "mixer.h"

namespace arena {

Window::~Window() {
  if (context_ != nullptr) {
    SDL_GL_DeleteContext(context_);
  }
  SDL_Quit();
}

kiln::Status Window::open(glm::ivec2 size) {
  if (SDL_Init(SDL_INIT_VIDEO) == 0) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    window_ = SDL_CreateWindow("Kiln arena", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                               size.y, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
  }
  context_ = window_ != nullptr ? SDL_GL_CreateContext(window_) : nullptr;
  if (context_ == nullptr) {
    return {kiln::ErrorCode::io,
            std::string("cannot open a window with OpenGL 3.3: ") + SDL_GetError()};
  }
  SDL_GL_SetSwapInterval(1);
  glGenFramebuffers(2, framebuffers_);
  glGenRenderbuffers(3, renderbuffers_);

  const SDL_AudioSpec wanted{
      .freq = Mixer::sample_rate, .format = AUDIO_F32SYS, .channels = 2, .samples = 512};
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    speakers_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  }
  if (speakers_ == 0) {
    std::fprintf(stderr, "arena: playing without sound: %s\n", SDL_GetError());
  }
  SDL_PauseAudioDevice(speakers_, 0);
  return {};
}

bool Window::poll() {
  pressed_.reset();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_QUIT) {
      return false;
    }
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
      held_[event.key.keysym.scancode] = event.type == SDL_KEYDOWN;
      pressed_ |= held_;
    }
  }
  return !pressed_[SDL_SCANCODE_ESCAPE];
}

Keys Window::keys() const {
  const auto down = held_ | pressed_;
  const auto either = [&](int one, int other) { return down[one] || down[other] ? 1 : 0; };
  return {
      .move = {either(SDL_SCANCODE_D, SDL_SCANCODE_RIGHT) -
                   either(SDL_SCANCODE_A, SDL_SCANCODE_LEFT),
               either(SDL_SCANCODE_W, SDL_SCANCODE_UP) - either(SDL_SCANCODE_S, SDL_SCANCODE_DOWN)},
      .swing = down[SDL_SCANCODE_SPACE],
      .cast = down[SDL_SCANCODE_E]};
}

glm::ivec2 Window::size() const {
  glm::ivec2 size(0);
  SDL_GL_GetDrawableSize(window_, &size.x, &size.y);
  return glm::max(size, 1);
}

void Window::begin_picture() {
  if (std::exchange(picture_size_, size()) != picture_size_) {
    const auto attach = [&](int index, int samples, GLenum format, GLenum role) {
      glBindFramebuffer(GL_FRAMEBUFFER, framebuffers_[samples > 0 ? 0 : 1]);
      glBindRenderbuffer(GL_RENDERBUFFER, renderbuffers_[index]);
      glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, picture_size_.x,
                                       picture_size_.y);
      glFramebufferRenderbuffer(GL_FRAMEBUFFER, role, GL_RENDERBUFFER, renderbuffers_[index]);
    };
    attach(0, 4, GL_SRGB8_ALPHA8, GL_COLOR_ATTACHMENT0);
    attach(1, 4, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    attach(2, 0, GL_SRGB8_ALPHA8, GL_COLOR_ATTACHMENT0);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffers_[0]);
  glViewport(0, 0, picture_size_.x, picture_size_.y);
}

void Window::end_picture() {
  const auto copy = [&](GLuint from, GLuint to) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, picture_size_.x, picture_size_.y, 0, 0, picture_size_.x,
                      picture_size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  };
  copy(framebuffers_[0], framebuffers_[1]);
  glDisable(GL_FRAMEBUFFER_SRGB);  // The samples are averaged as light; the window gets the bytes.
  copy(framebuffers_[1], 0);
  SDL_GL_SwapWindow(window_);
}

kiln::Status Window::save_picture(const char* path) const {
  const int row = 3 * picture_size_.x;
  std::vector<unsigned char> pixels(static_cast<std::size_t>(row) * picture_size_.y);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffers_[1]);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, picture_size_.x, picture_size_.y, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
  stbi_flip_vertically_on_write(1);
  if (stbi_write_png(path, picture_size_.x, picture_size_.y, 3, pixels.data(), row) == 0) {
    return {kiln::ErrorCode::io, std::string("cannot write ") + path + ": " + std::strerror(errno)};
  }
  return {};
}

void Window::play(std::span<const glm::vec2> samples) {
  SDL_QueueAudio(speakers_, samples.data(), samples.size_bytes());
}

std::size_t Window::samples_queued() const {
  return SDL_GetQueuedAudioSize(speakers_) / sizeof(glm::vec2);
}

}  // namespace arena
