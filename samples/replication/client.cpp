// A client with no window: after each message it steps its world, and says what it would draw.
#include <kiln/property.h>
#include <kiln/replication.h>
#include <kiln/world.h>

#include "loopback.h"

namespace {

void print_name(const char* before, std::string_view name) {
  std::printf("%s%.*s", before, static_cast<int>(name.size()), name.data());
}

void describe(kiln::World& world) {
  const kiln::Actors actors = world.actors();
  const kiln::Entities entities = world.entities();
  for (kiln::Entity unit = entities.first_child(entities.root()); unit;
       unit = entities.next_sibling(unit)) {
    print_name("", entities.name(unit));
    std::printf(" at %g", static_cast<double>(entities.global_transform(unit)->origin.x));
    if (const kiln::Property health = entities.property(unit, "health")) {
      std::printf(", health %d", health.value_or(0));
    }
    if (const auto slot = actors.next_slot(actors.scope_of(unit))) {
      print_name(", with a ", slot->name);
    }
    std::printf("; ");
  }
  std::printf("began:");
  for (const kiln::Event& event : world.events()) {
    if (event.kind == kiln::Event::Kind::created) {
      print_name(" ", event.name);
    }
  }
  std::printf("\n");
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    std::fputs("usage: replication_client PACK PORT\n", stderr);
    return 2;
  }
  auto world = require(kiln::World::create());
  require(world->content().mount(argv[1]));
  auto client = require(kiln::ReplicationClient::create(*world));

  const Socket server = Socket::connect(static_cast<std::uint16_t>(std::atoi(argv[2])));
  std::vector<std::byte> stream;
  while (server.receive(stream)) {
    // TCP keeps no boundaries, so what has come may be part of a message, or several.
    while (const std::size_t size = *require(kiln::ReplicationClient::message_size(stream))) {
      require(client->receive({stream.data(), size}));
      stream.erase(stream.begin(), stream.begin() + static_cast<std::ptrdiff_t>(size));
      world->step(0.25);
      describe(*world);
    }
  }
  require(client->receive(stream));  // Anything left is a message that was cut short.
}
