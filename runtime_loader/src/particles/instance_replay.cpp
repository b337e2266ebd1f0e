// How a new instance takes the place of one whose definition has changed. Systems, parameters and
// spaces are matched by name.

#include <cmath>

#include "particles/instance.h"

namespace kiln::particles {
namespace {

std::string_view space_of(const Recipe& recipe, std::uint32_t index) {
  const auto written = content::GameDataParticle(recipe.record).systems();
  return written[recipe.program.systems[index].written].value.custom_simulation_space();
}

}  // namespace

bool Instance::succeed(const Instance& old, const Kernels& kernels, std::uint32_t most_steps) {
  if (!take_update_order(old)) {
    return false;
  }
  speed = old.speed;
  visible = old.visible;
  adjust(old.adjustments_);
  take_parameters(old);
  take_spaces(old);
  const Namesakes namesakes = namesakes_in(old);
  for (std::uint32_t index = 0; index < systems_.size(); ++index) {
    if (namesakes[index] != no_system) {
      take_system(index, old, namesakes[index]);
    }
  }
  spread_standings();
  if (old.playing_ && (old.emitting_ || old.draining_)) {
    replay(old, kernels, most_steps);
  }
  clock_ = old.clock_;
  stopped_at_ = old.stopped_at_;
  emitting_ = old.emitting_;
  draining_ = old.draining_;
  paused = old.paused;

  // The next step tells of the stops that the game has yet to hear of, and of no others.
  stops_unreported_ = old.playing_ || old.stops_unreported_;
  for (std::uint32_t index = 0; index < systems_.size(); ++index) {
    LiveSystem& live = systems_[index];
    const LiveSystem* before =
        namesakes[index] != no_system ? &old.systems_[namesakes[index]] : nullptr;
    live.just_stopped = before != nullptr && !live.playing &&
                        (before->playing || (old.stops_unreported_ && before->just_stopped));
  }
  return true;
}

Instance::Namesakes Instance::namesakes_in(const Instance& other) const {
  const Array<Recipe::Part>& parts = other.recipe_->parts;
  Namesakes namesakes{};
  for (std::size_t index = 0; index < systems_.size(); ++index) {
    const auto* found = std::ranges::find(parts, recipe_->parts[index].name, &Recipe::Part::name);
    namesakes[index] =
        found != parts.end() ? static_cast<std::uint32_t>(found - parts.begin()) : no_system;
  }
  return namesakes;
}

void Instance::take_parameters(const Instance& old) {
  const auto before = content::GameDataParticle(old.recipe_->record).parameters();
  const auto after = content::GameDataParticle(recipe_->record).parameters();
  for (std::uint32_t from = 0; from < before.size(); ++from) {
    const std::optional<float> value = old.parameters()[from];
    for (std::uint32_t to = 0; value && to < after.size(); ++to) {
      if (after[to].key == before[from].key) {
        set_parameter(to, *value);
      }
    }
  }
}

void Instance::take_spaces(const Instance& old) {
  for (std::uint32_t from = 0; from < old.systems_.size(); ++from) {
    const LiveSystem& before = old.systems_[from];
    for (std::uint32_t to = 0; before.has_frame && to < systems_.size(); ++to) {
      if (recipe_->program.systems[to].custom_space != 0 &&
          space_of(*recipe_, to) == space_of(*old.recipe_, from)) {
        set_frame(to, before.setting.pool_to_world);
      }
    }
  }
}

bool Instance::take_update_order(const Instance& old) {
  if (!set_update_order(old.update_order_)) {
    return false;
  }
  const Namesakes namesakes = old.namesakes_in(*this);
  for (std::uint32_t& index : update_order_) {
    index = namesakes[index];
  }
  if (!check_update_order(*recipe_, update_order_)) {
    update_order_.clear();
  }
  return true;
}

void Instance::take_system(std::uint32_t index, const Instance& old, std::uint32_t namesake) {
  LiveSystem& live = systems_[index];
  const LiveSystem& before = old.systems_[namesake];
  // A replay runs stop actions again, but an effect that has finished is not replayed.
  orders()[index].turned_off = old.orders()[namesake].turned_off;
  live.own_standing = orders()[index].turned_off ? Standing::disabled
                      : old.playing_             ? Standing::active
                                                 : before.own_standing;
  if (old.strips && recipe_->program.systems[index].beam.segments > 0) {
    strips->lane(index).source = old.strips->lane(namesake).source;
    strips->lane(index).end = old.strips->lane(namesake).end;
  }
  const Setting& from = before.setting;
  const Setting& to = live.setting;
  if (from.shape_pose != nullptr && to.shape_pose != nullptr &&
      from.shape_mesh->model() == to.shape_mesh->model() &&
      from.shape_mesh->rest_pose().size() == to.shape_mesh->rest_pose().size()) {
    std::copy_n(from.shape_pose, to.shape_mesh->rest_pose().size(), to.shape_pose);
  }
}

void Instance::replay(const Instance& old, const Kernels& kernels, std::uint32_t most_steps) {
  // In steps of its own length, it gets the same bits as if it had played so from the start.
  double seconds = prewarm_step * (speed > 0 ? speed : 1);
  if (old.clock_ > seconds * most_steps) {
    seconds = std::max(seconds, prewarm_step);
  }
  const double due = std::floor(old.clock_ / seconds + 0.5);
  const auto steps = static_cast<std::uint32_t>(std::min<double>(due, most_steps));
  const Namesakes namesakes = namesakes_in(old);
  play(kernels);
  for (std::uint32_t done = 0; done < steps; ++done) {
    // What does not fit is left out of the middle. So what is born at the start to last is there,
    // and so is what was born lately.
    if (done == steps / 2) {
      const double skipped = (due - steps) * seconds;
      clock_ += skipped;
      for (std::uint32_t index = 0; index < systems_.size(); ++index) {
        systems_[index].clock += skipped * pace_of(index);
      }
    }
    repeat_orders(old, namesakes, kernels, clock_ + seconds / 2);
    simulate(kernels, seconds);
    settle();
  }
  repeat_orders(old, namesakes, kernels, HUGE_VAL);
}

void Instance::repeat_orders(const Instance& old, const Namesakes& namesakes,
                             const Kernels& kernels, double until) {
  SystemSet chosen;
  for (std::uint32_t index = 0; index < systems_.size(); ++index) {
    const std::optional<double> time =
        namesakes[index] != no_system ? old.orders()[namesakes[index]].started_at : std::nullopt;
    if (time && *time <= until && !orders()[index].started_at && !draining_) {
      orders()[index].started_at = time;
      chosen[index] = true;
    }
  }
  if (chosen.any()) {
    start(kernels, chosen);
  }
  if (old.draining_ && !draining_ && old.stopped_at_ <= until) {
    stop(StopMode::drain);
  }
}

}  // namespace kiln::particles
