// A world with a test's content, and a schema that declares the behaviour `Note` and a table.
#pragma once

#include <array>
#include <string>

#include "kiln/pools.h"
#include "kiln/prefabs.h"
#include "kiln/world.h"
#include "support/journal.h"
#include "support/rationed_allocator.h"
#include "support/scenario.h"

namespace kiln::test {

struct PrefabProject : ScenarioProject {
  explicit PrefabProject(std::string_view content) : ScenarioProject(content) {
    write("kiln.yaml", "Schemas: [.types/game.yaml]");
    write(".types/game.yaml", R"(Types:
  Note:
    Extends: Behaviour
    Fields:
      Speed: {Type: Float, Default: 1}
      Word: {Type: Text, Default: halt}
      Route: {Type: List<Vector3>}
)");
  }
};

struct PrefabGame {
  explicit PrefabGame(std::string_view content) : project(content) {
    REQUIRE(world.content().mount(project.build().c_str()));
    REQUIRE(entities.register_behaviour<Note>("Note", journal));
  }
  PrefabGame(const PrefabGame&) = delete;
  PrefabGame& operator=(const PrefabGame&) = delete;
  ~PrefabGame() { journal.then = nullptr; }

  Entity place(Id id) { return must(prefabs.spawn({.prefab = id})); }
  Vector3 position(std::string_view path, Entity start = {}) const {
    return must(entities.global_transform(entities.find(path, start))).origin;
  }
  void play(int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      world.step(1.0 / 60);
    }
  }

  PrefabProject project;
  Journal journal;
  RationedAllocator memory;
  World world = must(World::create({.allocator = &memory}));
  Entities entities = world.entities();
  Actors actors = world.actors();
  Prefabs prefabs = world.prefabs();
  Pools pools = world.pools();
};

}  // namespace kiln::test
