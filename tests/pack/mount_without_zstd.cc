// Mounts the pack that it is given, and prints why if it cannot. It is a program of its own, which
// its extension keeps out of pack_tests.

#include <cstdio>

#include "kiln/world.h"

int main(int /*count*/, char** arguments) {
  kiln::Result<kiln::World> world = kiln::World::create();
  const kiln::Status status = world ? world->content().mount(arguments[1]) : world.status();
  std::fprintf(stderr, "%s\n", status.message());
  return status ? 0 : 1;
}
