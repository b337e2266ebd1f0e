// A simulator with one baked effect, called `Fx`, for a test to play.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "particles/simulator.h"

namespace kiln::test {

inline constexpr double step_seconds = 1.0 / 60;

/// Counts allocations, and refuses them when told to.
class RationedAllocator final : public Allocator {
 public:
  void* allocate(std::size_t size, std::size_t alignment) override;
  void release(void* block, std::size_t size, std::size_t alignment) override;

  std::size_t allocations = 0;
  std::size_t bytes_held = 0;
  std::size_t allowed = SIZE_MAX;  ///< Refuses once there have been this many allocations.
};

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
