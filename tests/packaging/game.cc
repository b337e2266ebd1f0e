// Plays the starter project for a second, and prints the state's hash. Every route into a game's
// build must give the same one.
#include <kiln/world.h>

#include <cstdio>

int main(int /*count*/, char** arguments) {
  kiln::Result<kiln::World> world = kiln::World::create();
  if (!world || !world->content().mount(arguments[1]) || !world->actors().spawn("Hero")) {
    return 1;
  }
  for (int count = 0; count < 60; ++count) {
    world->step(1.0 / 60);
  }
  std::printf("%zu particles, hash %llx\n", world->frame().particles.instances.size(),
              static_cast<unsigned long long>(world->state_hash()));
}
