// An empty world whose entities are made with a `Note` on them.
#pragma once

#include "kiln/world.h"
#include "support/journal.h"
#include "support/rationed_allocator.h"

namespace kiln::test {

struct NotedWorld {
  NotedWorld() { REQUIRE(entities.register_behaviour<Note>("Note", journal)); }
  NotedWorld(const NotedWorld&) = delete;
  NotedWorld& operator=(const NotedWorld&) = delete;
  ~NotedWorld() { journal.then = nullptr; }

  /// Detached, unless it is given a parent.
  Entity make(std::string_view name, Entity parent = {}) {
    const Entity entity = must(entities.create_detached(name));
    REQUIRE(entities.add_behaviour(entity, "Note"));
    if (parent) {
      REQUIRE(entities.add_child(parent, entity));
    }
    return entity;
  }
  void frame() { world.step(1.0 / 60); }

  Journal journal;
  RationedAllocator memory;
  World world = must(World::create({.allocator = &memory}));
  Entities entities = world.entities();
  Entity root = entities.root();
};

}  // namespace kiln::test
