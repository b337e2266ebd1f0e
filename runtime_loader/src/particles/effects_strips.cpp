// The game's calls for trails and beams, and the making of an effect's `Strips`.

#include "math/vector.h"
#include "memory/failure.h"
#include "particles/simulator.h"

namespace kiln {
namespace {

using particles::Instance;
using particles::Simulator;
using particles::Strips;

Status check_trail_limit(std::uint32_t limit) {
  if (limit > particles::max_strip_points) {
    return failure(ErrorCode::limit_exceeded, "an effect may have at most %u trail points",
                   particles::max_strip_points);
  }
  return {};
}

bool is_usable(const std::optional<Vector3>& point) {
  constexpr float farthest = 1e12F;
  return !point || (std::abs(point->x) <= farthest && std::abs(point->y) <= farthest &&
                    std::abs(point->z) <= farthest);
}

}  // namespace

Status Simulator::prepare_strips(Recipe& recipe, std::uint32_t trail_limit) {
  if (const Status valid = check_trail_limit(trail_limit); !valid || !recipe.has_strips) {
    return valid;
  }
  if (recipe.spare_strips.empty()) {
    Owned<Strips> made = make_owned<Strips>(*allocator_, *allocator_, recipe.program);
    // Every instance that there can be must be able to hand its own back.
    if (!made || !recipe.spare_strips.reserve(recipe.memories_made + 1)) {
      return out_of_memory();
    }
    recipe.spare_strips.push_reserved(std::move(made));
  }
  Strips& strips = *recipe.spare_strips.back();
  return strips.reset(trail_limit) && strips_.reserve(strips.needs(trail_limit)) ? Status()
                                                                                 : out_of_memory();
}

void Simulator::give_strips(Recipe& recipe, Instance& instance) {
  if (recipe.has_strips) {
    instance.strips = std::move(recipe.spare_strips.back());
    recipe.spare_strips.pop();
    strips_.add(instance.strips->needs(instance.strips->limit()));
  }
}

Status Effects::raise_trail_limit(Effect effect, std::uint32_t max_trail_points) {
  Instance* instance = simulator_->instances_.find(effect);
  if (instance == nullptr) {
    return Simulator::stale();
  }
  Strips* const strips = instance->strips.get();
  if (const Status valid = check_trail_limit(max_trail_points);
      !valid || strips == nullptr || max_trail_points <= strips->limit()) {
    return valid;
  }
  particles::StripList& list = simulator_->strips_;
  list.remove(strips->needs(strips->limit()));
  const bool raised =
      list.reserve(strips->needs(max_trail_points)) && strips->set_limit(max_trail_points);
  list.add(strips->needs(strips->limit()));
  if (!raised) {
    return out_of_memory();
  }
  instance->outbox.rearm(EffectDiagnostic::trail_points_exhausted);
  return {};
}

std::uint32_t Effects::trail_points(Effect effect) const {
  const Instance* instance = simulator_->instances_.find(effect);
  return instance != nullptr && instance->strips ? instance->strips->pool().points_in_use() : 0;
}

Status Effects::set_beam_points(Effect effect, const std::optional<Vector3>& source,
                                const std::optional<Vector3>& end,
                                std::optional<std::uint32_t> system) {
  Instance* instance = simulator_->instances_.find(effect);
  if (instance == nullptr) {
    return Simulator::stale();
  }
  if (!is_usable(source) || !is_usable(end)) {
    return failure(ErrorCode::invalid_argument, "a beam's points must be finite, and at most 1e12");
  }
  const particles::Recipe& recipe = instance->recipe();
  bool found = false;
  for (std::uint32_t index = 0; index < recipe.parts.size(); ++index) {
    if (system.value_or(index) == index && recipe.program.systems[index].beam.segments > 0) {
      instance->strips->lane(index).source = source;
      instance->strips->lane(index).end = end;
      found = true;
    }
  }
  if (found) {
    return {};
  }
  const Quoted name(recipe.id.name);
  return system ? failure(ErrorCode::not_found, "%s has no system %u with a `Beam`", name.text,
                          *system)
                : failure(ErrorCode::not_found, "%s has no system with a `Beam`", name.text);
}

}  // namespace kiln
