// Spawning: an instance that knows what it is before any of its behaviours is called.
#include "kiln/content/prefabs.h"
#include "kiln/content/units.h"
#include "math/float_mode.h"
#include "memory/failure.h"
#include "pack/catalog.h"
#include "prefabs/workshop.h"
#include "scene/definition_fields.h"
#include "scene/lifecycle.h"

namespace kiln {
namespace {

bool makes_entities(const layout::Type& type) {
  return type.is_a(content::GameDataPackedEntity::layout_type) ||
         type.is_a(content::GameDataUnit::layout_type);
}

/// The first link to a prefab or a unit among the fields of `type`, those of its bases first.
Id first_prefab(const Definition& row, const layout::Type& type) {
  Id found = type.base != nullptr ? first_prefab(row, *type.base) : Id();
  for (const layout::Member& member : type.members) {
    if (!found && member.type != nullptr && makes_entities(*member.type)) {
      found = read_member(row, type, member).value_or(Property()).value_or(Id());
    }
  }
  return found;
}

Result<Id> prefab_for(Catalog& catalog, const SpawnRequest& request) {
  if (!request.type) {
    return request.prefab ? Result<Id>(request.prefab)
                          : Status(ErrorCode::invalid_argument, "a spawn needs a prefab or a type");
  }
  const Result<Definition> row = catalog.prepare(request.type);
  if (!row) {
    return row.status();
  }
  const Id prefab = request.prefab               ? request.prefab
                    : makes_entities(*row->type) ? row->id
                                                 : first_prefab(*row, *row->type);
  if (!prefab) {
    return failure(ErrorCode::not_found,
                   "%s links to no prefab or unit, so the spawn must name one",
                   Quoted(row->id.name).text);
  }
  return prefab;
}

Status check_net_id(Workshop& workshop, std::uint64_t net_id) {
  if (const Entity holder = workshop.spawns.find(net_id)) {
    return failure(ErrorCode::invalid_argument, "%s has the net id %llu already",
                   Quoted(workshop.scene.tree.name(holder)).text,
                   static_cast<unsigned long long>(net_id));
  }
  return {};
}

/// Gives an instance all that the request says, and then its parent.
Status set_up(Workshop& workshop, Entity entity, const SpawnRequest& request) {
  EntityTree& tree = workshop.scene.tree;
  Status status = check_net_id(workshop, request.net_id);
  if (status && !request.name.empty()) {
    status = tree.rename(entity, request.name);
  }
  if (status && request.transform) {
    status = tree.set_local(entity, *request.transform);
  }
  for (const NamedProperty& property : request.properties) {
    if (status) {
      status = tree.set_property(entity, property.name, property.value);
    }
  }
  if (!status) {
    return status;
  }
  if (!workshop.spawns.add(entity, request.net_id, request.type, request.payload)) {
    return out_of_memory();
  }
  tree.mark_spawned(entity);
  // A level has its parent during its first phases already, when it has yet to enter.
  const bool joins_level = !request.parent && tree.parent(workshop.level);
  return add_child(workshop.scene, joins_level ? workshop.level : request.parent, entity);
}

}  // namespace

Result<Entity> spawn(Workshop& workshop, const SpawnRequest& request,
                     Result<Entity> (*make)(Workshop&, Id)) {
  const Result<Id> prefab = prefab_for(workshop.scene.catalog, request);
  const Result<Entity> entity = prefab ? make(workshop, *prefab) : prefab.status();
  if (!entity) {
    return entity;
  }
  if (Status status = set_up(workshop, *entity, request); !status) {
    if (workshop.scene.tree.state(*entity)->pooled) {
      return_to_pool(workshop, *entity);
    } else {
      static_cast<void>(destroy_entity(workshop.scene, *entity));
    }
    return status;
  }
  if (!workshop.scene.tree.alive(*entity)) {
    return Status(ErrorCode::stale_handle, "a callback freed the object during its spawn");
  }
  return entity;
}

std::optional<SpawnData> spawn_data(Workshop& workshop, Entity entity) {
  entity = workshop.scene.tree.nearest_spawned(entity);
  if (!entity) {
    return std::nullopt;
  }
  const SpawnTable::Row& row = workshop.spawns.at(entity);
  const Definition type =
      row.type != 0 ? workshop.scene.catalog.prepare(Id(row.type)).value_or({}) : Definition{};
  return SpawnData{entity, row.net_id, type, row.payload};
}

Result<Entity> Prefabs::spawn(const SpawnRequest& request) {
  const FloatMode mode;
  return kiln::spawn(*workshop_, request, [](Workshop& workshop, Id id) {
    return kiln::instantiate(workshop, workshop.blueprints.acquire(id), false);
  });
}

std::optional<SpawnData> Prefabs::spawn_data(Entity entity) const {
  return kiln::spawn_data(*workshop_, entity);
}

Entity Prefabs::find_by_net_id(std::uint64_t net_id) const {
  return workshop_->spawns.find(net_id);
}

void Prefabs::set_spawn_listener(SpawnListener* listener) {
  workshop_->listener = listener;
}

}  // namespace kiln
