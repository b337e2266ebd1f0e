// A whole game with no window: it plays the starter project for a second.
#include <kiln/world.h>

#include <cstdio>

/// Prints the reason when a call has failed.
bool succeeded(const auto& result) {
  if (!result) {
    std::fprintf(stderr, "%s\n", result.message());
  }
  return static_cast<bool>(result);
}

int main(int argc, char** argv) {
  kiln::Result<kiln::World> world = kiln::World::create();
  if (!succeeded(world) ||
      !succeeded(world->content().mount(argc > 1 ? argv[1] : "baked/starter.kpak")) ||
      !succeeded(world->actors().spawn("Hero")) ||
      !succeeded(world->actors().spawn("Hit", {.transient = true}))) {
    return 1;
  }
  for (int tick = 0; tick < 8; ++tick) {
    world->step(0.125);
    const kiln::Frame frame = world->frame();  // A real game would draw and mix these lists.
    std::printf("%.2f s  meshes: %zu  sparks: %zu  voices: %zu\n", world->time(),
                frame.meshes.size(), frame.particles.instances.size(), frame.voices.size());
  }
}
