#include "particles/culling.h"

#include "math/functions.h"
#include "math/transform.h"
#include "particles/bounds.h"
#include "particles/instance.h"
#include "particles/strip_bounds.h"
#include "particles/value_compiler.h"

namespace kiln::particles {
namespace {

using CullingMode = content::ParticleCullingMode;

/// Measuring visits every particle, so it is done only now and then.
constexpr std::uint32_t steps_between_measurements = 16;
constexpr float longest_settling = 10;
/// Ten seconds. An effect that is older than that looks no different.
constexpr std::uint32_t max_owed_steps = 600;

/// Where its first system is.
Vector3 centre_of(const Instance& instance) {
  return instance.systems().empty() ? Vector3{}
                                    : instance.systems().front().setting.to_world.origin;
}

bool is_too_far(const Instance& instance, const Sight& sight) {
  const std::optional<float> limit = instance.recipe().culling.max_distance;
  return limit && sight.distance_to(centre_of(instance)) > *limit;
}

/// Whether a beam whose points the game has set is in view. Those may lie anywhere, and move while
/// the effect is paused.
bool shows_moved_beam(const Instance& instance, const Sight& sight) {
  for (std::uint32_t index = 0; instance.strips && index < instance.systems().size(); ++index) {
    const Strips& strips = *instance.strips;
    if (!strips.lane(index).source && !strips.lane(index).end) {
      continue;
    }
    const Job job = whole_job(instance.recipe().program, index, instance.systems()[index]);
    const auto [source, end] = strips.beam_points(index, *job.setting);
    const Bounds box = strip_bounds(strips, job, index).value_or(Bounds{source, end});
    if (sight.sees(lerp(box.min, box.max, 0.5F), length(box.max - box.min) / 2)) {
      return true;
    }
  }
  return false;
}

bool is_out_of_view(const Instance& instance, const Sight& sight) {
  if (shows_moved_beam(instance, sight)) {
    return false;
  }
  const CullingRule& rule = instance.recipe().culling;
  if (rule.radius && !instance.systems().empty()) {
    return !sight.sees(centre_of(instance),
                       *rule.radius * instance.systems().front().setting.scale);
  }
  return instance.culling.watched_seconds >= rule.settling_seconds &&
         !sight.sees(centre_of(instance), instance.culling.reach);
}

void measure(Instance& instance, const Kernels& kernels, float seconds) {
  CullingState& state = instance.culling;
  state.watched_seconds =
      std::min(state.watched_seconds + seconds * instance.speed, longest_settling);
  if (state.steps++ % steps_between_measurements == 0 && instance.alive() > 0) {
    const Bounds bounds = bounds_of(instance, kernels);
    const Vector3 centre = centre_of(instance);
    state.reach = std::max(state.reach, length(max(bounds.max - centre, centre - bounds.min)));
  }
}

}  // namespace

CullingRule culling_rule_of(content::GameDataParticle effect) {
  const content::ParticleCulling written = effect.culling();
  CullingRule rule{written.mode(), written.radius(), written.thin_distance(),
                   written.max_distance(), written.priority()};
  double settling = 0;
  for (const auto [name, system] : effect.systems()) {
    rule.loops |= system.loop();
    settling = std::max(settling, upper_bound(system.start_delay()) + system.duration() +
                                      upper_bound(system.start_lifetime()));
  }
  rule.settling_seconds = static_cast<float>(std::min<double>(settling, longest_settling));
  return rule;
}

Sight::Sight(const Viewpoint& viewpoint) : position_(viewpoint.position) {
  const math::SineCosine half = math::sine_cosine_degrees(viewpoint.field_of_view / 2.0);
  const auto slope = static_cast<float>(half.sine / half.cosine);
  const float margin = viewpoint.field_of_view == 0 ? viewpoint.height / 2 : 0;
  const auto side = [&](Vector3 across, float stretch) {
    const Vector3 outward = normalized(across + Vector3{0, 0, slope * stretch});
    return Side{rotate(viewpoint.rotation, outward), margin * stretch};
  };
  sides_ = {side({1, 0, 0}, viewpoint.aspect), side({-1, 0, 0}, viewpoint.aspect),
            side({0, 1, 0}, 1), side({0, -1, 0}, 1), Side{rotate(viewpoint.rotation, {0, 0, 1})}};
}

float Sight::distance_to(Vector3 point) const {
  return length(point - position_);
}

bool Sight::sees(Vector3 centre, float radius) const {
  return std::ranges::none_of(sides_, [&](const Side& side) {
    return dot(centre - position_, side.outward) > side.offset + radius;
  });
}

bool is_culled(const Instance& instance, const Sight& sight) {
  return is_too_far(instance, sight) ||
         (instance.culling.paused && is_out_of_view(instance, sight));
}

float cull(Instance& instance, const Sight& sight, const Kernels& kernels, float seconds) {
  const CullingRule& rule = instance.recipe().culling;
  CullingState& state = instance.culling;
  const bool loops = rule.loops && !instance.one_shot;
  // An effect that has been stopped plays on, or it would never end.
  const bool may_pause = instance.is_started() && !instance.paused &&
                         rule.mode != CullingMode::always_simulate &&
                         (rule.mode != CullingMode::automatic || loops);
  state.paused = may_pause && (is_too_far(instance, sight) || is_out_of_view(instance, sight));
  if (state.paused && rule.mode == CullingMode::pause_and_catchup) {
    state.owed_steps = std::min(state.owed_steps + 1, max_owed_steps);
  }
  if (may_pause && !state.paused && !rule.radius) {
    measure(instance, kernels, seconds);
  }
  if (!rule.thin_distance || !rule.max_distance) {
    return 1;
  }
  const float left = *rule.max_distance - sight.distance_to(centre_of(instance));
  return std::clamp(left / std::max(*rule.max_distance - *rule.thin_distance, 1e-6F), 0.0F, 1.0F);
}

std::int32_t Census::lowest_emitting(std::uint64_t budget) const {
  std::uint64_t total = 0;
  for (std::int32_t priority = highest; priority >= lowest; --priority) {
    total += alive_[priority - lowest];
    if (total >= budget) {
      return priority + 1;
    }
  }
  return lowest;
}

}  // namespace kiln::particles
