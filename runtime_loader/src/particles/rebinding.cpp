// Takes effects over to other packs. The old ones can still be read while this runs.

#include "math/float_mode.h"
#include "particles/parallel.h"
#include "particles/simulator.h"

namespace kiln::particles {
namespace {

/// What all the replays of one change may cost together, as steps times capacity.
constexpr std::uint64_t replay_work = 40'000'000;
constexpr std::uint64_t least_replay_steps = 2;
constexpr std::uint64_t most_replay_steps = 3600;

std::uint32_t replay_steps(const Program& program, std::uint64_t work) {
  const std::uint64_t load = total_capacity(program) + system_overhead * program.systems.size();
  return static_cast<std::uint32_t>(
      std::clamp(work / (load + 1), least_replay_steps, most_replay_steps));
}

}  // namespace

void Simulator::rebind() {
  const FloatMode mode;
  for (const Owned<Recipe>& recipe : recipes_) {
    recipe->is_outdated = !is_unedited(*catalog_, recipe->id) ||
                          !renew_recipe(*recipe, *catalog_, catalog_->find(recipe->id));
    if (recipe->is_outdated) {
      recipes_by_id_.erase(recipe->id.hash);
    }
  }
  defined_.rebind();
  batcher_.rebind(*catalog_);

  std::uint64_t outdated = 0;
  each_instance([&](Effect, const Instance& instance) {
    if (instance.recipe().is_outdated) {
      ++outdated;
    } else if (instance.services != nullptr) {
      instance.services->renew_names(instance.recipe());
    }
  });
  each_instance([&](Effect effect, const Instance& instance) {
    if (instance.recipe().is_outdated && !replace(effect, replay_work / outdated)) {
      destroy(effect);
    }
  });
  events_.renew_each([&](EffectEvent& event) { return renew_event(event); });

  const auto dropped = std::ranges::remove_if(
      recipes_, [](const Owned<Recipe>& recipe) { return recipe->is_outdated; });
  recipes_.truncate(recipes_.size() - dropped.size());
  defined_.drop_outdated();
}

bool Simulator::replace(Effect effect, std::uint64_t work) {
  // The heir is made under a handle of its own, and then the two change places.
  const Instance* before = instances_.find(effect);
  const Matrix matrix = before->matrix();
  EffectOptions options{.seed = before->seed(),
                        .play = false,
                        .destroy_when_finished = before->destroy_when_finished,
                        .one_shot = before->one_shot,
                        .entity = before->entity};
  options.max_trail_points = before->strips ? before->strips->limit() : options.max_trail_points;
  const Result<Effect> made = create(before->recipe().id, matrix, options);
  if (!made) {
    return false;
  }
  Instance& old = *instances_.find(effect);
  Instance& heir = *instances_.find(*made);
  const bool succeeds = (old.services == nullptr || heir.services == nullptr ||
                         switchboard_.hand_over(*old.services, *heir.services)) &&
                        heir.succeed(old, *kernels_, replay_steps(heir.recipe().program, work));
  if (succeeds) {
    if (heir.services != nullptr) {
      heir.services->effect = effect;
    }
    std::swap(old, heir);
  }
  destroy(*made);
  return succeeds;
}

bool Simulator::renew_event(EffectEvent& event) {
  const Instance* instance = instances_.find(event.effect);
  const Recipe* recipe =
      instance != nullptr ? &instance->recipe() : recipe_for(event.definition).value_or(nullptr);
  if (recipe == nullptr) {
    return false;
  }
  const auto* part = std::ranges::find(recipe->parts, event.name, &Recipe::Part::name);
  if (part == recipe->parts.end()) {
    return false;
  }
  event.definition = recipe->id;
  event.system = static_cast<std::uint32_t>(part - recipe->parts.begin());
  event.name = part->name;
  const std::string_view slot = std::exchange(event.slot, {});
  if (instance != nullptr && instance->services != nullptr) {
    for (const Need& need : instance->services->needs) {
      event.slot = need.name == slot ? need.name : event.slot;
    }
  }
  return event.slot == slot;
}

}  // namespace kiln::particles
