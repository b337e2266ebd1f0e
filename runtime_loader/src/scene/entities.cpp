// The public facet, but for resources.
#include "kiln/entities.h"

#include "math/float_mode.h"
#include "math/functions.h"
#include "math/transform.h"
#include "memory/failure.h"
#include "scene/lifecycle.h"

namespace kiln {
namespace {

/// Counts what it is given, and keeps as much as fits.
template <class T>
struct Listing {
  void add(const T& item) {
    if (count < out.size()) {
      out[count] = item;
    }
    ++count;
  }

  std::span<T> out;
  std::size_t count = 0;
};

Status check_planar(EntityTree& tree, Entity entity) {
  if (!tree.alive(entity)) {
    return stale_entity();
  }
  if (tree.state(entity)->kind != EntityKind::planar) {
    return failure(ErrorCode::wrong_type, "%s is not a 2D entity", Quoted(tree.name(entity)).text);
  }
  return {};
}

float degrees_of(double y, double x) {
  return static_cast<float>(math::arc_tangent(y, x) / math::radians_per_degree);
}

}  // namespace

Entity Entities::root() const {
  return scene_->tree.root();
}

Result<Entity> Entities::create(std::string_view name, const Transform& local, Entity parent) {
  if (Status status = check_open(*scene_); !status) {
    return status;
  }
  const FloatMode mode;
  return scene_->tree.create(name, local, parent);
}

Result<Entity> Entities::create_detached(std::string_view name, EntityKind kind) {
  if (Status status = check_open(*scene_); !status) {
    return status;
  }
  return scene_->tree.create_outside(name, kind, {}, {});
}

Status Entities::add_child(Entity parent, Entity child) {
  const FloatMode mode;
  return kiln::add_child(*scene_, parent, child);
}

Status Entities::remove_child(Entity child) {
  const FloatMode mode;
  return kiln::remove_child(*scene_, child);
}

Status Entities::reparent(Entity entity, Entity parent, Keep keep) {
  const FloatMode mode;
  return kiln::reparent(*scene_, entity, parent, keep);
}

Status Entities::queue_free(Entity entity) {
  return scene_->tree.queue_free(entity);
}

Status Entities::destroy(Entity entity) {
  const FloatMode mode;
  return destroy_entity(*scene_, entity);
}

bool Entities::alive(Entity entity) const {
  return scene_->tree.alive(entity);
}

bool Entities::in_tree(Entity entity) const {
  return scene_->tree.in_tree(entity);
}

bool Entities::is_queued_for_free(Entity entity) const {
  return scene_->tree.is_queued(entity);
}

std::uint32_t Entities::count() const {
  return scene_->tree.count();
}

std::size_t Entities::detached(std::span<Entity> out) const {
  Listing<Entity> listing{out};
  for (Entity at = scene_->tree.first_detached(); at; at = scene_->tree.next_sibling(at)) {
    listing.add(at);
  }
  return listing.count;
}

Entity Entities::parent(Entity entity) const {
  return scene_->tree.parent(entity);
}

Entity Entities::first_child(Entity entity) const {
  return scene_->tree.first_child(entity);
}

Entity Entities::next_sibling(Entity entity) const {
  return parent(entity) ? scene_->tree.next_sibling(entity) : Entity{};
}

Entity Entities::find(std::string_view path, Entity start) const {
  return scene_->tree.find(path, start);
}

std::string_view Entities::name(Entity entity) const {
  return scene_->tree.name(entity);
}

Status Entities::rename(Entity entity, std::string_view name) {
  return scene_->tree.rename(entity, name);
}

Entity Entities::owner(Entity entity) const {
  return alive(entity) ? scene_->tree.state(entity)->owner : Entity{};
}

Status Entities::set_owner(Entity entity, Entity owner) {
  return scene_->tree.set_owner(entity, owner);
}

Result<EntityKind> Entities::kind(Entity entity) const {
  if (const EntityState* state = scene_->tree.state(entity)) {
    return state->kind;
  }
  return stale_entity();
}

Result<Transform> Entities::local_transform(Entity entity) const {
  if (const Transform* local = scene_->tree.local(entity)) {
    return *local;
  }
  return stale_entity();
}

Status Entities::set_local_transform(Entity entity, const Transform& local) {
  const FloatMode mode;
  return scene_->tree.set_local(entity, local);
}

Status Entities::set_position(Entity entity, Vector3 position) {
  return scene_->tree.set_position(entity, position);
}

Result<Matrix> Entities::global_transform(Entity entity) const {
  const FloatMode mode;
  if (const Matrix* global = scene_->tree.global(entity)) {
    return *global;
  }
  return stale_entity();
}

Status Entities::set_global_position(Entity entity, Vector3 position) {
  const FloatMode mode;
  return scene_->tree.set_global_position(entity, position);
}

Result<Transform2D> Entities::local_transform_2d(Entity entity) const {
  if (Status status = check_planar(scene_->tree, entity); !status) {
    return status;
  }
  const FloatMode mode;
  const auto [position, rotation, scale] = *scene_->tree.local(entity);
  const Vector3 x = rotate(rotation, {1, 0, 0});
  return Transform2D{{position.x, position.y}, degrees_of(x.y, x.x), {scale.x, scale.y}};
}

Status Entities::set_local_transform_2d(Entity entity, const Transform2D& local) {
  if (Status status = check_planar(scene_->tree, entity); !status) {
    return status;
  }
  if (!std::isfinite(local.degrees)) {
    return {ErrorCode::invalid_argument, "the angle is not finite"};
  }
  const FloatMode mode;
  return scene_->tree.set_local(entity, {{local.position.x, local.position.y, 0},
                                         from_euler_degrees({0, 0, local.degrees}),
                                         {local.scale.x, local.scale.y, 1}});
}

Result<Transform2D> Entities::global_transform_2d(Entity entity) const {
  if (Status status = check_planar(scene_->tree, entity); !status) {
    return status;
  }
  const FloatMode mode;
  const auto [x, y, z, origin] = *scene_->tree.global(entity);
  const float mirror = x.x * y.y < x.y * y.x ? -1.0F : 1.0F;
  return Transform2D{{origin.x, origin.y},
                     degrees_of(x.y, x.x),
                     {length({x.x, x.y, 0}), mirror * length({y.x, y.y, 0})}};
}

Property Entities::property(Entity entity, std::string_view name) const {
  const Property* found =
      alive(entity) ? scene_->tree.properties().find(entity.index, name) : nullptr;
  return found != nullptr ? *found : Property();
}

Status Entities::set_property(Entity entity, std::string_view name, const Property& value) {
  return scene_->tree.set_property(entity, name, value);
}

std::size_t Entities::properties(Entity entity, std::span<NamedProperty> out) const {
  Listing<NamedProperty> listing{out};
  if (alive(entity)) {
    scene_->tree.properties().each(entity.index, [&](const NamedProperty& property) {
      if (!is_own_name(property.name)) {
        listing.add(property);
      }
    });
  }
  return listing.count;
}

Status Entities::add_type(std::string_view name, const BehaviourClass& type) {
  return scene_->behaviours.register_class(name, type);
}

Status Entities::add_behaviour(Entity entity, std::string_view name) {
  if (Status status = scene_->tree.check_changeable(entity); !status) {
    return status;
  }
  if (Status status = check_open(*scene_); !status) {
    return status;
  }
  if (!scene_->behaviours.is_registered(name)) {
    return failure(ErrorCode::not_found, "no class is registered for the behaviour %s",
                   Quoted(name).text);
  }
  if (find_behaviour(*scene_, entity, name) != nullptr) {
    return failure(ErrorCode::invalid_state, "%s has the behaviour %s already",
                   Quoted(this->name(entity)).text, Quoted(name).text);
  }
  const FloatMode mode;
  return attach_behaviour(*scene_, entity, name, false);
}

Behaviour* Entities::behaviour(Entity entity, std::string_view name) const {
  const BehaviourRecord* record = find_behaviour(*scene_, entity, name);
  return record != nullptr ? record->object : nullptr;
}

std::size_t Entities::with_behaviour(std::string_view name, std::span<Entity> out) const {
  Listing<Entity> listing{out};
  for (const BehaviourRecord* record = scene_->behaviours.first_in_tree(name); record != nullptr;
       record = record->of_type.next) {
    listing.add(record->entity);
  }
  return listing.count;
}

Status Entities::request_ready(Entity entity) {
  if (Status status = scene_->tree.check_changeable(entity); !status) {
    return status;
  }
  scene_->tree.state(entity)->ready_requested = true;
  return {};
}

}  // namespace kiln
