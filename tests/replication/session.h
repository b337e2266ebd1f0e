// A server and its clients in one process, each with a world and an allocator of its own.
#pragma once

#include <doctest/doctest.h>

#include <cstddef>
#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kiln/replication.h"
#include "kiln/world.h"
#include "support/rationed_allocator.h"
#include "support/scenario.h"

namespace kiln::test {

using Message = std::vector<std::byte>;

/// Fails the test with the message of a failure.
void must(const Status& status);
template <class T>
T must(Result<T> result) {
  must(result.status());
  return std::move(*result);
}

/// The content of every session: see session.cpp.
extern const std::string_view session_content;
/// The path of its pack for clients, or of that built with `--server`.
const std::string& session_pack(bool server);

/// A world with a pack mounted. It checks at its end that all its memory came back.
class Peer {
 public:
  Peer(const std::string& pack, bool is_server);

  /// Its scopes, whoever made them.
  int scope_count() const;
  /// Where a scope's entity is.
  Vector3 position(Scope scope) const;

  struct Memory {
    RationedAllocator allocator;
    ~Memory() { CHECK(allocator.bytes_held == 0); }
  } memory;
  World world;
  Actors actors = world.actors();
  Entities entities = world.entities();
};

class Player : public Peer {
 public:
  explicit Player(const std::string& pack = session_pack(false),
                  const ReplicationClientOptions& options = {});

  /// Its copy of a server's scope; null if it has none.
  Scope operator[](Scope on_server) const { return client->local_scope(on_server); }
  /// How many actors of that id it has ever created, as of its last step.
  int created(std::string_view name) const;
  void step();

  std::optional<ReplicationClient> client;
  ClientId id;
  std::size_t last_size = 0;  ///< Of its last message.

 private:
  std::vector<std::string> created_;
};

class Session : public Peer {
 public:
  explicit Session(const ReplicationServerOptions& options = {});

  Player& join();
  Scope spawn(Id id, const SpawnOptions& options = {}) { return must(actors.spawn(id, options)); }
  void move(Scope scope, Vector3 to) { must(entities.set_position(actors.entity(scope), to)); }
  void show(Scope scope, const Player& player, bool shown) {
    must(server->set_visible(scope, player.id, shown));
  }
  Message collect(const Player& player);
  void deliver(Player& player);
  /// In each frame the server steps, and then each player receives its message and steps.
  void frames(int count = 1);

  std::optional<ReplicationServer> server;
  std::list<Player> players;
};

}  // namespace kiln::test
