#include "scene/entity_tree.h"

#include "math/transform.h"
#include "memory/failure.h"
#include "pack/hash.h"

namespace kiln {
namespace {

constexpr std::uint32_t none = Hierarchy::none;

Status not_finite() {
  return {ErrorCode::invalid_argument, "a transform has a number that is not finite"};
}

/// The transform with a unit rotation, if all of it is finite.
Result<Transform> checked(const Transform& transform) {
  const auto [x, y, z, w] = transform.rotation;
  if (!is_finite(transform.position) || !is_finite(transform.scale) || !is_finite({x, y, z}) ||
      !std::isfinite(w)) {
    return not_finite();
  }
  return Transform{transform.position, normalized(transform.rotation), transform.scale};
}

}  // namespace

Status stale_entity() {
  return {ErrorCode::stale_handle, "the entity is null or gone"};
}

bool EntityTree::create_root() {
  return links_.grow_to(1) && nodes_.add({.outdated = false});
}

Result<Entity> EntityTree::create(std::string_view name, const Transform& local, Entity parent) {
  parent = or_root(parent);
  if (!alive(parent)) {
    return Status(ErrorCode::stale_handle, "the parent entity is gone");
  }
  const Result<Transform> transform = checked(local);
  if (!transform) {
    return transform.status();
  }
  const bool has_room = links_.grow_to(std::size_t{nodes_.slot_count()} + 1);
  const Entity entity = has_room ? nodes_.add({.local = *transform}) : Entity{};
  if (!entity) {
    return out_of_memory();
  }
  if (Status named = names_.assign(entity.index, parent.index, name); !named) {
    nodes_.remove(entity);
    return named;
  }
  links_.link(entity.index, parent.index);
  return entity;
}

Status EntityTree::destroy(Entity entity) {
  if (Status status = check_changeable(entity); !status) {
    return status;
  }
  links_.dismantle(entity.index, [this](std::uint32_t index) {
    names_.remove(index);
    nodes_.remove(nodes_.handle_at(index));
  });
  return {};
}

Status EntityTree::rename(Entity entity, std::string_view name) {
  if (Status status = check_changeable(entity); !status) {
    return status;
  }
  return names_.assign(entity.index, links_.parent(entity.index), name);
}

Status EntityTree::reparent(Entity entity, Entity parent, Keep keep) {
  parent = or_root(parent);
  if (Status status = check_changeable(entity); !status) {
    return status;
  }
  if (!alive(parent)) {
    return {ErrorCode::stale_handle, "the parent entity is gone"};
  }
  if (links_.is_within(parent.index, entity.index)) {
    return failure(ErrorCode::invalid_argument, "the entity %s cannot be moved below itself",
                   Quoted(name(entity)).text);
  }
  const Result<Transform> transform =
      keep == Keep::global_transform ? local_under(entity, parent) : *local(entity);
  if (!transform) {
    return transform.status();
  }
  if (Status named = names_.assign(entity.index, parent.index, name(entity)); !named) {
    return named;
  }
  links_.unlink(entity.index);
  links_.link(entity.index, parent.index);
  node_at(entity.index).local = *transform;
  mark_outdated(entity.index);
  return {};
}

Status EntityTree::set_local(Entity entity, const Transform& local) {
  if (Status status = check_changeable(entity); !status) {
    return status;
  }
  const Result<Transform> transform = checked(local);
  if (!transform) {
    return transform.status();
  }
  node_at(entity.index).local = *transform;
  mark_outdated(entity.index);
  return {};
}

Status EntityTree::set_position(Entity entity, Vector3 position) {
  if (Status status = check_changeable(entity); !status) {
    return status;
  }
  if (!is_finite(position)) {
    return not_finite();
  }
  node_at(entity.index).local.position = position;
  mark_outdated(entity.index);
  return {};
}

std::string_view EntityTree::name(Entity entity) const {
  return alive(entity) ? names_.name(entity.index) : std::string_view();
}

Entity EntityTree::find(std::string_view path, Entity parent) const {
  for (Entity at = or_root(parent); alive(at);) {
    const std::size_t end = path.find('/');
    const std::uint32_t* child = names_.find(at.index, path.substr(0, end));
    at = child == nullptr ? Entity{} : nodes_.handle_at(*child);
    if (end == std::string_view::npos) {
      return at;
    }
    path.remove_prefix(end + 1);
  }
  return {};
}

const Transform* EntityTree::local(Entity entity) const {
  const Node* node = nodes_.find(entity);
  return node == nullptr ? nullptr : &node->local;
}

const Matrix* EntityTree::global(Entity entity) {
  const Node* node = nodes_.find(entity);
  if (node == nullptr) {
    return nullptr;
  }
  if (node->outdated) {
    refresh(entity.index);
  }
  return &node->global;
}

std::uint64_t EntityTree::hash(std::uint64_t seed) const {
  for (std::uint32_t index = links_.next(0, 0); index != none; index = links_.next(index, 0)) {
    const Transform* transform = local(nodes_.handle_at(index));
    seed = hash_bytes(std::as_bytes(std::span(transform, 1)), seed + links_.parent(index));
    seed = hash_bytes(std::as_bytes(std::span<const char>(names_.name(index))), seed);
  }
  return seed;
}

Entity EntityTree::follow(Entity entity,
                          std::uint32_t (Hierarchy::*link)(std::uint32_t) const) const {
  const std::uint32_t index = alive(entity) ? (links_.*link)(entity.index) : none;
  return index == none ? Entity{} : nodes_.handle_at(index);
}

Status EntityTree::check_changeable(Entity entity) const {
  if (!alive(entity)) {
    return stale_entity();
  }
  if (entity == root()) {
    return {ErrorCode::invalid_argument, "the root entity cannot be changed"};
  }
  return {};
}

/// The local transform that leaves `entity` where it is in the world, were it a child of `parent`.
Result<Transform> EntityTree::local_under(Entity entity, Entity parent) {
  const std::optional<Matrix> to_parent = inverse(*global(parent));
  if (!to_parent) {
    return failure(ErrorCode::invalid_argument,
                   "a global transform cannot be kept below %s, whose scale is zero",
                   Quoted(name(parent)).text);
  }
  return checked(to_transform(*to_parent * *global(entity)));
}

void EntityTree::mark_outdated(std::uint32_t top) {
  for (std::uint32_t index = top; index != none;) {
    const bool was_outdated = std::exchange(node_at(index).outdated, true);
    index = was_outdated ? links_.next_skipping_children(index, top) : links_.next(index, top);
  }
}

/// Climbs to the nearest entity that is current, as the root always is, and works back down.
void EntityTree::refresh(std::uint32_t index) {
  std::uint32_t below = none;
  for (; node_at(index).outdated; index = links_.parent(index)) {
    node_at(index).way_down = std::exchange(below, index);
  }
  for (const Node* above = &node_at(index); below != none; below = above->way_down) {
    Node& node = node_at(below);
    node.global = above->global * to_matrix(node.local);
    node.outdated = false;
    above = &node;
    ++transform_updates_;
  }
}

}  // namespace kiln
