#include "kiln/property.h"
#include "replication/session.h"

namespace kiln::test {
namespace {

/// Has `call` refused at its first allocation, then at its second, and so on until it succeeds.
/// Returns how often it failed.
template <class Call>
int starve(Peer& peer, Call call) {
  RationedAllocator& allocator = peer.memory.allocator;
  for (int refusals = 0;; ++refusals) {
    allocator.allowed = allocator.allocations + static_cast<std::size_t>(refusals);
    const Status status = call();
    allocator.allowed = SIZE_MAX;
    if (status.code() != ErrorCode::out_of_memory) {
      must(status);
      return refusals;
    }
  }
}

/// Keeps the value of a success.
template <class T, class Place>
Status keep(Result<T> result, Place& place) {
  if (result) {
    place = std::move(*result);
  }
  return result.status();
}

TEST_CASE_FIXTURE(Session,
                  "a call that the server has no memory for fails whole, and loses nothing") {
  Scope hero = spawn("Hero");
  server.reset();
  CHECK(starve(*this, [&] { return keep(ReplicationServer::create(world), server); }) > 3);
  for (int count = 0; count < 3; ++count) {
    Player& player = players.emplace_back();
    CHECK(starve(*this, [&] { return keep(server->add_client(), player.id); }) > 0);
  }
  const Entity node = must(entities.create("Hitbox"));
  must(entities.set_property(node, "side", "left"));
  Scope binding;
  CHECK(starve(*this, [&] { return keep(actors.spawn("Hero"), hero); }) > 0);
  CHECK(starve(*this, [&] { return keep(server->bind_node(hero, node), binding); }) > 0);
  CHECK(starve(*this, [&] { return actors.play_transient(hero, "Ping").status(); }) > 0);
  must(entities.set_property(node, "health", 5));
  for (Player& player : players) {
    std::span<const std::byte> message;
    CHECK(starve(*this, [&] { return keep(server->collect(player.id), message); }) > 0);
    must(player.client->receive(message));
    player.step();
    CHECK(player.client->scope_count() == 3);
    CHECK(player.created("Ping") == 1);
    CHECK(player.entities.property(player.actors.entity(player[binding]), "health") == Property(5));
  }
}

TEST_CASE_FIXTURE(Session, "scopes end on every client though the server has no memory at all") {
  Player& ann = join();
  const Scope slain = spawn("Hero");
  const Scope erased = spawn("Hero");
  frames();
  const Scope unsent = spawn("Gem");
  memory.allocator.allowed = 0;
  must(actors.kill(slain));
  must(actors.destroy(erased));
  must(actors.kill(unsent));
  world.step(0.1);
  memory.allocator.allowed = SIZE_MAX;
  frames(70);
  CHECK(ann.scope_count() == 0);
}

TEST_CASE_FIXTURE(Session,
                  "a message that a client had no memory for is finished when given again") {
  Player& rich = join();
  Player& poor = join();
  const Scope hero = spawn("Herald");
  must(actors.set_slot(hero, "aura", "Glow"));
  must(actors.set_slot(hero, "trail", "Smoke"));
  must(actors.play_transient(hero, "Thud"));
  spawn("Buff", {.owner = hero});
  const Entity node = must(entities.create("Hitbox"));
  must(entities.set_property(node, "side", "left"));
  must(entities.set_property(node, "health", 5));
  must(server->bind_node(hero, node));
  deliver(rich);
  const Message message = collect(poor);
  // One more allocation each time, so that it stops at many places.
  int refusals = 0;
  for (std::size_t grant = 0;; ++refusals) {
    RationedAllocator& allocator = poor.memory.allocator;
    const std::size_t held = allocator.bytes_held;
    allocator.allowed = allocator.allocations + grant;
    const Status status = poor.client->receive(message);
    allocator.allowed = SIZE_MAX;
    if (status) {
      break;
    }
    REQUIRE(status.code() == ErrorCode::out_of_memory);
    grant = allocator.bytes_held > held ? 1 : grant + 1;
  }
  CHECK(refusals > 20);
  frames();
  for (const char* id : {"Body", "Ping", "Mark", "Glow", "Smoke", "Thud", "Ring"}) {
    CHECK(poor.created(id) == 1);
  }
  CHECK(poor.scope_count() == rich.scope_count());
  CHECK(poor.entities.count() == rich.entities.count());
  CHECK(poor.entities.property(poor.entities.find("Hitbox"), "health") == Property(5));
}

TEST_CASE_FIXTURE(Session, "a steady frame allocates nothing at either end") {
  Player& ann = join();
  const Scope hero = spawn("Hero");
  const Scope spy = spawn("Hero", {.name = "Spy"});
  must(actors.set_slot(spy, "aura", "Mark"));
  must(server->bind_node(hero, actors.entity(hero)));
  const auto play_on = [&] {
    for (int frame = 0; frame < 60; ++frame) {
      move(hero, {static_cast<float>(frame), 0, 0});
      must(entities.set_property(actors.entity(hero), "health", frame));
      must(actors.set_slot(hero, "aura", frame % 2 == 0 ? "Mark" : "Ring"));
      must(actors.play_transient(hero, "Ping"));
      const Scope buff = spawn("Buff", {.owner = hero, .source = spy});
      show(spy, ann, frame % 2 == 0);
      frames();
      must(actors.kill(buff));
    }
  };
  play_on();
  play_on();
  const std::size_t on_server = memory.allocator.allocations;
  const std::size_t on_client = ann.memory.allocator.allocations;
  play_on();
  CHECK(memory.allocator.allocations == on_server);
  CHECK(ann.memory.allocator.allocations == on_client);
}

}  // namespace
}  // namespace kiln::test
