#include "actors/slots.h"

#include <algorithm>

#include "actors/attaching.h"
#include "actors/creation.h"
#include "actors/removal.h"
#include "actors/scope_observer.h"
#include "math/float_mode.h"
#include "memory/failure.h"

namespace kiln {
namespace {

/// The link that names a scope's slot `name`, or else the null one that ends its list.
SlotHandle& link_to(Stage& stage, ScopeState& scope, std::string_view name,
                    std::uint32_t* passed = nullptr) {
  SlotHandle* link = &scope.first_slot;
  std::uint32_t count = 0;
  for (; *link && stage.slots.find(*link)->name() != name; ++count) {
    link = &stage.slots.find(*link)->next;
  }
  if (passed != nullptr) {
    *passed = count;
  }
  return *link;
}

void unlink(Stage& stage, SlotHandle& link) {
  stage.slots.remove(std::exchange(link, stage.slots.find(link)->next));
}

Status check_name(std::string_view name) {
  if (name.empty()) {
    return {ErrorCode::invalid_argument, "a slot needs a name"};
  }
  if (name.size() > Actors::max_slot_name) {
    return failure(ErrorCode::limit_exceeded, "the slot name %s is longer than %zu bytes",
                   Quoted(name).text, Actors::max_slot_name);
  }
  return {};
}

void make_way(Stage& stage, Actor handle, bool replaced) {
  if (const ActorState* actor = stage.find(handle)) {
    actor->performer->make_way(replaced);
  }
}

/// Ends the actor that a slot held, and tells the observer. If the scope's model has changed,
/// its other actors move over first, so they stand as they would for a client that joined now.
void hand_over(Stage& stage, Scope handle, Actor old_actor, Actor new_actor) {
  ScopeState& scope = *stage.scopes.find(handle);
  const bool loses_model = old_actor && scope.model == old_actor;
  if (loses_model) {
    stage.set_model(scope, {});
    if (new_actor) {
      offer_as_model(stage, *stage.find(new_actor));
    }
    for (auto node = stage.members.first_child(scope.anchor.index);
         node != Hierarchy::none && !scope.model; node = stage.members.next_sibling(node)) {
      if (const ActorState& other = stage.at(node);
          other.handle != old_actor && other.life == Life::living) {
        offer_as_model(stage, other);
      }
    }
  }
  if (loses_model || (new_actor && scope.model == new_actor)) {
    reattach_scope(stage, handle);
  }
  if (stage.observer != nullptr && scope.observed) {
    stage.observer->changed(handle);
  }
  if (ActorState* actor = stage.find(old_actor)) {
    kill(stage, *actor);
  }
  sweep(stage);
}

std::optional<ActorSlot> describe(const Stage& stage, SlotHandle handle) {
  const SlotState* slot = stage.slots.find(handle);
  if (slot == nullptr) {
    return std::nullopt;
  }
  return ActorSlot{slot->name(), slot->id, slot->version, slot->actor};
}

}  // namespace

Status set_slot(Stage& stage, Scope handle, std::string_view name, Id id,
                const SlotChange& change) {
  if (Status status = check_living(stage, handle); !status) {
    return status;
  }
  const Result<Definition> definition = prepare_actor(stage, id);
  if (Status status = definition ? check_name(name) : definition.status(); !status) {
    return status;
  }
  ScopeState& scope = *stage.scopes.find(handle);
  std::uint32_t position = 0;
  SlotHandle found = link_to(stage, scope, name, &position);
  const bool is_new = !found;
  if (const SlotState* slot = stage.slots.find(found)) {
    if (slot->id == id && change.same == SameId::keeps_playing &&
        slot->version == change.version.value_or(slot->version)) {
      return {};
    }
  } else if (position == Actors::max_slots) {
    return failure(ErrorCode::limit_exceeded, "the slot %s would be more than a scope's %u",
                   Quoted(name).text, Actors::max_slots);
  } else {
    // Adding may move the slots, and `name` may lie in one.
    SlotState added{.length = static_cast<std::uint8_t>(name.size())};
    std::ranges::copy(name, added.letters.begin());
    found = stage.slots.add(added);
    if (!found) {
      return out_of_memory();
    }
  }
  const Actor old_actor = stage.slots.find(found)->actor;
  make_way(stage, old_actor, true);
  const Result<Actor> actor = create_actor(stage, id, {.scope = handle, .resumed = change.resumed});
  if (!actor) {
    make_way(stage, old_actor, false);
    stage.slots.remove(is_new ? found : SlotHandle{});
    return actor.status();
  }
  SlotState& slot = *stage.slots.find(found);
  link_to(stage, scope, slot.name()) = found;
  slot.id = definition->id;
  slot.version = change.version.value_or(scope.slot_version + 1);
  scope.slot_version = std::max(scope.slot_version, slot.version);
  slot.actor = *actor;
  hand_over(stage, handle, old_actor, *actor);
  return {};
}

Status clear_slot(Stage& stage, Scope handle, std::string_view name) {
  ScopeState* scope = stage.scopes.find(handle);
  if (scope == nullptr) {
    return stale_scope();
  }
  if (SlotHandle& link = link_to(stage, *scope, name)) {
    const Actor actor = stage.slots.find(link)->actor;
    unlink(stage, link);
    make_way(stage, actor, true);
    hand_over(stage, handle, actor, {});
  }
  return {};
}

void drop_slots(Stage& stage, ScopeState& scope) {
  while (scope.first_slot) {
    unlink(stage, scope.first_slot);
  }
}

void rebind_slots(Stage& stage, Scope handle) {
  ScopeState& scope = *stage.scopes.find(handle);
  bool lost_any = false;
  for (SlotHandle* link = &scope.first_slot; *link;) {
    SlotState& slot = *stage.slots.find(*link);
    const Definition definition = stage.catalog.find(slot.id);
    if (find_kind(definition) != nullptr) {
      slot.id = definition.id;
      link = &slot.next;
    } else {
      unlink(stage, *link);
      lost_any = true;
    }
  }
  if (lost_any && stage.observer != nullptr && scope.observed) {
    stage.observer->changed(handle);
  }
}

Status Actors::set_slot(Scope scope, std::string_view name, Id id, SameId same) {
  const FloatMode mode;
  return kiln::set_slot(*stage_, scope, name, id, {.same = same});
}

Status Actors::clear_slot(Scope scope, std::string_view name) {
  const FloatMode mode;
  return kiln::clear_slot(*stage_, scope, name);
}

std::optional<ActorSlot> Actors::slot(Scope scope, std::string_view name) const {
  ScopeState* state = stage_->scopes.find(scope);
  return state == nullptr ? std::nullopt : describe(*stage_, link_to(*stage_, *state, name));
}

std::optional<ActorSlot> Actors::next_slot(Scope scope, std::string_view after) const {
  ScopeState* state = stage_->scopes.find(scope);
  if (state == nullptr) {
    return std::nullopt;
  }
  if (after.empty()) {
    return describe(*stage_, state->first_slot);
  }
  const SlotState* before = stage_->slots.find(link_to(*stage_, *state, after));
  return before == nullptr ? std::nullopt : describe(*stage_, before->next);
}

}  // namespace kiln
