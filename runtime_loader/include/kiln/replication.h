// A server declares scopes, and each client plays those that it can see. Kiln makes and reads the
// messages, and the game carries them over any reliable, ordered channel.
//
//   server_world.actors().spawn("Hero");          // Made with `WorldOptions::server`.
//   send(*server.collect(player));                // Each frame, for each client.
//
//   kiln::Status taken = client.receive(message); // At the other end.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "kiln/handles.h"
#include "kiln/result.h"

namespace kiln {

class World;

namespace replication {
class Client;
class Server;
}  // namespace replication

/// One of a server's clients.
using ClientId = Handle<struct ClientTag>;

/// What a server is made with.
struct ReplicationServerOptions {
  /// Whether clients see a new scope. One that has an owner, or stands on another, follows that.
  bool visible_by_default = true;
};

/// What waits for a client.
struct Backlog {
  std::size_t bytes = 0;      ///< Written already; most changes are written only by `collect`.
  std::uint64_t dropped = 0;  ///< One-shots left out so far, because too many were waiting.
};

/// Tells clients of what the game does through its world's `Actors`.
/// It must be destroyed before its world, whose scopes it leaves as they are.
class ReplicationServer {
 public:
  /// `world` was made with `WorldOptions::server`, and has no other server. It may have scopes.
  static Result<ReplicationServer> create(World& world,
                                          const ReplicationServerOptions& options = {});

  /// The server that was moved from may only be assigned to.
  ReplicationServer(ReplicationServer&& other) noexcept;
  /// Likewise.
  ReplicationServer& operator=(ReplicationServer&& other) noexcept;
  ~ReplicationServer();

  /// Adds a client, whose first message will rebuild all that it sees.
  Result<ClientId> add_client();
  /// Forgets a client, and all that waits for it.
  Status remove_client(ClientId client);

  /// Shows a scope to one client, or hides it.
  Status set_visible(Scope scope, ClientId client, bool shown);
  /// Does so for every client, and for those that join later.
  Status set_visible(Scope scope, bool shown);
  /// Whether the client sees it, and so also its owner and the scope that it stands on.
  bool visible(Scope scope, ClientId client) const;

  /// Has clients that see `scope` keep a copy of the entity `node`, with its transform and its
  /// properties. Returns the *binding*, a scope on `node` that `scope` owns: set slots on it, and
  /// destroy it to unbind. A second call returns the same one.
  Result<Scope> bind_node(Scope scope, Entity node);

  /// The next message for a client; empty if there is nothing to tell. It must be delivered, and
  /// is valid until the next `collect` for that client. After a failure, nothing is lost.
  Result<std::span<const std::byte>> collect(ClientId client);
  /// What waits for a client.
  Result<Backlog> backlog(ClientId client) const;

 private:
  explicit ReplicationServer(replication::Server* server) : server_(server) {}

  replication::Server* server_;
};

/// What a client is made with.
struct ReplicationClientOptions {
  std::uint32_t max_scopes = 65536;  ///< The most of the server's scopes that it will hold.
  /// It may mount other packs than the server does: only definitions that are named must be equal.
  bool partial_content = false;
};

/// Plays one server's scopes in a world, which may have scopes of its own too.
/// It must be destroyed before its world, and destroys the scopes that it still holds.
class ReplicationClient {
 public:
  /// The most bytes in a message.
  static constexpr std::size_t max_message_size = std::size_t{4} << 20U;

  /// `world` was made without `WorldOptions::server`.
  static Result<ReplicationClient> create(World& world,
                                          const ReplicationClientOptions& options = {});

  /// The client that was moved from may only be assigned to.
  ReplicationClient(ReplicationClient&& other) noexcept;
  /// Likewise.
  ReplicationClient& operator=(ReplicationClient&& other) noexcept;
  ~ReplicationClient();

  /// Cuts a stream into messages: the size of the first, or 0 until all of that is in `stream`.
  static Result<std::size_t> message_size(std::span<const std::byte> stream);
  /// Checks one whole message, which need not be trusted, and only then carries it out. No bytes
  /// are no message. After `out_of_memory` part of it may show: give it again for the rest.
  Status receive(std::span<const std::byte> message);

  /// This world's copy of a scope, by the server's handle; null if it has none.
  Scope local_scope(Scope on_server) const;
  /// The server's handle of such a copy; null for any other scope.
  Scope server_scope(Scope local) const;
  /// How many of the server's scopes it holds.
  std::uint32_t scope_count() const;

 private:
  explicit ReplicationClient(replication::Client* client) : client_(client) {}

  replication::Client* client_;
};

}  // namespace kiln
