#include "prefabs/blueprint.h"

#include "kiln/content/actors.h"
#include "kiln/content/prefabs.h"
#include "kiln/content/units.h"
#include "memory/failure.h"
#include "pack/catalog.h"
#include "prefabs/blueprint_builder.h"

namespace kiln {
namespace {

bool list_nested(Map<content::EntityTemplate> entities, Array<Id>& found);

bool list_nested(content::EntityTemplate entity, Array<Id>& found) {
  if (entity.prefab() && !found.push(*entity.prefab())) {
    return false;
  }
  for (const auto& [path, change] : entity.overrides()) {
    if (!list_nested(change.children(), found)) {
      return false;
    }
  }
  return list_nested(entity.children(), found);
}

bool list_nested(Map<content::EntityTemplate> entities, Array<Id>& found) {
  for (const auto& [name, entity] : entities) {
    if (!list_nested(entity, found)) {
      return false;
    }
  }
  return true;
}

}  // namespace

Result<Blueprint*> Blueprints::acquire(Id id) {
  if (Blueprint** known = by_id_.find(id.hash)) {
    ++(*known)->users;
    return *known;
  }
  const Result<Definition> definition = catalog_.prepare(id);
  const Result<Blueprint*> built = definition ? build(*definition) : definition.status();
  if (!built) {
    return built;
  }
  Blueprint** place = current_.reserve(current_.size() + 1) ? by_id_.insert(id.hash) : nullptr;
  if (place == nullptr) {
    release(**built);
    return out_of_memory();
  }
  *place = current_.push_reserved(*built);
  (*built)->is_current = true;
  return built;
}

Result<Blueprint*> Blueprints::acquire_unlisted(const Definition& definition) {
  return build(definition);
}

void Blueprints::release(Blueprint& blueprint) {
  --blueprint.users;
  drop_if_unused(blueprint);
}

void Blueprints::forget() {
  for (Blueprint* blueprint : current_) {
    blueprint->is_current = false;
    drop_if_unused(*blueprint);
  }
  current_.clear();
  by_id_.clear();
}

Result<Blueprint*> Blueprints::build(const Definition& definition) {
  Allocator& allocator = current_.allocator();
  const auto packed = definition.as<content::GameDataPackedEntity>();
  if (!packed && !definition.is<content::GameDataUnit>() &&
      !definition.is<content::GameDataPlayable>()) {
    return failure(ErrorCode::wrong_type,
                   "%s is a %s, not a prefab, a level, a unit, a scope or an actor",
                   Quoted(definition.id.name).text, definition.type->name);
  }
  // What it nests is built first, so that the depths of nesting and of children do not multiply.
  Array<Id> nested(allocator);
  Owned<Blueprint> blueprint = make_owned<Blueprint>(allocator, allocator);
  if (!blueprint || (packed && !list_nested(packed->root(), nested))) {
    return out_of_memory();
  }
  std::size_t entities = 0;
  for (const Id id : nested) {
    const Result<Blueprint*> inner = acquire(id);
    if (!inner) {
      return inner;
    }
    entities += (*inner)->plans.size();
    release(**inner);
    // Each may be large, so the rest are not built once there are too many.
    if (Status status = check_entity_count(definition.id, entities); !status) {
      return status;
    }
  }
  if (Status status = build_blueprint(definition, by_id_, *blueprint); !status) {
    return status;
  }
  blueprint->users = 1;
  return blueprint.release();
}

void Blueprints::drop_if_unused(Blueprint& blueprint) {
  if (blueprint.users == 0 && !blueprint.is_current) {
    ReturnToAllocator<Blueprint>{&current_.allocator()}(&blueprint);
  }
}

}  // namespace kiln
