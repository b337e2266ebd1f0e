// What `ReplicationServer` is made of: it hears of each change to the scopes of a stage, enters it
// in the ledger, and passes it to each client's viewer. `kiln/replication.h` gives the contracts.
#pragma once

#include "actors/scope_observer.h"
#include "kiln/replication.h"
#include "replication/ledger.h"
#include "replication/viewer.h"

namespace kiln::replication {

class Server final : public ScopeObserver {
 public:
  Server(Stage& stage, Actors actors, const ReplicationServerOptions& options);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  /// Enters the scopes that are there already, and begins to observe.
  Status start();
  Allocator& allocator() const { return ledger_.stage().allocator; }

  Result<ClientId> add_client();
  Status remove_client(ClientId client);
  Status set_visible(Scope scope, ClientId client, bool shown);
  Status set_visible(Scope scope, bool shown);
  bool visible(Scope scope, ClientId client) const;
  Result<Scope> bind_node(Scope scope, Entity node);
  Result<Bytes> collect(ClientId client);
  Result<Backlog> backlog(ClientId client) const;

 private:
  Status opened(Scope scope) override;
  void changed(Scope scope) override;
  Status played(Scope scope, Id id, std::optional<float> duration) override;
  Status impacted(Scope scope) override;
  void killed(Scope scope) override;
  void closed(Scope scope, bool destroyed) override;

  [[nodiscard]] bool grow_to(std::size_t count);
  /// Finishes entering a scope, and shows it as the options say.
  void admit(std::uint32_t index);
  /// Has the viewers hear of all that has changed. False if some had to wait for memory.
  bool spread_changes();
  void catch_up(std::uint32_t index);
  template <class Visit>
  void each_viewer(Visit visit) {
    for (std::uint32_t slot = 0; slot < viewers_.slot_count(); ++slot) {
      if (Viewer* viewer = viewers_.find(viewers_.handle_at(slot))) {
        visit(*viewer);
      }
    }
  }
  /// Those, and the newcomer.
  template <class Visit>
  void each_sight(Visit visit) {
    visit(newcomer_);
    each_viewer(visit);
  }

  Actors actors_;
  ReplicationServerOptions options_;
  Ledger ledger_;
  Viewer newcomer_;  ///< Is told nothing: it only keeps what a client that joins is to see.
  SlotTable<Viewer, ClientId> viewers_;
  Writer scratch_;
};

}  // namespace kiln::replication
