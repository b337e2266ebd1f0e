// The transforms of the tree.
#include "math/transform.h"
#include "memory/failure.h"
#include "scene/entity_tree.h"

namespace kiln {
namespace {

bool is_planar(const Transform& transform) {
  return transform.position.z == 0 && transform.rotation.x == 0 && transform.rotation.y == 0 &&
         transform.scale.z == 1;
}

Status check_fits(const Transform& transform, EntityKind kind) {
  const auto [x, y, z, w] = transform.rotation;
  if (!is_finite(transform.position) || !is_finite(transform.scale) || !is_finite({x, y, z}) ||
      !std::isfinite(w)) {
    return {ErrorCode::invalid_argument, "a transform has a number that is not finite"};
  }
  if (kind == EntityKind::planar && !is_planar(transform)) {
    return {ErrorCode::invalid_argument, "the transform of a 2D entity must stay on the XY plane"};
  }
  if (kind == EntityKind::plain &&
      !(transform.position == Vector3{} && transform.scale == Vector3{1, 1, 1} &&
        Vector3{x, y, z} == Vector3{})) {
    return {ErrorCode::wrong_type, "a plain entity has no transform"};
  }
  return {};
}

}  // namespace

Result<Transform> checked_transform(const Transform& transform, EntityKind kind) {
  if (Status status = check_fits(transform, kind); !status) {
    return status;
  }
  // One that is a unit already keeps its bits, so that what was read can be written back exactly.
  const bool is_unit = std::abs(dot(transform.rotation, transform.rotation) - 1) < 1e-6F;
  return Transform{transform.position,
                   is_unit ? transform.rotation : normalized(transform.rotation), transform.scale};
}

Transform reduced_transform(Transform transform, EntityKind kind) {
  if (kind == EntityKind::planar) {
    transform.position.z = 0;
    transform.rotation.x = 0;
    transform.rotation.y = 0;
    transform.scale.z = 1;
  }
  return kind == EntityKind::plain ? Transform{} : transform;
}

Status EntityTree::set_local(Entity entity, const Transform& local) {
  if (Status status = check_changeable(entity); !status) {
    return status;
  }
  Node& node = node_at(entity.index);
  const Result<Transform> transform = checked_transform(local, node.state.kind);
  if (!transform) {
    return transform.status();
  }
  node.local = *transform;
  mark_outdated(entity.index);
  return {};
}

Status EntityTree::set_position(Entity entity, Vector3 position) {
  if (Status status = check_changeable(entity); !status) {
    return status;
  }
  Node& node = node_at(entity.index);
  if (node.state.kind != EntityKind::spatial || !is_finite(position)) {
    return set_local(entity, {position, node.local.rotation, node.local.scale});
  }
  node.local.position = position;
  mark_outdated(entity.index);
  return {};
}

Status EntityTree::set_global_position(Entity entity, Vector3 position) {
  if (Status status = check_changeable(entity); !status) {
    return status;
  }
  const Result<Matrix> to_parent = into_space_of(or_root(parent(entity)));
  if (!to_parent) {
    return to_parent.status();
  }
  position = transform_point(*to_parent, position);
  if (state(entity)->kind == EntityKind::planar) {
    position.z = 0;
  }
  return set_position(entity, position);
}

const Transform* EntityTree::local(Entity entity) const {
  const Node* node = find_node(entity);
  return node == nullptr ? nullptr : &node->local;
}

const Matrix* EntityTree::global(Entity entity) {
  const Node* node = find_node(entity);
  if (node == nullptr) {
    return nullptr;
  }
  if (node->outdated) {
    refresh(entity.index);
  }
  return &node->global;
}

Result<Matrix> EntityTree::into_space_of(Entity parent) {
  if (const std::optional<Matrix> matrix = inverse(*global(parent))) {
    return *matrix;
  }
  return failure(ErrorCode::invalid_argument,
                 "nothing can be placed in the world from below %s, whose scale is zero",
                 Quoted(name(parent)).text);
}

/// The local transform that leaves `entity` where it is in the world, were it a child of `parent`.
Result<Transform> EntityTree::local_under(Entity entity, Entity parent) {
  const Result<Matrix> to_parent = into_space_of(parent);
  if (!to_parent) {
    return to_parent.status();
  }
  const Transform transform = to_transform(*to_parent * *global(entity));
  const EntityKind kind = state(entity)->kind;
  return checked_transform(reduced_transform(transform, kind), kind);
}

void EntityTree::mark_outdated(std::uint32_t top) {
  for (std::uint32_t slot = top; slot != none;) {
    if (std::exchange(node_at(slot).outdated, true)) {
      slot = links_.next_skipping_children(slot, top);
    } else {
      watches_.notify(slot, &Notice::moved);
      slot = links_.next(slot, top);
    }
  }
}

/// Climbs to the nearest entity that is current, as the root always is, and works back down.
void EntityTree::refresh(std::uint32_t slot) {
  std::uint32_t below = none;
  for (; node_at(slot).outdated; slot = links_.parent(slot)) {
    node_at(slot).way_down = std::exchange(below, slot);
  }
  for (const Node* above = &node_at(slot); below != none; below = above->way_down) {
    Node& node = node_at(below);
    node.global = above->global * to_matrix(node.local);
    node.outdated = false;
    above = &node;
    ++transform_updates_;
  }
}

}  // namespace kiln
