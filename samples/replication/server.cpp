// A server that plays a short story for two clients, the second of which joins halfway through.
// It prints its port whenever it waits for one of them.
#include <kiln/property.h>
#include <kiln/replication.h>
#include <kiln/world.h>

#include "loopback.h"

struct Player {
  Socket socket;
  kiln::ClientId id;
};

int main(int argc, char** argv) {
  if (argc != 2) {
    std::fputs("usage: replication_server PACK\n", stderr);
    return 2;
  }
  auto world = require(kiln::World::create({.server = true}));
  require(world->content().mount(argv[1]));
  auto server = require(kiln::ReplicationServer::create(*world));
  kiln::Actors actors = world->actors();
  kiln::Entities entities = world->entities();

  const Socket listener = Socket::listen();
  std::vector<Player> players;
  const auto wait_for_player = [&] {
    std::printf("%u\n", unsigned{listener.port()});
    std::fflush(stdout);
    players.push_back({listener.accept(), *require(server->add_client())});
    return players.back().id;
  };
  const auto end_frame = [&] {
    world->step(0.25);
    for (const Player& player : players) {
      player.socket.send(*require(server->collect(player.id)));
    }
  };

  const kiln::ClientId early = wait_for_player();
  const kiln::Scope hero = *require(actors.spawn("Hero", {.name = "Ajax"}));
  require(server->bind_node(hero, actors.entity(hero)));  // So that clients get its properties.
  require(entities.set_property(actors.entity(hero), "health", 100));
  end_frame();

  // The slot lasts, so the late client will get it too. The hit is only for those who see it now.
  require(entities.set_position(actors.entity(hero), {2, 0, 0}));
  require(actors.set_slot(hero, "blessing", "BigSwordSparks"));
  require(actors.play_transient(hero, "Hit"));
  require(entities.set_property(actors.entity(hero), "health", 70));
  end_frame();

  wait_for_player();
  const kiln::Scope spy = *require(actors.spawn("Hero", {.transform = {{5, 0, 0}}, .name = "Spy"}));
  require(server->set_visible(spy, early, false));
  end_frame();

  require(server->set_visible(spy, early, true));
  require(actors.clear_slot(hero, "blessing"));
  end_frame();

  require(actors.destroy(hero));
  end_frame();
}
