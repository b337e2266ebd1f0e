// A game with types of its own. The build makes game_types.h from types/game.yaml.
#include <kiln/world.h>

#include <cstdio>

#include "game_types.h"

/// Prints the reason when a call has failed.
bool failed(const auto& result) {
  return !result && std::fprintf(stderr, "%s\n", result.message()) != 0;
}

int main(int argc, char** argv) {
  kiln::Result<kiln::World> world = kiln::World::create();
  if (failed(world) || failed(world->content().add_types(game::definition_types)) ||
      failed(world->content().mount(argc > 1 ? argv[1] : "baked/own_types.kpak"))) {
    return 1;
  }
  const kiln::Result<game::Monster> wisp = world->content().get<game::Monster>("Wisp");
  if (failed(wisp) || failed(world->actors().spawn("Wisp"))) {
    return 1;
  }
  world->step(0.25);
  std::printf("%s: %d health, %zu motes\n", wisp->name().data(), wisp->health(),
              world->frame().particles.instances.size());
  for (const game::Drop drop : wisp->loot()) {
    // All that a definition links to was verified with it, so this cannot fail.
    const game::Item item = *world->content().get<game::Item>(drop.item());
    std::printf("  %u %s, %.2f kg%s\n", drop.count(), drop.item().name.data(), item.weight(),
                item.rarity() == game::Rarity::common ? "" : ", rare");
  }
}
