// A walk over a subtree that its own callbacks may change in any way.
//
// It keeps no stack. Each entity that it is inside of bears a mark, its `Presence`, and only
// another walk takes a mark away; that one is over before the callback returns. So an entity that
// still bears the mark is still where it was, and the walk goes on from the nearest such one.
#pragma once

#include "scene/entity_tree.h"

namespace kiln {

/// `Pass` has:
/// - `mark`, and `backwards` to take the last child first;
/// - `wants(state)`: whether to visit an entity. A move must make a wanted one unwanted;
/// - `before(entity)`, called once it is marked, and `after(entity)`, once its children are done.
template <class Pass>
class TreeWalk {
 public:
  TreeWalk(EntityTree& tree, Entity top, Pass pass) : tree_(tree), top_(top), pass_(pass) {}

  void run() {
    for (Position at{wanted(top_) ? top_ : Entity{}, true}; at.entity;) {
      at = at.descends ? descend(at.entity) : finish(at.entity);
    }
  }

 private:
  struct Position {
    Entity entity;
    bool descends = false;
  };
  /// Where to go on from an entity, noted before a callback can take that away.
  struct Exit {
    Entity parent;  ///< Null for the top.
    Entity sibling;
  };

  bool marked(Entity entity) const { return tree_.presence(entity) == Pass::mark; }
  bool wanted(Entity entity) const {
    return tree_.alive(entity) && Pass::wants(*tree_.state(entity));
  }
  Entity sibling_after(Entity entity) const {
    return Pass::backwards ? tree_.previous_sibling(entity) : tree_.next_sibling(entity);
  }
  Entity first_wanted(Entity entity) const {
    while (entity && !wanted(entity)) {
      entity = sibling_after(entity);
    }
    return entity;
  }
  Exit exit_of(Entity entity) const {
    return entity == top_ ? Exit{}
                          : Exit{tree_.parent(entity), first_wanted(sibling_after(entity))};
  }

  Position descend(Entity entity) {
    if (!marked(entity)) {
      const Exit exit = exit_of(entity);
      tree_.state(entity)->presence = Pass::mark;
      pass_.before(entity);
      if (!marked(entity)) {
        return go_on(entity, exit);
      }
    }
    const Entity child =
        first_wanted(Pass::backwards ? tree_.last_child(entity) : tree_.first_child(entity));
    return child ? Position{child, true} : Position{entity, false};
  }

  Position finish(Entity entity) {
    const Exit exit = exit_of(entity);
    pass_.after(entity);
    return go_on(entity, exit);
  }

  Position go_on(Entity from, Exit exit) const {
    if (!exit.parent || !marked(top_)) {
      return {};
    }
    if (!marked(exit.parent)) {
      return {top_, true};
    }
    if (!exit.sibling) {
      return {exit.parent, false};
    }
    if (wanted(exit.sibling) && tree_.parent(exit.sibling) == exit.parent) {
      return {exit.sibling, true};
    }
    // To search from the first child whenever a callback takes the next away would be quadratic.
    const Entity later =
        tree_.parent(from) == exit.parent ? first_wanted(sibling_after(from)) : Entity{};
    return {later ? later : exit.parent, true};
  }

  EntityTree& tree_;
  Entity top_;
  Pass pass_;
};

}  // namespace kiln
