#include "director/target.h"

#include <algorithm>

#include "director/entity_reference.h"
#include "memory/failure.h"

namespace kiln::directing {
namespace {

/// The newest that still lives.
Entity find_spawned(SequenceContext& run, const Entities& entities, Id name) {
  const auto* spawned = run.state<Spawned>();
  if (spawned == nullptr || !spawned->instances) {
    return {};
  }
  for (std::size_t index = spawned->instances->size(); index-- > 0;) {
    const Spawned::Instance& instance = (*spawned->instances)[index];
    if (instance.name == name.hash && entities.alive(instance.entity)) {
      return instance.entity;
    }
  }
  return {};
}

}  // namespace

Target find_target(SequenceContext& run, std::string_view reference) {
  Studio* studio = Studio::of(run);
  if (studio == nullptr) {
    return {};
  }
  const Entities& entities = studio->scene.entities;
  const std::string_view name = spawn_name_in(reference);
  if (name.empty() && !reference.starts_with('/')) {
    return {studio, entities.find(reference, run.source().as<Entity>())};
  }
  const Entity start = name.empty() ? entities.root() : find_spawned(run, entities, name);
  const std::string_view rest = reference.substr(std::min(name.size() + 1, reference.size()));
  return {studio, start && !rest.empty() ? entities.find(rest, start) : start};
}

Target require_target(SequenceContext& run, std::string_view reference) {
  const Target target = find_target(run, reference);
  if (!target && target.studio != nullptr && run.end() == SequenceEnd::none) {
    run.check(failure(ErrorCode::not_found, "there is no entity %s", Quoted(reference).text));
  }
  return target;
}

}  // namespace kiln::directing
