#include "engine.h"

#include <chrono>

#include "check.h"
#include "kiln/sounds.h"

namespace arena {
namespace {

void say(const char* news) {
  std::puts(news);
  std::fflush(stdout);
}

}  // namespace

void Engine::advance(double seconds, std::size_t samples) {
  if (world.content().files_changed() && check(world.content().reload())) {
    renderer_.forget_content();
    say("reloaded");
  }
  view_ = scene_.update(window.keys(), seconds);
  for (const kiln::Event& event : world.events()) {
    if (event.kind == kiln::Event::Kind::warning) {
      std::fprintf(stderr, "arena: %.*s\n", static_cast<int>(event.name.size()), event.name.data());
    }
  }

  const glm::vec2 size = window.size();
  view_.viewpoint.aspect = size.x / size.y;
  check(world.effects().set_viewpoint(view_.viewpoint));
  check(world.sounds().set_listener(view_.viewpoint.position));
  frame = world.frame();
  scene_.inspect(frame);

  samples_.resize(samples);
  mixer_.mix(frame.voices, view_.viewpoint, samples_);
  window.play(samples_);
}

void Engine::draw() {
  window.begin_picture();
  renderer_.draw(frame, view_);
  window.end_picture();
}

void Engine::run() {
  say("playing");
  using Clock = std::chrono::steady_clock;
  for (Clock::time_point last = Clock::now(); window.poll();) {
    const Clock::time_point before = std::exchange(last, Clock::now());
    const float seconds = std::min(std::chrono::duration<float>(last - before).count(), 0.25F);
    // The speakers are kept far enough ahead to last until the next frame.
    const auto ahead = static_cast<std::size_t>((0.03F + 1.5F * seconds) * Mixer::sample_rate);
    advance(seconds, ahead - std::min(ahead, window.samples_queued()));
    draw();
  }
}

}  // namespace arena
