// A simulator with one baked effect, called `Fx`, for a test to play.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "particles/simulator.h"
#include "support/rationed_allocator.h"

namespace kiln::test {

inline constexpr double step_seconds = 1.0 / 60;

/// The content of `Fx`, given the inside of its `Systems` in flow style.
std::string effect_with(std::string_view systems);

/// A mounted pack whose bytes a test may change.
struct BakedContent {
  explicit BakedContent(std::string_view content);

  std::array<DeepCheck, 1> checks{particles::deep_check()};
  Array<std::byte, 64> bytes{system_allocator()};
  Catalog catalog{system_allocator(), checks};
};

struct Stage {
  /// Bakes `effect_with(systems)` and plays it.
  explicit Stage(std::string_view systems, const EffectOptions& options = {});

  void run(int steps);
  ParticleSystemState state(std::string_view system = "a") const;
  /// In order of id.
  std::vector<Particle> particles(std::string_view system = "a") const;

  BakedContent content;
  RationedAllocator allocator;
  particles::Simulator simulator{allocator, content.catalog};
  Effects effects = simulator.effects();
  Effect effect;
};

/// Three systems that between them use every module and every kind of value. `count` are born at
/// once.
std::string every_module(int count);

}  // namespace kiln::test
