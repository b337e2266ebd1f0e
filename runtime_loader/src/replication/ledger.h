// What a server knows of its scopes, whoever sees them: when each part last changed, and which
// scopes each one needs. Changes come from the observer and from watches, so rest costs nothing.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "actors/stage.h"
#include "replication/records.h"
#include "replication/synced_values.h"

namespace kiln::replication {

/// A scope's line in the ledger. What it declares is in its `ScopeState`.
struct Entry {
  // What each update reads comes first.
  Pose pose = identity_pose;
  Parts telling = 0;  ///< The `telling_parts` of the pose, and `part::within_owner`.
  Parts latest = 0;   ///< The vectors and other parts that changed at `changed`.
  Stamp changed = 0;
  Stamp changed_before = 0;

  std::array<Stamp, 6> stamps{};  ///< When each of `Ledger::stamped_parts` last changed.
  Stamp opened = 0;
  std::uint32_t older_slots = 0;   ///< Slots above this version were set at their latest stamp.
  std::uint32_t slot_version = 0;  ///< The scope's, as it was then.
  Scope scope;                     ///< Null if the index is free.
  Context context;
  Watch watch;
  bool transient = false;
  bool dying = false;
  bool shares_entity = false;  ///< With its host, whose updates move it.
  bool is_binding = false;
  bool listed = false;   ///< In `Ledger::changes`.
  bool unread = false;   ///< Its properties have yet to be read.
  bool warned = false;   ///< The game knows that some of those pass a limit.
  bool reached = false;  ///< Only while `Ledger::needs` searches.
};

/// Whether a scope is a node binding: it is empty, has an owner, and follows the game's entity.
inline bool is_binding(const ScopeState& scope) {
  return !scope.definition.id && scope.owner && scope.entity && !scope.owns_entity;
}

/// A scope *needs* its owner, and its *host*: the target that it stands on, or whose entity it
/// shares. Needs form no cycle, since a host that would close one is not counted.
class Ledger {
 public:
  explicit Ledger(Stage& stage);
  Ledger(const Ledger&) = delete;
  Ledger& operator=(const Ledger&) = delete;
  ~Ledger();

  /// Makes room for the scopes whose indices are below `count`, which is above `size()`.
  [[nodiscard]] bool grow_to(std::size_t count);
  /// Enters a scope, for which there is room. `link` must follow, once its needs are entered too.
  [[nodiscard]] bool open(Scope scope);
  void link(std::uint32_t index);
  /// Notes that its slots or its context changed, and returns whether it has another host now.
  bool note_change(std::uint32_t index);
  /// Has one of the scopes that need `index` do without it, and returns that; else `no_scope`.
  std::uint32_t release_dependent(std::uint32_t index);
  /// Frees an index that none needs.
  void close(std::uint32_t index);

  /// Takes in what has happened to entities. After a refusal of memory, call it again.
  [[nodiscard]] bool read_notices();
  /// Reads a binding's properties now.
  Status read_values(std::uint32_t index);
  /// The scopes that have changed since `forget_changes`, in order. Some may be gone.
  std::span<const std::uint32_t> changes();
  void forget_changes();
  /// Returns the present stamp, and gives later changes a higher one.
  Stamp advance() { return now_++; }

  /// What an update must hold for a client that knows all up to `since`.
  Parts parts_since(std::uint32_t index, Stamp since) const {
    const Entry& entry = entries_[index];
    const Parts parts = entry.changed <= since          ? 0
                        : entry.changed_before <= since ? entry.latest
                                                        : all_since(entry, since);
    const Parts moved = parts & part::transform;
    return (parts ^ moved) | (moved == 0 ? 0 : (moved | part::within_owner) & entry.telling);
  }
  /// Whether a slot of that version is known to have been set after `since`.
  bool is_new_slot(std::uint32_t index, std::uint32_t version, Stamp since) const;

  Stage& stage() const { return stage_; }
  std::uint32_t size() const { return static_cast<std::uint32_t>(entries_.size()); }
  bool holds(Scope scope) const {
    return scope && scope.index < size() && entries_[scope.index].scope == scope;
  }
  Entry& operator[](std::uint32_t index) { return entries_[index]; }
  const ScopeState& state(std::uint32_t index) const {
    return *stage_.scopes.find(entries_[index].scope);
  }
  const SyncedValues& values(std::uint32_t index) const { return values_[index]; }
  /// Each is `no_scope` if there is none.
  std::uint32_t owner(std::uint32_t index) const { return owners_.parent(index); }
  std::uint32_t host(std::uint32_t index) const { return hosts_.parent(index); }
  /// Calls `visit(index)` on each scope that has `needed` as its owner, and on each that has it as
  /// its host.
  template <class Visit>
  void each_dependent(std::uint32_t needed, Visit visit) const {
    for (const Hierarchy* tree : {&owners_, &hosts_}) {
      for (std::uint32_t at = tree->first_child(needed); at != no_scope;
           at = tree->next_sibling(at)) {
        visit(at);
      }
    }
  }
  /// Empty between calls, with room for every scope twice: it serves walks in place of recursion.
  Array<std::uint32_t>& stack() { return stack_; }

 private:
  static_assert(no_scope == Hierarchy::none);
  static constexpr std::array stamped_parts{part::position, part::rotation, part::scale,
                                            part::context,  part::slots,    part::values};

  static Parts all_since(const Entry& entry, Stamp since);
  void stamp(std::uint32_t index, Parts parts);
  void stamp_slots(std::uint32_t index);
  void link_host(std::uint32_t index);
  bool needs(std::uint32_t index, std::uint32_t needed);
  void read_transform(std::uint32_t index, Parts forced);
  void mark_unread(std::uint32_t index);

  Stage& stage_;
  Array<Entry> entries_;
  Array<SyncedValues> values_;
  Hierarchy owners_;
  Hierarchy hosts_;
  Array<std::uint32_t> changes_;
  Array<std::uint32_t> unread_;
  Array<std::uint32_t> stack_;
  Writer scratch_;
  Stamp now_ = 1;
};

}  // namespace kiln::replication
