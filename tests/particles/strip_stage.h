// A simulator whose trails, ribbons and beams a test can read.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>

#include "stage.h"

namespace kiln::test {

using Line = std::vector<StripVertex>;

inline constexpr std::string_view strip_materials =
    "Glow: {Type: GameDataMaterial}\nSmoke: {Type: GameDataMaterial}\n";

/// As `Stage`, with two materials.
struct StripStage {
  explicit StripStage(const std::string& systems, const EffectOptions& options = {})
      : content(effect_with(systems) + std::string(strip_materials)),
        effect(create("Fx", options)) {}

  Effect create(Id id, const EffectOptions& options = {}) {
    const Result<Effect> created = effects.create(id, options);
    REQUIRE_MESSAGE(created, std::string(created.message()));
    return *created;
  }
  void run(int steps) {
    for (; steps > 0; --steps) {
      simulator.step(step_seconds);
    }
  }
  StripDrawList strips() { return simulator.write_draw_list().strips; }

  /// The first edge of each strip. A strip begins with one vertex twice.
  std::vector<Line> lines() {
    std::vector<Line> found;
    const std::span<const StripVertex> vertices = strips().vertices;
    for (std::size_t index = 0; index < vertices.size(); ++index) {
      if (vertices[index].uv.y != 0) {
        continue;
      }
      if (vertices[index + 1].uv.y == 0) {
        found.emplace_back();
      } else {
        found.back().push_back(vertices[index]);
      }
    }
    return found;
  }
  Line line() {
    const std::vector<Line> found = lines();
    REQUIRE(found.size() == 1);
    return found[0];
  }
  std::ptrdiff_t shortages() const {
    return std::ranges::count(effects.events(), EffectDiagnostic::trail_points_exhausted,
                              &EffectEvent::diagnostic);
  }

  BakedContent content;
  RationedAllocator allocator;
  particles::Simulator simulator{allocator, content.catalog};
  Effects effects = simulator.effects();
  Effect effect;
};

}  // namespace kiln::test
