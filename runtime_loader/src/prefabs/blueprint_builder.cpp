#include "prefabs/blueprint_builder.h"

#include <algorithm>

#include "kiln/content/prefabs.h"
#include "kiln/content/units.h"
#include "kiln/prefabs.h"
#include "math/transform.h"
#include "memory/failure.h"
#include "pack/hash.h"
#include "prefabs/property_layers.h"
#include "scene/entity_tree.h"

namespace kiln {
namespace {

constexpr std::uint32_t none = EntityPlan::none;

EntityKind kind_of(content::EntityKind kind) {
  return kind == content::EntityKind::entity      ? EntityKind::plain
         : kind == content::EntityKind::entity_2d ? EntityKind::planar
                                                  : EntityKind::spatial;
}

std::uint64_t child_key(std::uint32_t parent, std::string_view name) {
  return hash_bytes(std::as_bytes(std::span(name)), parent) | 1U;
}

/// After a failure each call does nothing, so only the last is checked.
class Builder {
 public:
  Builder(const HashMap<Blueprint*>& built, Blueprint& blueprint)
      : built_(built),
        blueprint_(blueprint),
        plans_(blueprint.plans),
        layers_(blueprint),
        children_(plans_.allocator()) {}

  void add(content::EntityTemplate entity, std::string_view name, std::uint32_t parent) {
    const auto top = static_cast<std::uint32_t>(plans_.size());
    const EntityPlan place{.parent = parent, .owner = owner_of(entity, parent), .name = name};
    if (const auto prefab = entity.prefab()) {
      add_instance(**built_.find(prefab->hash), place);
    } else {
      add_plan(place);
    }
    if (!status_) {
      return;
    }
    if (const auto kind = entity.kind()) {
      plans_[top].kind = kind_of(*kind);
    }
    for (const auto& [path, change] : entity.overrides()) {
      apply(change, find(path, top));
    }
    apply(entity, top);
  }

  void add_plan(const EntityPlan& plan) {
    if (const Status status = check_entity_count(blueprint_.id, plans_.size() + 1); !status) {
      fail(status);
    }
    std::uint32_t* child = status_ ? children_.insert(child_key(plan.parent, plan.name)) : nullptr;
    if (child == nullptr || !plans_.push(plan)) {
      fail(out_of_memory());
      return;
    }
    *child = static_cast<std::uint32_t>(plans_.size() - 1);
  }

  Status finish() {
    for (EntityPlan& plan : plans_) {
      plan.blueprint = &blueprint_;
      // The compiler only warns of the rest, and an instance may change its prefab's kind.
      plan.transform = reduced_transform(plan.transform, plan.kind);
    }
    return status_ ? layers_.finish() : status_;
  }

 private:
  void fail(const Status& status) {
    if (status_) {
      status_ = status;
    }
  }

  /// The root of what is being built, unless the entity was packed with another owner.
  std::uint32_t owner_of(content::EntityTemplate entity, std::uint32_t parent) const {
    const auto written = entity.properties().find(packed_owner_name);
    if (parent == none || !written) {
      return parent == none ? none : 0;
    }
    const auto generations =
        std::min<std::int64_t>(written->int_().value_or(1), Prefabs::max_packed_depth);
    std::uint32_t owner = parent;
    for (std::int64_t climbed = 1; climbed < generations && owner != 0; ++climbed) {
      owner = plans_[owner].parent;
    }
    return owner;
  }

  void add_instance(const Blueprint& inner, const EntityPlan& place) {
    const auto top = static_cast<std::uint32_t>(plans_.size());
    for (std::uint32_t index = 0; index < inner.plans.size() && status_; ++index) {
      EntityPlan plan = inner.plans[index];
      layers_.add_inherited(top + index, plan);
      plan.parent = index == 0 ? place.parent : top + plan.parent;
      plan.owner = index == 0 ? place.owner : top + plan.owner;
      plan.name = index == 0 ? place.name : plan.name;
      add_plan(plan);
    }
  }

  /// A patch may have taken away what an override names, so the compiler's check is not enough.
  std::uint32_t find(std::string_view path, std::uint32_t at) {
    for (std::string_view rest = path;;) {
      const std::size_t end = rest.find('/');
      const std::uint32_t* child = children_.find(child_key(at, rest.substr(0, end)));
      if (child == nullptr) {
        fail(failure(ErrorCode::not_found, "%s overrides %s, which its prefab does not have",
                     Quoted(blueprint_.id.name).text, Quoted(path).text));
        return none;
      }
      at = *child;
      if (end == std::string_view::npos) {
        return at;
      }
      rest.remove_prefix(end + 1);
    }
  }

  void apply(content::EntityOverride change, std::uint32_t index) {
    if (!status_) {
      return;
    }
    EntityPlan& plan = plans_[index];
    Transform& transform = plan.transform;
    transform.position = change.position().value_or(transform.position);
    transform.scale = change.scale().value_or(transform.scale);
    if (const auto exact = change.orientation()) {
      transform.rotation = {exact->x, exact->y, exact->z, exact->w};
    } else if (const auto degrees = change.rotation()) {
      transform.rotation = from_euler_degrees(
          plan.kind == EntityKind::planar ? Vector3{0, 0, degrees->z} : *degrees);
    }
    plan.unit = change.unit() ? *change.unit() : plan.unit;
    plan.scope = change.scope() ? *change.scope() : plan.scope;
    layers_.add_written(index, change);
    for (const auto& [name, child] : change.children()) {
      add(child, name, index);
    }
  }

  const HashMap<Blueprint*>& built_;
  Blueprint& blueprint_;
  Array<EntityPlan>& plans_;
  PropertyLayers layers_;
  HashMap<std::uint32_t> children_;
  Status status_;
};

}  // namespace

Status check_entity_count(Id prefab, std::size_t count) {
  if (count > Prefabs::max_entities) {
    return failure(ErrorCode::limit_exceeded, "%s expands to more than %u entities",
                   Quoted(prefab.name).text, Prefabs::max_entities);
  }
  return {};
}

Status build_blueprint(const Definition& definition, const HashMap<Blueprint*>& built,
                       Blueprint& blueprint) {
  blueprint.id = definition.id;
  Builder builder(built, blueprint);
  const std::string_view name = entity_name_for(definition.id);
  if (const auto packed = definition.as<content::GameDataPackedEntity>()) {
    builder.add(packed->root(), packed->root().name().value_or(name), none);
  } else if (definition.is<content::GameDataUnit>()) {
    builder.add_plan({.name = name, .unit = definition.id});
  } else {
    builder.add_plan({.name = name, .scope = definition.id});
  }
  return builder.finish();
}

}  // namespace kiln
