// How effects give way when they are far off, out of view or over the world's budget.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "kiln/content/particles.h"
#include "kiln/viewpoint.h"

namespace kiln::particles {

class Instance;
struct Kernels;

/// An effect's `Culling`, with what follows from its systems.
struct CullingRule {
  content::ParticleCullingMode mode{};
  std::optional<float> radius;
  std::optional<float> thin_distance;
  std::optional<float> max_distance;
  std::int32_t priority = 0;
  bool loops = false;
  float settling_seconds = 0;  ///< How long it must play before its measured reach is believed.
};

CullingRule culling_rule_of(content::GameDataParticle effect);

/// What culling remembers of one instance.
struct CullingState {
  float reach = 0;  ///< The farthest that its particles have been from it.
  float watched_seconds = 0;
  std::uint32_t steps = 0;
  std::uint32_t owed_steps = 0;  ///< Missed while paused, and to be made up.
  bool paused = false;
};

/// A viewpoint, ready to test spheres against.
class Sight {
 public:
  explicit Sight(const Viewpoint& viewpoint);

  float distance_to(Vector3 point) const;
  bool sees(Vector3 centre, float radius) const;

 private:
  struct Side {
    Vector3 outward;
    float offset = 0;
  };

  Vector3 position_;
  std::array<Side, 5> sides_;
};

/// Whether an instance is left out of the draw lists: too far away, or paused and out of view.
bool is_culled(const Instance& instance, const Sight& sight);

/// Decides whether the instance pauses for the coming step, and returns the share of its emission
/// that its distance leaves.
float cull(Instance& instance, const Sight& sight, const Kernels& kernels, float seconds);

/// The live particles of each priority, to find which effects a budget silences.
class Census {
 public:
  void add(std::int32_t priority, std::uint64_t alive) { alive_[priority - lowest] += alive; }
  /// The lowest priority that may emit: with those above it, it is within `budget`.
  std::int32_t lowest_emitting(std::uint64_t budget) const;

 private:
  static constexpr std::int32_t lowest = -100;
  static constexpr std::int32_t highest = 100;

  std::array<std::uint64_t, highest - lowest + 1> alive_{};
};

}  // namespace kiln::particles
