// All that a world is made of.
#pragma once

#include "actors/stage.h"
#include "director/director.h"
#include "kiln/world.h"
#include "particles/simulator.h"
#include "prefabs/workshop.h"
#include "scene/clock.h"
#include "scene/entity_tree.h"
#include "scene/event_log.h"
#include "scene/scene.h"

namespace kiln {

/// Each part may refer to those before it.
struct World::State {
  State(Allocator& allocator, const WorldOptions& options);

  /// One fixed step, of `steps_left` in this frame.
  void fixed_step(int steps_left);
  /// Takes all that lives over to the packs that are mounted now, so that any other may go.
  void rebind();

  Clock clock;
  Catalog catalog;
  EventLog events;
  EntityTree entities;
  Scene scene;
  particles::Simulator particles;
  Stage stage;
  Workshop workshop;
  Director director;
  bool stepping = false;  ///< The game is being called from within `step`.
};

}  // namespace kiln
