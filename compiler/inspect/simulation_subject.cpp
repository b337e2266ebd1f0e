#include "inspect/simulation_subject.h"

#include <fmt/format.h>

#include <vector>

#include "inspect/simulation.h"
#include "kiln/content/particles.h"
#include "kiln/content/prefabs.h"
#include "kiln/content/sequences.h"
#include "kiln/content/units.h"
#include "kiln/prefabs.h"
#include "kiln/sequences.h"

namespace kiln {
namespace {

/// An instance that has ended by itself needs no moving.
Status unless_stale(const Status& status) {
  return status.code() == ErrorCode::stale_handle ? Status() : status;
}

class EffectSubject final : public Subject {
 public:
  EffectSubject(World& world, Id id) : effects_(world.effects()), id_(id) {}

  Status add_instance(Vector3 position) override {
    const Result<Effect> effect = effects_.create(id_, {.transform = {position}});
    instances_.push_back(effect.value_or({}));
    return effect.status();
  }

  Status move_to(Vector3 position) override {
    for (const Effect effect : instances_) {
      if (Status status = unless_stale(effects_.set_transform(effect, {position})); !status) {
        return status;
      }
    }
    return {};
  }

  void stop() override {
    for (const Effect effect : instances_) {
      static_cast<void>(effects_.stop(effect, StopMode::drain));
    }
  }

  bool loses_effects() const override { return false; }

 private:
  Effects effects_;
  Id id_;
  std::vector<Effect> instances_;
};

class ScopeSubject final : public Subject {
 public:
  ScopeSubject(World& world, Id id)
      : actors_(world.actors()), entities_(world.entities()), id_(id) {}

  Status add_instance(Vector3 position) override {
    const Result<Scope> scope = actors_.spawn(id_, {.transform = {position}});
    instances_.push_back(scope.value_or({}));
    return scope.status();
  }

  Status move_to(Vector3 position) override {
    for (const Scope scope : instances_) {
      const Entity entity = actors_.entity(scope);
      if (Status status = unless_stale(entities_.set_position(entity, position)); !status) {
        return status;
      }
    }
    return {};
  }

  void stop() override {
    for (const Scope scope : instances_) {
      static_cast<void>(actors_.kill(scope));
    }
  }

 private:
  Actors actors_;
  Entities entities_;
  Id id_;
  std::vector<Scope> instances_;
};

/// Instances that stand below one entity with no name, which is what moves.
class HeldSubject : public Subject {
 public:
  HeldSubject(World& world, Id id) : world_(world), id_(id) {}

  Status add_instance(Vector3 position) final {
    const Result<Entity> holder = holder_ ? holder_ : world_.entities().create("", {position});
    holder_ = holder.value_or({});
    return holder ? add_below(world_, id_, holder_) : holder.status();
  }

  Status move_to(Vector3 position) final {
    return world_.entities().set_position(holder_, position);
  }
  void stop() final { stop_below(world_, holder_); }

 private:
  virtual Status add_below(World& world, Id id, Entity holder) = 0;
  virtual void stop_below(World& world, Entity holder) = 0;

  World& world_;
  Id id_;
  Entity holder_;
};

class PrefabSubject final : public HeldSubject {
 public:
  using HeldSubject::HeldSubject;

 private:
  Status add_below(World& world, Id id, Entity holder) override {
    return world.prefabs().spawn({.prefab = id, .parent = holder}).status();
  }

  void stop_below(World& world, Entity holder) override {
    while (world.entities().destroy(world.entities().first_child(holder))) {
    }
  }
};

/// Each run's source is an entity of its own.
class SequenceSubject final : public HeldSubject {
 public:
  SequenceSubject(World& world, Id id, const SimulationSettings& settings)
      : HeldSubject(world, id), settings_(&settings) {}

 private:
  Result<Entity> make_source(World& world, Entity holder) const {
    if (settings_->source.empty()) {
      return world.entities().create("Source", {}, holder);
    }
    Result<Entity> root = world.prefabs().spawn({.prefab = settings_->source, .parent = holder});
    if (!root || settings_->source_path.empty()) {
      return root;
    }
    if (const Entity source = world.entities().find(settings_->source_path, *root)) {
      return source;
    }
    return Status(ErrorCode::not_found, fmt::format("`{}` has no entity `{}`", settings_->source,
                                                    settings_->source_path));
  }

  Status add_below(World& world, Id id, Entity holder) override {
    const Result<Entity> source = make_source(world, holder);
    return source ? world.sequences().play(id, *source).status() : source.status();
  }

  void stop_below(World& world, Entity /*holder*/) override {
    world.sequences().runner().stop_all();
  }

  const SimulationSettings* settings_;
};

}  // namespace

std::unique_ptr<Subject> make_subject(World& world, const Definition& definition,
                                      const SimulationSettings& settings) {
  if (definition.is<content::GameDataParticle>()) {
    return std::make_unique<EffectSubject>(world, definition.id);
  }
  if (definition.is<content::GameDataUnit>() || definition.is<content::GameDataActorScope>() ||
      definition.is<content::GameDataActor>()) {
    return std::make_unique<ScopeSubject>(world, definition.id);
  }
  if (definition.is<content::GameDataPackedEntity>()) {
    return std::make_unique<PrefabSubject>(world, definition.id);
  }
  if (definition.is<content::GameDataSequence>()) {
    return std::make_unique<SequenceSubject>(world, definition.id, settings);
  }
  return nullptr;
}

}  // namespace kiln
