// Works out each system's `Setting` from the effect's transform and what the game has adjusted.

#include "math/transform.h"
#include "particles/instance.h"
#include "particles/pseudo_inverse.h"

namespace kiln::particles {
namespace {

constexpr Vector3 gravity{0, -9.81F, 0};

float largest_scale(const Matrix& matrix) {
  return std::sqrt(
      std::max({dot(matrix.x, matrix.x), dot(matrix.y, matrix.y), dot(matrix.z, matrix.z)}));
}

}  // namespace

void Instance::place(const Matrix& matrix, bool teleport) {
  matrix_ = matrix;
  steps_to_goal_ = 0;
  stepped_origin_ = teleport ? matrix.origin : stepped_origin_;
  for (std::uint32_t index = 0; index < systems_.size(); ++index) {
    place_system(index);
    if (teleport) {
      systems_[index].arrive();
    }
  }
  if (teleport && strips) {
    strips->break_off(systems_);
  }
}

void Instance::spread_move(std::uint8_t steps) {
  if (steps_to_goal_ == 0 && !(matrix_.origin == stepped_origin_)) {
    goal_ = matrix_.origin;
    steps_to_goal_ = steps;
  }
}

void Instance::approach_goal() {
  const std::uint8_t left = steps_to_goal_;
  Matrix matrix = matrix_;
  matrix.origin = left == 1 ? goal_ : lerp(stepped_origin_, goal_, 1 / static_cast<float>(left));
  place(matrix, false);
  steps_to_goal_ = left - 1;
}

void Instance::set_frame(std::uint32_t index, const Matrix& frame) {
  LiveSystem& live = systems_[index];
  live.setting.pool_to_world = frame;
  live.setting.world_to_pool = pseudo_inverse(frame);
  place_system(index);
  // The emitter has not travelled from the world's space to this one.
  if (!std::exchange(live.has_frame, true)) {
    live.last_in_pool = transform_point(live.setting.world_to_pool, live.last_origin);
  }
}

void Instance::adjust(const Adjustments& adjustments) {
  adjustments_ = adjustments;
  for (std::uint32_t index = 0; index < systems_.size(); ++index) {
    place_system(index);
  }
}

void Instance::set_parameter(std::uint32_t parameter, float value) {
  parameters()[parameter] = value;
  const auto range = content::GameDataParticle(recipe_->record).parameters()[parameter].value;
  value = std::min(std::max(value, range.min()), range.max());
  for (std::uint32_t index = 0; index < systems_.size(); ++index) {
    for (std::size_t which = 0; which < multiplied::count; ++which) {
      if (recipe_->program.systems[index].multipliers[which].parameter == parameter + 1) {
        systems_[index].multipliers[which] = value;
        apply_factors(index);
      }
    }
  }
}

void Instance::place_system(std::uint32_t index) {
  const System& system = recipe_->program.systems[index];
  Setting& setting = systems_[index].setting;
  const float scale = adjustments_.scale;
  const Matrix whole =
      Matrix{matrix_.x * scale, matrix_.y * scale, matrix_.z * scale, matrix_.origin} *
      system.matrix;
  setting.to_world = system.scaling == Scaling::hierarchy
                         ? whole
                         : to_matrix({whole.origin, to_transform(matrix_).rotation * system.turn,
                                      system.own_scale * scale});
  if (system.has(Feature::world_space)) {
    setting.system_to_pool = setting.to_world;
  } else if (system.custom_space != 0) {
    setting.system_to_pool = setting.world_to_pool * setting.to_world;
  } else {
    setting.pool_to_world = setting.to_world;
    setting.world_to_pool = pseudo_inverse(setting.to_world);
  }
  setting.shape_to_pool =
      system.scaling == Scaling::shape ? setting.world_to_pool * whole : setting.system_to_pool;
  apply_factors(index);
}

void Instance::apply_factors(std::uint32_t index) {
  Setting& setting = systems_[index].setting;
  const auto& by = systems_[index].multipliers;
  // Fewer parents have fewer children already.
  const bool is_root = !recipe_->program.systems[index].has(Feature::sub_emitter);
  setting.emission_factor = by[multiplied::emission] * (is_root ? adjustments_.rate : 1);
  setting.lifetime_factor = by[multiplied::lifetime];
  setting.speed_factor = by[multiplied::speed];
  setting.gravity = transform_direction(setting.world_to_pool, gravity) * by[multiplied::gravity];
  set_pull(setting.flight, recipe_->program.systems[index], setting.gravity);
  setting.scale = largest_scale(setting.to_world) * by[multiplied::size];
  setting.scale_in_pool = largest_scale(setting.system_to_pool) * by[multiplied::size];
  const Color tint = adjustments_.tint;
  setting.tint = {tint.r, tint.g, tint.b, std::min(tint.a * by[multiplied::alpha], 1.0F)};
}

}  // namespace kiln::particles
