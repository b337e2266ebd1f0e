// The structure of the tree. Transforms and ancestry have files of their own.
#include "scene/entity_tree.h"

#include "memory/failure.h"
#include "pack/hash.h"

namespace kiln {
namespace {

Status stale_parent() {
  return {ErrorCode::stale_handle, "the parent entity is gone"};
}

}  // namespace

Status stale_entity() {
  return {ErrorCode::stale_handle, "the entity is null or gone"};
}

bool EntityTree::create_root() {
  return links_.grow_to(first_free_slot) && ancestry_.grow_to(first_free_slot) &&
         to_free_.grow_to(first_free_slot) &&
         nodes_.add({.outdated = false,
                     .state = {.kind = EntityKind::plain, .presence = Presence::inside}}) &&
         nodes_.add({.outdated = false}) && nodes_.add({.outdated = false});
}

Result<Entity> EntityTree::create(std::string_view name, const Transform& local, Entity parent) {
  parent = or_root(parent);
  const Result<Entity> entity = create_outside(name, EntityKind::spatial, local, parent);
  if (entity && admits_children(parent)) {
    state(*entity)->presence = Presence::inside;
    state(*entity)->readied = true;
    announce(*entity, Event::Kind::enter);
    announce(*entity, Event::Kind::ready);
  }
  return entity;
}

Result<Entity> EntityTree::create_outside(std::string_view name, EntityKind kind,
                                          const Transform& local, Entity parent) {
  if (parent && !alive(parent)) {
    return stale_parent();
  }
  const Result<Transform> transform = checked_transform(local, kind);
  if (!transform) {
    return transform.status();
  }
  const std::size_t slots = std::size_t{nodes_.slot_count()} + 1;
  const bool has_room = links_.grow_to(slots) && ancestry_.grow_to(slots) &&
                        to_free_.grow_to(slots) && properties_.grow_to(slots);
  const Entity entity =
      has_room ? nodes_.add({.local = *transform, .state = {.kind = kind}}) : Entity{};
  if (!entity) {
    return out_of_memory();
  }
  if (Status named =
          names_.assign(entity.index, parent ? std::optional(parent.index) : std::nullopt, name);
      !named) {
    nodes_.remove(entity);
    return named;
  }
  links_.link(entity.index, parent ? parent.index : std::uint32_t{detached_slot});
  ancestry_.forget(links_, entity.index);
  return entity;
}

void EntityTree::discard(Entity entity) {
  if (!check_changeable(entity)) {
    return;
  }
  for (Entity at = entity; at; at = next(at, entity)) {
    const EntityState& each = *state(at);
    const bool is_settled = each.presence == Presence::inside || each.presence == Presence::outside;
    if (each.behaviours != nullptr || each.plan != nullptr || each.spawned || !is_settled) {
      static_cast<void>(queue_free(entity));
      return;
    }
  }
  free(entity, [&](Entity gone) {
    if (in_tree(gone)) {
      announce(gone, Event::Kind::exit);
    }
  });
}

Status EntityTree::queue_free(Entity entity) {
  Status status = check_changeable(entity);
  if (status && !is_queued(entity)) {
    to_free_.link(entity.index, root_slot);
  }
  return status;
}

Status EntityTree::check_link(Entity entity, Entity parent, Keep keep) {
  if (Status status = check_changeable(entity); !status) {
    return status;
  }
  if (!alive(parent)) {
    return stale_parent();
  }
  // What is outside the tree has nothing below it that is inside, so that needs no climb.
  if ((in_tree(entity) || !in_tree(parent)) && is_within(parent.index, entity.index)) {
    return failure(ErrorCode::invalid_argument, "the entity %s cannot be moved below itself",
                   Quoted(name(entity)).text);
  }
  return keep == Keep::global_transform ? into_space_of(parent).status() : Status();
}

Status EntityTree::link(Entity entity, Entity parent, Keep keep) {
  if (Status status = check_link(entity, parent, keep); !status) {
    return status;
  }
  const bool keeps_place =
      keep == Keep::global_transform && state(entity)->kind != EntityKind::plain;
  const Result<Transform> transform = keeps_place ? local_under(entity, parent) : *local(entity);
  if (!transform) {
    return transform.status();
  }
  if (Status named = names_.assign(entity.index, parent.index, name(entity)); !named) {
    return named;
  }
  node_at(entity.index).local = *transform;
  move_below(entity.index, parent.index);
  return {};
}

void EntityTree::announce(Entity entity, Event::Kind kind) {
  if (kind == Event::Kind::exit) {
    watches_.notify(entity.index, &Notice::left);
  }
  if (events_ != nullptr) {
    events_->add({.kind = kind, .name = name(entity), .entity = entity});
  }
}

Status EntityTree::check_changeable(Entity entity) const {
  if (!alive(entity)) {
    return stale_entity();
  }
  if (entity.index == root_slot) {
    return {ErrorCode::invalid_argument, "the root entity cannot be changed"};
  }
  return {};
}

std::string_view EntityTree::name(Entity entity) const {
  return alive(entity) ? names_.name(entity.index) : std::string_view();
}

Status EntityTree::rename(Entity entity, std::string_view name) {
  if (Status status = check_changeable(entity); !status) {
    return status;
  }
  const Entity above = parent(entity);
  return names_.assign(entity.index, above ? std::optional(above.index) : std::nullopt, name);
}

Entity EntityTree::find(std::string_view path, Entity start) const {
  for (Entity at = or_root(start); alive(at);) {
    const std::size_t end = path.find('/');
    const std::string_view part = path.substr(0, end);
    if (part == "..") {
      at = parent(at);
    } else if (part != ".") {
      const std::uint32_t* child = names_.find(at.index, part);
      at = child == nullptr ? Entity{} : nodes_.handle_at(*child);
    }
    if (end == std::string_view::npos) {
      return at;
    }
    path.remove_prefix(end + 1);
  }
  return {};
}

Status EntityTree::set_owner(Entity entity, Entity owner) {
  if (Status status = check_changeable(entity); !status) {
    return status;
  }
  if (owner && !alive(owner)) {
    return {ErrorCode::stale_handle, "the owner is gone"};
  }
  if (owner && (owner == entity || !is_within(entity.index, owner.index))) {
    return failure(ErrorCode::invalid_argument,
                   "%s cannot own %s, since it is not its ancestor; add the child first",
                   Quoted(name(owner)).text, Quoted(name(entity)).text);
  }
  state(entity)->owner = owner;
  return {};
}

Status EntityTree::set_property(Entity entity, std::string_view name, const Property& value) {
  if (Status status = check_changeable(entity); !status) {
    return status;
  }
  Status status = properties_.set(entity.index, name, value);
  if (status) {
    watches_.notify(entity.index, &Notice::changed);
  }
  return status;
}

Watch EntityTree::watch(Entity entity, Channel channel, std::uint64_t cookie) {
  // Only an entity that is current can become outdated, and so tell of a move.
  return global(entity) == nullptr ? Watch{} : watches_.add(entity, channel, cookie);
}

std::optional<Notice> EntityTree::next_notice(Channel channel) {
  const std::optional<Notice> notice = watches_.take(channel);
  if (notice && notice->moved) {
    global(notice->entity);
  }
  return notice;
}

std::uint64_t EntityTree::hash(std::uint64_t seed) const {
  for (Entity at = next(root(), root()); at; at = next(at, root())) {
    const std::uint64_t shape = (first_child(at) ? 1U : 0U) | (next_sibling(at) ? 2U : 0U);
    seed = hash_bytes(std::as_bytes(std::span(local(at), 1)), seed + shape);
    seed = hash_bytes(std::as_bytes(std::span<const char>(name(at))), seed);
    seed = properties_.hash(at.index, seed);
  }
  return properties_.hash(root_slot, seed);
}

void EntityTree::park(Entity entity, std::uint32_t slot) {
  names_.orphan(entity.index);
  move_below(entity.index, slot);
}

void EntityTree::move_below(std::uint32_t slot, std::uint32_t parent) {
  const bool had_ancestors = !is_unseen(links_.parent(slot));
  links_.unlink(slot);
  links_.link(slot, parent);
  ancestry_.forget(links_, slot);
  mark_outdated(slot);
  if (had_ancestors) {
    forget_lost_owners(slot);
  }
}

void EntityTree::forget_lost_owners(std::uint32_t top) {
  for (std::uint32_t slot = top; slot != none; slot = links_.next(slot, top)) {
    if (Entity& owner = node_at(slot).state.owner; owner && !is_within(slot, owner.index)) {
      owner = {};
    }
  }
}

void EntityTree::release(std::uint32_t slot) {
  watches_.notify(slot, &Notice::freed);
  to_free_.unlink(slot);
  names_.remove(slot);
  properties_.clear(slot);
  nodes_.remove(nodes_.handle_at(slot));
}

}  // namespace kiln
