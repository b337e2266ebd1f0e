#include "replication/ledger.h"

#include <algorithm>

#include "kiln/content/units.h"
#include "math/transform.h"

namespace kiln::replication {
namespace {

/// Where `part::slots` is among an entry's stamps.
constexpr std::size_t slots_stamp = 4;

bool is_finite(const Pose& pose) {
  return std::ranges::all_of(
      pose, [](std::uint32_t bits) { return std::isfinite(std::bit_cast<float>(bits)); });
}

}  // namespace

Ledger::Ledger(Stage& stage)
    : stage_(stage),
      entries_(stage.allocator),
      values_(stage.allocator),
      owners_(stage.allocator),
      hosts_(stage.allocator),
      changes_(stage.allocator),
      unread_(stage.allocator),
      stack_(stage.allocator),
      scratch_(stage.allocator) {
  static_assert(stamped_parts[slots_stamp] == part::slots);
}

Ledger::~Ledger() {
  for (const Entry& entry : entries_) {
    stage_.entities.unwatch(entry.watch);
  }
}

bool Ledger::grow_to(std::size_t count) {
  if (!values_.reserve(count) || !owners_.grow_to(count) || !hosts_.grow_to(count) ||
      !changes_.reserve(count) || !unread_.reserve(count) || !stack_.reserve(count * 2) ||
      !entries_.resize(count)) {
    return false;
  }
  while (values_.size() < count) {
    values_.push_reserved(SyncedValues(stage_.allocator));
  }
  return true;
}

bool Ledger::open(Scope scope) {
  const ScopeState& declared = *stage_.scopes.find(scope);
  const bool has_entity = stage_.entities.alive(declared.entity);
  const Watch watch =
      has_entity ? stage_.entities.watch(declared.entity, Channel::replication, scope.index)
                 : Watch{};
  if (has_entity && !watch) {
    return false;
  }
  Entry& entry = entries_[scope.index];
  entry = {.opened = now_,
           .scope = scope,
           .context = {declared.target, declared.source},
           .watch = watch,
           .transient = declared.transient,
           .dying = stage_.at(declared.anchor.index).life != Life::living,
           .is_binding = is_binding(declared),
           .listed = entry.listed,
           .unread = entry.unread};
  values_[scope.index].clear();
  if (stage_.scopes.find(declared.owner) != nullptr) {
    owners_.link(scope.index, declared.owner.index);
  }
  return true;
}

void Ledger::link(std::uint32_t index) {
  const ScopeState& declared = state(index);
  Entry& entry = entries_[index];
  const ScopeState* target = stage_.scopes.find(declared.target);
  if (!declared.entity || (target != nullptr && target->entity == declared.entity)) {
    link_host(index);
    entry.shares_entity = declared.entity && host(index) != no_scope;
  }
  read_transform(index, 0);
  if (entry.context != Context{entry.scope, entry.scope}) {
    stamp(index, part::context);
  }
  if (declared.first_slot) {
    stamp_slots(index);
  }
  mark_unread(index);
}

bool Ledger::note_change(std::uint32_t index) {
  const ScopeState& declared = state(index);
  const Context context{declared.target, declared.source};
  const Context before = std::exchange(entries_[index].context, context);
  if (context == before) {
    stamp_slots(index);
    return false;
  }
  stamp(index, part::context);
  if (declared.entity || context.target == before.target) {
    return false;
  }
  hosts_.unlink(index);
  link_host(index);
  return true;
}

std::uint32_t Ledger::release_dependent(std::uint32_t index) {
  if (const std::uint32_t owned = owners_.first_child(index); owned != no_scope) {
    owners_.unlink(owned);
    read_transform(owned, 0);
    return owned;
  }
  const std::uint32_t guest = hosts_.first_child(index);
  if (guest != no_scope) {
    hosts_.unlink(guest);
    if (std::exchange(entries_[guest].shares_entity, false)) {
      read_transform(guest, part::transform);
    }
  }
  return guest;
}

void Ledger::close(std::uint32_t index) {
  owners_.unlink(index);
  hosts_.unlink(index);
  Entry& entry = entries_[index];
  stage_.entities.unwatch(std::exchange(entry.watch, {}));
  entry.scope = {};
  entry.is_binding = false;
}

bool Ledger::read_notices() {
  while (const std::optional<Notice> notice = stage_.entities.next_notice(Channel::replication)) {
    const auto index = static_cast<std::uint32_t>(notice->cookie);
    if (notice->moved) {
      read_transform(index, 0);
    }
    if (notice->changed) {
      mark_unread(index);
    }
  }
  for (; !unread_.empty(); unread_.pop()) {
    Entry& entry = entries_[unread_.back()];
    const Status status = entry.is_binding ? read_values(unread_.back()) : Status();
    if (status.code() == ErrorCode::out_of_memory) {
      return false;
    }
    if (!std::exchange(entry.warned, !status) && !status) {
      stage_.events.add({.kind = Event::Kind::warning,
                         .name = status.message(),
                         .entity = state(unread_.back()).entity});
    }
    entry.unread = false;
  }
  return true;
}

Status Ledger::read_values(std::uint32_t index) {
  const Entity node = state(index).entity;
  if (!stage_.entities.alive(node)) {
    return {};
  }
  const Status status = values_[index].read(stage_.entities, node, now_, scratch_);
  if (values_[index].changed() == now_) {
    stamp(index, part::values);
  }
  return status;
}

std::span<const std::uint32_t> Ledger::changes() {
  // Records in order have shorter heads.
  std::ranges::sort(changes_);
  return changes_;
}

void Ledger::forget_changes() {
  for (const std::uint32_t index : changes_) {
    entries_[index].listed = false;
  }
  changes_.clear();
}

bool Ledger::is_new_slot(std::uint32_t index, std::uint32_t version, Stamp since) const {
  return entries_[index].stamps[slots_stamp] > since && version > entries_[index].older_slots;
}

Parts Ledger::all_since(const Entry& entry, Stamp since) {
  Parts parts = 0;
  for (std::size_t at = 0; at < stamped_parts.size(); ++at) {
    parts |= entry.stamps[at] > since ? stamped_parts[at] : 0;
  }
  return parts;
}

void Ledger::stamp(std::uint32_t index, Parts parts) {
  Entry& entry = entries_[index];
  if (entry.changed != now_) {
    entry.changed_before = std::exchange(entry.changed, now_);
    entry.latest = 0;
  }
  for (std::size_t at = 0; at < stamped_parts.size(); ++at) {
    if ((parts & stamped_parts[at]) != 0) {
      entry.stamps[at] = now_;
      entry.latest |= stamped_parts[at];
    }
  }
  if (!std::exchange(entry.listed, true)) {
    changes_.push_reserved(index);
  }
}

void Ledger::stamp_slots(std::uint32_t index) {
  Entry& entry = entries_[index];
  if (entry.stamps[slots_stamp] != now_) {
    entry.older_slots = entry.slot_version;
  }
  entry.slot_version = state(index).slot_version;
  stamp(index, part::slots);
}

void Ledger::link_host(std::uint32_t index) {
  const Scope target = entries_[index].context.target;
  if (holds(target) && !state(index).definition.is<content::GameDataUnit>() &&
      !needs(target.index, index)) {
    hosts_.link(index, target.index);
  }
}

bool Ledger::needs(std::uint32_t index, std::uint32_t needed) {
  const auto reach = [&](std::uint32_t dependent) {
    if (!std::exchange(entries_[dependent].reached, true)) {
      stack_.push_reserved(dependent);
    }
  };
  reach(needed);
  for (std::size_t done = 0; done < stack_.size(); ++done) {
    each_dependent(stack_[done], reach);
  }
  const bool found = entries_[index].reached;
  for (; !stack_.empty(); stack_.pop()) {
    entries_[stack_.back()].reached = false;
  }
  return found;
}

void Ledger::read_transform(std::uint32_t index, Parts forced) {
  Entry& entry = entries_[index];
  EntityTree& entities = stage_.entities;
  const Entity entity = state(index).entity;
  if (entry.shares_entity || !entities.alive(entity)) {
    return;
  }
  const Entity parent = entities.parent(entity);
  const bool within_owner =
      parent && owner(index) != no_scope && parent == state(owner(index)).entity;
  const auto pose = std::bit_cast<Pose>(within_owner || parent == entities.root()
                                            ? *entities.local(entity)
                                            : to_transform(*entities.global(entity)));
  const Parts frame = within_owner ? part::within_owner : 0;
  const Parts moved = frame != (entry.telling & part::within_owner)
                          ? part::transform
                          : forced | differences(pose, entry.pose);
  // A product of finite transforms may overflow. Clients then keep the last one that did not.
  if (moved != 0 && is_finite(pose)) {
    entry.pose = pose;
    entry.telling = telling_parts(pose) | frame;
    stamp(index, moved);
  }
}

void Ledger::mark_unread(std::uint32_t index) {
  if (entries_[index].is_binding && !std::exchange(entries_[index].unread, true)) {
    unread_.push_reserved(index);
  }
}

}  // namespace kiln::replication
