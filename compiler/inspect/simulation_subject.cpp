#include "inspect/simulation_subject.h"

#include <vector>

#include "kiln/content/particles.h"
#include "kiln/content/units.h"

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

}  // namespace

std::unique_ptr<Subject> make_subject(World& world, const Definition& definition) {
  if (definition.is<content::GameDataParticle>()) {
    return std::make_unique<EffectSubject>(world, definition.id);
  }
  if (definition.is<content::GameDataUnit>() || definition.is<content::GameDataActorScope>() ||
      definition.is<content::GameDataActor>()) {
    return std::make_unique<ScopeSubject>(world, definition.id);
  }
  return nullptr;
}

}  // namespace kiln
