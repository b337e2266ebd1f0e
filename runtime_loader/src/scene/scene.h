// The entities of a world, with the game's code on them.
#pragma once

#include "scene/behaviours.h"
#include "scene/entity_tree.h"

namespace kiln {

class Catalog;

/// What gives meaning to an entity's `plan` and to its `spawned` flag.
class PlanKeeper {
 public:
  /// An entity with a plan is entering the tree. It may not call the game.
  virtual void entering(Entity entity) = 0;
  /// A spawned entity is ready, and has yet to begin play.
  virtual void ready(Entity entity) = 0;
  /// An entity of either sort is about to be freed. It may not call the game.
  virtual void freeing(Entity entity) = 0;

 protected:
  ~PlanKeeper() = default;
};

struct detail::Scene {
  /// Callbacks may cause one another this deep.
  static constexpr int max_depth = 128;

  EntityTree& tree;
  Catalog& catalog;
  EventLog& events;
  Behaviours behaviours;
  PlanKeeper* keeper = nullptr;
  int depth = 0;         ///< How many `Callbacks` there are.
  bool closing = false;  ///< The world is ending, so nothing more is made.
};

/// The game may be called only while one of these lives. The behaviours of entities that are freed
/// meanwhile are destroyed with the outermost.
class Callbacks {
 public:
  explicit Callbacks(Scene& scene) : scene_(scene) { ++scene_.depth; }
  Callbacks(const Callbacks&) = delete;
  Callbacks& operator=(const Callbacks&) = delete;
  ~Callbacks() {
    if (scene_.depth == 1) {
      scene_.behaviours.destroy_buried();
    }
    --scene_.depth;
  }

 private:
  Scene& scene_;
};

}  // namespace kiln
