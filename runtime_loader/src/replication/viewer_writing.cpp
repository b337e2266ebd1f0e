// How scopes become records for one client.
#include <algorithm>

#include "kiln/content/units.h"
#include "math/vector.h"
#include "replication/viewer.h"

namespace kiln::replication {
namespace {

/// The name of a scope's entity, unless the client would give it much the same by itself.
std::optional<std::string_view> name_to_tell(const EntityTree& entities, const ScopeState& scope) {
  const std::string_view name = entities.name(scope.entity).substr(0, max_name_size);
  const bool is_usual = name.substr(0, name.rfind('#')) == usual_name(scope.definition.id);
  return is_usual ? std::nullopt : std::optional(name);
}

/// A scope's static site, unless that is where its entity is now. One that has lost the scope that
/// it stood on stays where that left it.
std::optional<Vector3> position_to_tell(EntityTree& entities, const ScopeState& scope,
                                        bool has_host) {
  const Matrix* place = entities.global(scope.entity);
  if (place != nullptr && place->origin == scope.position) {
    return std::nullopt;
  }
  const Vector3 position = scope.entity || has_host ? scope.position : scope.followed.origin;
  return is_finite(position) ? position : Vector3{};
}

}  // namespace

bool Viewer::write_queue() {
  std::size_t done = 0;
  bool refused = false;
  for (; done < queue_.size() && !outbox_.full(); ++done) {
    const std::uint32_t index = queue_[done];
    refused =
        (sees(index) && !write_with_needs(index)) || (has(index, owes_any) && !write_end(index));
    if (refused || (sees(index) && (marks_[index] & (known | stale)) != known)) {
      break;
    }
    clear(index, queued);
  }
  std::shift_left(queue_.begin(), queue_.end(), static_cast<std::ptrdiff_t>(done));
  queue_.truncate(queue_.size() - done);
  return !refused;
}

/// It stops early, with success, once the outbox is full.
bool Viewer::write_with_needs(std::uint32_t index) {
  if (has(index, known)) {
    // Only a new context can bring a need that is not known.
    const Parts parts = has(index, stale) ? ledger_.parts_since(index, since_) : 0;
    if ((parts & part::context) == 0) {
      return outbox_.full() || write_changes(index, parts);
    }
  }
  const auto is_missing = [&](std::uint32_t needed) {
    return needed != no_scope && !has(needed, known);
  };
  Array<std::uint32_t>& waiting = ledger_.stack();
  waiting.push_reserved(index);
  bool refused = false;
  while (!waiting.empty() && !refused && !outbox_.full()) {
    const std::uint32_t next = waiting.back();
    if (is_missing(ledger_.owner(next))) {
      waiting.push_reserved(ledger_.owner(next));
    } else if (is_missing(ledger_.host(next))) {
      waiting.push_reserved(ledger_.host(next));
    } else {
      waiting.pop();
      refused = !(has(next, known) ? write_changes(next, ledger_.parts_since(next, since_))
                                   : write_whole(next));
    }
  }
  waiting.clear();
  return !refused;
}

bool Viewer::write_changes(std::uint32_t index, Parts parts) {
  if (parts != 0 && !outbox_.add({Kind::update, index}, [&](Writer& out) {
        write_parts(out, parts, ledger_[index].pose);
        if (parts >= part::context) {
          write_lists(out, index, parts, since_);
        }
      })) {
    return false;
  }
  clear(index, stale);
  return true;
}

bool Viewer::write_whole(std::uint32_t index) {
  // The scope that had this index before must end first.
  if (!write_end(index) || !outbox_.add({Kind::open, index}, [&](Writer& out) {
        const Parts parts = ledger_.parts_since(index, 0);
        write_opening(out, opening_of(index));
        write_parts(out, parts, ledger_[index].pose);
        write_lists(out, index, parts, 0);
      })) {
    return false;
  }
  set(index, known);
  return true;
}

bool Viewer::write_end(std::uint32_t index) {
  if (!has(index, owes_any)) {
    return true;
  }
  const Kind kind = has(index, owes_hide)      ? Kind::hide
                    : has(index, owes_destroy) ? Kind::destroy
                    : has(index, owes_forget)  ? Kind::forget
                                               : Kind::kill;
  // Forgetting alone would let a transient scope that was killed play on.
  if (kind == Kind::forget && has(index, owes_kill) && !outbox_.add({Kind::kill, index})) {
    return false;
  }
  if (!outbox_.add({kind, index})) {
    return false;
  }
  clear(index, owes_any);
  return true;
}

void Viewer::write_lists(Writer& out, std::uint32_t index, Parts parts, Stamp since) {
  if ((parts & part::context) != 0) {
    write_context(out, ledger_[index].context);
  }
  if ((parts & part::slots) != 0) {
    const auto& slots = ledger_.stage().slots;
    const SlotState* first = slots.find(ledger_.state(index).first_slot);
    std::uint32_t count = 0;
    for (const SlotState* slot = first; slot != nullptr; slot = slots.find(slot->next)) {
      ++count;
    }
    out.number(count);
    // A client that holds the scope has missed nothing: what is new to it is new.
    const bool missed_some = !has(index, known) && ledger_[index].opened <= since_;
    for (const SlotState* slot = first; slot != nullptr; slot = slots.find(slot->next)) {
      write_slot(out, {slot->name(), outbox_.number_of(slot->id), slot->version,
                       missed_some && !ledger_.is_new_slot(index, slot->version, since_)});
    }
  }
  if ((parts & part::values) != 0) {
    ledger_.values(index).write(out, since);
  }
}

Opening Viewer::opening_of(std::uint32_t index) {
  const Entry& entry = ledger_[index];
  const ScopeState& scope = ledger_.state(index);
  EntityTree& entities = ledger_.stage().entities;
  const bool has_host = ledger_.host(index) != no_scope;
  // A scope keeps the size of a host that has gone, which the client cannot work out.
  const Extent& extent =
      has_host || scope.definition.is<content::GameDataUnit>() ? scope.given : scope.extent;
  return {
      .generation = entry.scope.generation,
      .id = outbox_.number_of(scope.definition.id),
      .seed = scope.first_seed,
      .resumed = entry.opened <= since_,
      .transient = scope.transient,
      .has_entity = static_cast<bool>(scope.entity),
      .owner = ledger_.owner(index),
      .entity_of = entry.shares_entity ? ledger_.host(index) : no_scope,
      .name = scope.entity && !entry.shares_entity ? name_to_tell(entities, scope) : std::nullopt,
      .position = position_to_tell(entities, scope, has_host),
      .scale = scope.scale == 1 ? std::nullopt : std::optional(scope.scale),
      .radius = extent.radius,
      .volume = extent.volume,
      .duration = scope.duration};
}

}  // namespace kiln::replication
