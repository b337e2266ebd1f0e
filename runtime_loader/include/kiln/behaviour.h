// A behaviour is the game's code on an entity. The game registers the class under a name, and
// content puts it on entities by that name.
#pragma once

#include <string_view>

#include "kiln/detail/internals.h"
#include "kiln/entities.h"
#include "kiln/property.h"

namespace kiln {

struct EffectEvent;

/// Any callback may add, move or free any entity, its own too; the object lasts until the
/// callback returns. None may throw. The calls that are not virtual work from the first callback
/// on, but not in the constructor or the destructor.
class Behaviour {
 public:
  Behaviour() = default;
  Behaviour(const Behaviour&) = delete;
  Behaviour& operator=(const Behaviour&) = delete;
  virtual ~Behaviour() = default;

  // Once, before it first enters the tree. Each phase is over for all that enter together before
  // the next begins.

  /// The first phase of what a level holds.
  virtual void post_load() {}
  /// The first phase of anything else.
  virtual void post_create() {}
  /// The place to add children and behaviours.
  virtual void construct() {}
  /// Before any is initialised.
  virtual void pre_initialize() {}
  /// The place to set up its own state.
  virtual void initialize() {}
  /// After all are initialised.
  virtual void post_initialize() {}

  /// Each time that it enters the tree; parents first.
  virtual void enter_tree() {}
  /// Once, unless it is requested again; children first.
  virtual void ready() {}
  /// Once, after all that entered with it are ready, and after the spawned event.
  virtual void begin_play() {}
  /// At each fixed step while it is in the tree. Only a class that overrides it is called.
  virtual void physics_step(double /*seconds*/) {}
  /// Likewise at each frame, after the fixed steps.
  virtual void frame_step(double /*seconds*/) {}
  /// Each time that it leaves the tree; children first.
  virtual void exit_tree() {}
  /// A particle system with a `StopAction`, in an effect on its entity, has drained. It is called
  /// even while it does not step.
  virtual void particle_system_stopped(const EffectEvent& /*event*/) {}

  /// The entity that it is on; null while that waits in a pool, or for its level's turn.
  Entity entity() const;
  /// The entities of its world.
  Entities entities() const;
  /// The name that it was registered under.
  std::string_view type_name() const;
  /// One of its own fields, which is the entity's property `Type.Field`.
  Property property(std::string_view field) const;
  /// Turns its two step callbacks off or on. They begin on.
  void set_stepping(bool stepping);

 private:
  friend class detail::Behaviours;

  detail::BehaviourRecord* record_ = nullptr;
};

}  // namespace kiln
