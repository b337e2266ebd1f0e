#include "kiln/entities.h"

#include "math/float_mode.h"
#include "scene/entity_tree.h"

namespace kiln {

Entity Entities::root() const {
  return tree_->root();
}

Result<Entity> Entities::create(std::string_view name, const Transform& local, Entity parent) {
  const FloatMode mode;
  return tree_->create(name, local, parent);
}

Status Entities::destroy(Entity entity) {
  return tree_->destroy(entity);
}

bool Entities::alive(Entity entity) const {
  return tree_->alive(entity);
}

std::uint32_t Entities::count() const {
  return tree_->count();
}

std::string_view Entities::name(Entity entity) const {
  return tree_->name(entity);
}

Status Entities::rename(Entity entity, std::string_view name) {
  return tree_->rename(entity, name);
}

Entity Entities::find(std::string_view path, Entity parent) const {
  return tree_->find(path, parent);
}

Entity Entities::parent(Entity entity) const {
  return tree_->parent(entity);
}

Entity Entities::first_child(Entity entity) const {
  return tree_->first_child(entity);
}

Entity Entities::next_sibling(Entity entity) const {
  return tree_->next_sibling(entity);
}

Status Entities::reparent(Entity entity, Entity parent, Keep keep) {
  const FloatMode mode;
  return tree_->reparent(entity, parent, keep);
}

Result<Transform> Entities::local_transform(Entity entity) const {
  if (const Transform* local = tree_->local(entity)) {
    return *local;
  }
  return stale_entity();
}

Status Entities::set_local_transform(Entity entity, const Transform& local) {
  const FloatMode mode;
  return tree_->set_local(entity, local);
}

Status Entities::set_position(Entity entity, Vector3 position) {
  return tree_->set_position(entity, position);
}

Result<Matrix> Entities::global_transform(Entity entity) const {
  const FloatMode mode;
  if (const Matrix* global = tree_->global(entity)) {
    return *global;
  }
  return stale_entity();
}

}  // namespace kiln
