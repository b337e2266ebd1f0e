#include "replication/server.h"

#include "math/float_mode.h"
#include "memory/failure.h"

namespace kiln::replication {
namespace {

Status stale_client() {
  return {ErrorCode::stale_handle, "the client is null, or was removed"};
}

}  // namespace

Server::Server(Stage& stage, Actors actors, const ReplicationServerOptions& options)
    : actors_(actors),
      options_(options),
      ledger_(stage),
      newcomer_(ledger_),
      viewers_(stage.allocator),
      scratch_(stage.allocator) {}

Server::~Server() {
  if (ledger_.stage().observer == this) {
    ledger_.stage().observer = nullptr;
  }
}

Status Server::start() {
  Stage& stage = ledger_.stage();
  if (!stage.server) {
    return {ErrorCode::invalid_state,
            "a replication server needs a world with `WorldOptions::server`"};
  }
  if (stage.observer != nullptr) {
    return {ErrorCode::invalid_state, "the world has a replication server already"};
  }
  const FloatMode mode;
  if (!grow_to(stage.scopes.slot_count())) {
    return out_of_memory();
  }
  for (Scope scope = actors_.next_scope(); scope; scope = actors_.next_scope(scope)) {
    if (!ledger_.open(scope)) {
      return out_of_memory();
    }
  }
  for (Scope scope = actors_.next_scope(); scope; scope = actors_.next_scope(scope)) {
    admit(scope.index);
  }
  stage.observer = this;
  return {};
}

Result<ClientId> Server::add_client() {
  Viewer viewer(ledger_);
  if (!viewer.grow_to(ledger_.size())) {
    return out_of_memory();
  }
  for (std::uint32_t index = 0; index < ledger_.size(); ++index) {
    if (ledger_[index].scope) {
      viewer.show(index, newcomer_.wants(index));
    }
  }
  const ClientId client = viewers_.add(std::move(viewer));
  return client ? Result<ClientId>(client) : out_of_memory();
}

Status Server::remove_client(ClientId client) {
  if (viewers_.find(client) == nullptr) {
    return stale_client();
  }
  viewers_.remove(client);
  return {};
}

Status Server::set_visible(Scope scope, ClientId client, bool shown) {
  Viewer* viewer = viewers_.find(client);
  if (viewer == nullptr || !ledger_.holds(scope)) {
    return viewer == nullptr ? stale_client() : stale_scope();
  }
  viewer->show(scope.index, shown);
  return {};
}

Status Server::set_visible(Scope scope, bool shown) {
  if (!ledger_.holds(scope)) {
    return stale_scope();
  }
  each_sight([&](Viewer& viewer) { viewer.show(scope.index, shown); });
  return {};
}

bool Server::visible(Scope scope, ClientId client) const {
  const Viewer* viewer = viewers_.find(client);
  return viewer != nullptr && ledger_.holds(scope) && viewer->sees(scope.index);
}

Result<Scope> Server::bind_node(Scope scope, Entity node) {
  if (!ledger_.holds(scope) || !ledger_.stage().entities.alive(node)) {
    return ledger_.holds(scope) ? stale_entity() : stale_scope();
  }
  for (Scope other = actors_.scope_of(node); other; other = actors_.scope_of(node, other)) {
    const Entry& entry = ledger_[other.index];
    if (entry.is_binding && !entry.dying && ledger_.owner(other.index) == scope.index) {
      return other;
    }
  }
  Result<Scope> binding = actors_.spawn(Id(), {.entity = node, .owner = scope, .target = scope});
  if (!binding) {
    return binding;
  }
  const FloatMode mode;
  if (Status status = ledger_.read_values(binding->index); !status) {
    static_cast<void>(actors_.destroy(*binding));
    return status;
  }
  return binding;
}

Result<Bytes> Server::collect(ClientId client) {
  Viewer* viewer = viewers_.find(client);
  if (viewer == nullptr) {
    return stale_client();
  }
  const FloatMode mode;
  return spread_changes() ? viewer->collect(scratch_) : out_of_memory();
}

Result<Backlog> Server::backlog(ClientId client) const {
  const Viewer* viewer = viewers_.find(client);
  return viewer != nullptr ? Result<Backlog>(viewer->backlog()) : stale_client();
}

bool Server::grow_to(std::size_t count) {
  if (count <= ledger_.size()) {
    return true;
  }
  // The viewers grow first, since each must have room for all that the ledger has.
  bool has_room = true;
  each_sight([&](Viewer& viewer) { has_room = has_room && viewer.grow_to(count); });
  return has_room && ledger_.grow_to(count);
}

Status Server::opened(Scope scope) {
  if (!grow_to(std::size_t{scope.index} + 1) || !ledger_.open(scope)) {
    return out_of_memory();
  }
  admit(scope.index);
  return {};
}

void Server::admit(std::uint32_t index) {
  ledger_.link(index);
  const bool follows_another = ledger_.owner(index) != no_scope || ledger_.host(index) != no_scope;
  static_cast<void>(
      set_visible(ledger_[index].scope, options_.visible_by_default || follows_another));
}

void Server::changed(Scope scope) {
  if (ledger_.note_change(scope.index)) {
    each_sight([&](Viewer& viewer) { viewer.review(scope.index); });
    // A client must have it leave its old host before that ends.
    catch_up(scope.index);
  }
}

Status Server::played(Scope scope, Id id, std::optional<float> duration) {
  bool has_room = spread_changes();
  each_viewer(
      [&](Viewer& viewer) { has_room = has_room && viewer.prepare_one_shot(scope.index, id); });
  if (!has_room) {
    return out_of_memory();
  }
  each_viewer([&](Viewer& viewer) { viewer.add_one_shot(scope.index, id, duration); });
  return {};
}

Status Server::impacted(Scope scope) {
  return played(scope, Id(), {});
}

void Server::killed(Scope scope) {
  catch_up(scope.index);
  ledger_[scope.index].dying = true;
  each_viewer([&](Viewer& viewer) { viewer.note_kill(scope.index); });
}

void Server::closed(Scope scope, bool destroyed) {
  if (!destroyed) {
    catch_up(scope.index);
  }
  for (std::uint32_t left = ledger_.release_dependent(scope.index); left != no_scope;
       left = ledger_.release_dependent(scope.index)) {
    each_sight([&](Viewer& viewer) { viewer.inherit(left, scope.index); });
  }
  each_sight([&](Viewer& viewer) { viewer.note_close(scope.index, destroyed); });
  ledger_.close(scope.index);
}

bool Server::spread_changes() {
  const bool all_read = ledger_.read_notices();
  if (const std::span<const std::uint32_t> changes = ledger_.changes(); !changes.empty()) {
    each_viewer([&](Viewer& viewer) { viewer.note_changes(changes); });
    ledger_.forget_changes();
  }
  return all_read;
}

void Server::catch_up(std::uint32_t index) {
  spread_changes();
  each_viewer([&](Viewer& viewer) { viewer.catch_up(index); });
}

}  // namespace kiln::replication
