// The steps that make and free entities.
#include <algorithm>

#include "director/entity_reference.h"
#include "director/steps.h"
#include "director/target.h"
#include "math/transform.h"
#include "memory/failure.h"

namespace kiln::directing {
namespace {

using Instances = Array<Spawned::Instance>;

template <class Test>
void drop_if(Instances& instances, Test test) {
  instances.truncate(static_cast<std::size_t>(
      std::remove_if(instances.begin(), instances.end(), test) - instances.begin()));
}

/// Forgets those that are gone before the list grows, so that an endless repeat needs no more and
/// more memory.
[[nodiscard]] bool make_room(Instances& instances, const Entities& entities) {
  if (instances.size() < instances.capacity()) {
    return true;
  }
  drop_if(instances, [&](const Spawned::Instance& each) { return !entities.alive(each.entity); });
  return instances.reserve(instances.size() * 2 + 4);
}

Result<SpawnRequest> request_for(content::SequenceSpawn fields, const Target& target) {
  const Transform local{fields.position(), from_euler_degrees(fields.rotation()), fields.scale()};
  if (fields.attach()) {
    return SpawnRequest{.prefab = fields.prefab(), .transform = local, .parent = target.entity};
  }
  const DirectorScene& scene = target.scene();
  const Entity parent = scene.prefabs.level() ? scene.prefabs.level() : scene.entities.root();
  const std::optional<Matrix> into_parent = inverse(*scene.entities.global_transform(parent));
  if (!into_parent) {
    return Status(ErrorCode::invalid_state, "the level has a scale of zero");
  }
  // It takes the entity's place and heading, but not its size.
  const Matrix from = *into_parent * *scene.entities.global_transform(target.entity);
  const Transform placed{transform_point(from, local.position),
                         to_transform(from).rotation * local.rotation, local.scale};
  return SpawnRequest{.prefab = fields.prefab(), .transform = placed};
}

Status spawn_prefab(SequenceContext& run, content::SequenceSpawn fields, Id name) {
  const Target target = require_target(run, fields.entity());
  if (!target) {
    return {};
  }
  std::optional<Instances>& instances = run.state<Spawned>()->instances;
  if (!instances) {
    instances.emplace(target.studio->engine.blocks);
  }
  if (!make_room(*instances, target.scene().entities)) {
    return out_of_memory();
  }
  const Result<SpawnRequest> request = request_for(fields, target);
  const Result<Entity> entity = request ? target.scene().prefabs.spawn(*request) : request.status();
  if (entity) {
    instances->push_reserved({name.hash, *entity});
  }
  // An object that freed itself as it began has done no wrong.
  return entity.code() == ErrorCode::stale_handle ? Status() : entity.status();
}

void free_spawned(SequenceContext& run, Id name) {
  Studio* studio = Studio::of(run);
  auto* spawned = run.state<Spawned>();
  if (studio == nullptr || spawned == nullptr || !spawned->instances) {
    return;
  }
  Entities& entities = studio->scene.entities;
  for (const Spawned::Instance& instance : *spawned->instances) {
    if (instance.name == name.hash && entities.alive(instance.entity)) {
      run.check(entities.queue_free(instance.entity));
    }
  }
  drop_if(*spawned->instances,
          [&](const Spawned::Instance& each) { return each.name == name.hash; });
}

}  // namespace

void add_spawn(SequenceBuilder& steps, content::SequenceSpawn spawn) {
  const Id name = spawn.name().empty() ? Id(spawn.prefab().hash) : Id(spawn.name());
  steps.keeps<Spawned>().act(
      "Spawn", [spawn, name](SequenceContext& run) { return spawn_prefab(run, spawn, name); });
}

void add_free(SequenceBuilder& steps, std::string_view entity) {
  if (spawn_name_in(entity) == entity) {
    steps.act("Free", [name = Id(entity)](SequenceContext& run) { free_spawned(run, name); });
    return;
  }
  steps.act("Free", [entity](SequenceContext& run) {
    const Target target = find_target(run, entity);
    return target ? target.scene().entities.queue_free(target.entity) : Status();
  });
}

}  // namespace kiln::directing
