// A scenario whose content a test edits while it plays. Each pack lies in memory that is freed when
// it is replaced, so a sanitizer sees any view that outlives it.
#pragma once

#include <doctest/doctest.h>

#include <string>
#include <string_view>

#include "support/rationed_allocator.h"
#include "support/scenario.h"

namespace kiln::test {

class Reloading {
 public:
  explicit Reloading(std::string_view content) { edit(content); }

  /// Builds `content` in place of what there was, with the definitions of a `ScenarioProject`.
  void edit(std::string_view content) {
    project_.write("edited.yaml", content);
    path_ = project_.build();
    REQUIRE(world.content().mount(path_.c_str(), {.copy = true}));
  }
  void unmount() { REQUIRE(world.content().unmount(path_.c_str())); }
  void write(std::string_view file, std::string_view bytes) { project_.write(file, bytes); }
  std::string read(std::string_view file) { return project_.read(file); }

  void run(int steps) {
    for (; steps > 0; --steps) {
      world.step(1.0 / World::steps_per_second);
    }
  }
  Actor actor(Id id) {
    const Result<Scope> scope = world.actors().spawn(id);
    REQUIRE_MESSAGE(scope, std::string(scope.message()));
    return world.actors().find(*scope, id);
  }
  Effect effect(Id id, const EffectOptions& options = {.seed = 7}) {
    const Result<Effect> created = effects.create(id, options);
    REQUIRE_MESSAGE(created, std::string(created.message()));
    return *created;
  }

  RationedAllocator allocator;
  World world = std::move(*World::create({.allocator = &allocator}));
  Effects effects = world.effects();

 private:
  ScenarioProject project_{""};
  std::string path_;
};

}  // namespace kiln::test
