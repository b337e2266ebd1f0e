// The public ends of replication, which reach into a world's state.
#include "kiln/replication.h"

#include <utility>

#include "memory/failure.h"
#include "memory/owned.h"
#include "replication/client.h"
#include "replication/server.h"
#include "world/state.h"

namespace kiln {
namespace {

template <class T>
void release_end(T* end) {
  if (end != nullptr) {
    ReturnToAllocator<T>{&end->allocator()}(end);
  }
}

}  // namespace

Result<ReplicationServer> ReplicationServer::create(World& world,
                                                    const ReplicationServerOptions& options) {
  Stage& stage = world.state_->stage;
  auto server = make_owned<replication::Server>(stage.allocator, stage, world.actors(), options);
  if (Status status = server ? server->start() : out_of_memory(); !status) {
    return status;
  }
  return ReplicationServer(server.release());
}

ReplicationServer::ReplicationServer(ReplicationServer&& other) noexcept
    : server_(std::exchange(other.server_, nullptr)) {}

ReplicationServer& ReplicationServer::operator=(ReplicationServer&& other) noexcept {
  release_end(std::exchange(server_, std::exchange(other.server_, nullptr)));
  return *this;
}

ReplicationServer::~ReplicationServer() {
  release_end(server_);
}

Result<ClientId> ReplicationServer::add_client() {
  return server_->add_client();
}

Status ReplicationServer::remove_client(ClientId client) {
  return server_->remove_client(client);
}

Status ReplicationServer::set_visible(Scope scope, ClientId client, bool shown) {
  return server_->set_visible(scope, client, shown);
}

Status ReplicationServer::set_visible(Scope scope, bool shown) {
  return server_->set_visible(scope, shown);
}

bool ReplicationServer::visible(Scope scope, ClientId client) const {
  return server_->visible(scope, client);
}

Result<Scope> ReplicationServer::bind_node(Scope scope, Entity node) {
  return server_->bind_node(scope, node);
}

Result<std::span<const std::byte>> ReplicationServer::collect(ClientId client) {
  return server_->collect(client);
}

Result<Backlog> ReplicationServer::backlog(ClientId client) const {
  return server_->backlog(client);
}

Result<ReplicationClient> ReplicationClient::create(World& world,
                                                    const ReplicationClientOptions& options) {
  Stage& stage = world.state_->stage;
  if (stage.server) {
    return Status(ErrorCode::invalid_state,
                  "a replication client needs a world without `WorldOptions::server`");
  }
  auto client = make_owned<replication::Client>(stage.allocator, stage, world.actors(),
                                                world.entities(), options);
  if (!client) {
    return out_of_memory();
  }
  return ReplicationClient(client.release());
}

ReplicationClient::ReplicationClient(ReplicationClient&& other) noexcept
    : client_(std::exchange(other.client_, nullptr)) {}

ReplicationClient& ReplicationClient::operator=(ReplicationClient&& other) noexcept {
  release_end(std::exchange(client_, std::exchange(other.client_, nullptr)));
  return *this;
}

ReplicationClient::~ReplicationClient() {
  release_end(client_);
}

Result<std::size_t> ReplicationClient::message_size(std::span<const std::byte> stream) {
  const Result<std::size_t> size = replication::claimed_size(stream);
  return size && *size > stream.size() ? std::size_t{0} : size;
}

Status ReplicationClient::receive(std::span<const std::byte> message) {
  return client_->receive(message);
}

Scope ReplicationClient::local_scope(Scope on_server) const {
  return client_->replicas().local_scope(on_server);
}

Scope ReplicationClient::server_scope(Scope local) const {
  return client_->replicas().remote_scope(local);
}

std::uint32_t ReplicationClient::scope_count() const {
  return client_->replicas().count();
}

}  // namespace kiln
