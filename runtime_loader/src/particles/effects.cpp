#include "kiln/effects.h"

#include "math/float_mode.h"
#include "math/transform.h"
#include "memory/failure.h"
#include "particles/simulator.h"
#include "particles/snapshot.h"

namespace kiln {
namespace {

using particles::Instance;
using particles::Simulator;

constexpr float max_speed = 100;

/// A rotation that is not finite is kept, so that the matrix is refused.
Matrix matrix_of(Transform transform) {
  if (std::isfinite(dot(transform.rotation, transform.rotation))) {
    transform.rotation = normalized(transform.rotation);
  }
  return to_matrix(transform);
}

}  // namespace

Result<Effect> Effects::create(Id particle, const EffectOptions& options) {
  const FloatMode mode;
  return simulator_->create(particle, matrix_of(options.transform), options);
}

void Effects::destroy(Effect effect) {
  simulator_->destroy(effect);
}

bool Effects::exists(Effect effect) const {
  return simulator_->instances_.find(effect) != nullptr;
}

Status Effects::set_transform(Effect effect, const Transform& transform) {
  const FloatMode mode;
  return simulator_->place(effect, matrix_of(transform), false);
}

Status Effects::teleport(Effect effect, const Transform& transform) {
  const FloatMode mode;
  return simulator_->place(effect, matrix_of(transform), true);
}

Status Effects::set_simulation_space(Effect effect, std::string_view name,
                                     const Transform& transform) {
  const FloatMode mode;
  return simulator_->place_space(effect, name, matrix_of(transform));
}

Status Effects::set_speed(Effect effect, float speed) {
  Instance* instance = simulator_->instances_.find(effect);
  if (instance == nullptr) {
    return Simulator::stale();
  }
  if (!(speed >= 0 && speed <= max_speed)) {
    return failure(ErrorCode::invalid_argument, "an effect's speed must be from 0 to 100");
  }
  instance->speed = speed;
  return {};
}

Status Effects::play(Effect effect) {
  return simulator_->start(effect, &Instance::play);
}

Status Effects::restart(Effect effect) {
  return simulator_->start(effect, &Instance::restart);
}

Status Effects::stop(Effect effect, StopMode mode) {
  Instance* instance = simulator_->instances_.find(effect);
  if (instance == nullptr) {
    return Simulator::stale();
  }
  instance->stop(mode);
  return {};
}

bool Effects::is_playing(Effect effect) const {
  const Instance* instance = simulator_->instances_.find(effect);
  return instance != nullptr && instance->is_playing();
}

std::uint32_t Effects::count() const {
  return simulator_->instances_.size();
}

Effect Effects::next(Effect after) const {
  const auto& instances = simulator_->instances_;
  for (std::uint32_t slot = after ? after.index + 1 : 0; slot < instances.slot_count(); ++slot) {
    if (const Effect effect = instances.handle_at(slot)) {
      return effect;
    }
  }
  return {};
}

Id Effects::definition(Effect effect) const {
  const Instance* instance = simulator_->instances_.find(effect);
  return instance != nullptr ? instance->recipe().id : Id();
}

std::uint32_t Effects::system_count(Effect effect) const {
  const Instance* instance = simulator_->instances_.find(effect);
  return instance != nullptr ? static_cast<std::uint32_t>(instance->systems().size()) : 0;
}

std::optional<std::uint32_t> Effects::find_system(Effect effect, std::string_view name) const {
  for (std::uint32_t index = 0; index < system_count(effect); ++index) {
    if (system(effect, index).name == name) {
      return index;
    }
  }
  return std::nullopt;
}

ParticleSystemState Effects::system(Effect effect, std::uint32_t index) const {
  const Instance* instance = simulator_->instances_.find(effect);
  if (instance == nullptr || index >= instance->systems().size()) {
    return {};
  }
  const particles::LiveSystem& live = instance->systems()[index];
  const particles::System& system = instance->recipe().program.systems[index];
  return {.name = instance->recipe().parts[index].name,
          .alive = live.pool.alive,
          .emitted = live.emitted,
          .playing = live.playing,
          .emitting = live.emitting,
          .enabled = live.standing == particles::Standing::active,
          .destroyed = live.standing == particles::Standing::destroyed,
          .play_on_awake = system.plays_on_awake != 0,
          .timeline_controlled = system.timeline_controlled != 0,
          .sub_emitter = system.has(particles::Feature::sub_emitter)};
}

std::size_t Effects::read_particles(Effect effect, std::uint32_t system,
                                    std::span<Particle> out) const {
  const Instance* instance = simulator_->instances_.find(effect);
  if (instance == nullptr || system >= instance->systems().size()) {
    return 0;
  }
  const FloatMode mode;
  const particles::Job job =
      whole_job(instance->recipe().program, system, instance->systems()[system]);
  const std::size_t copied = std::min<std::size_t>(out.size(), job.count);
  for (std::size_t index = 0; index < copied; ++index) {
    out[index] = snapshot(job, index);
    out[index].remaining_lifetime = out[index].lifetime - out[index].age;
  }
  return copied;
}

std::span<const EffectEvent> Effects::events() const {
  return simulator_->events_.all();
}

std::uint64_t Effects::state_hash() const {
  std::uint64_t hash = 0;
  for (Effect effect = next(); effect; effect = next(effect)) {
    hash = simulator_->instances_.find(effect)->hash(hash);
  }
  return hash;
}

Status Effects::set_viewpoint(const std::optional<Viewpoint>& viewpoint) {
  if (viewpoint &&
      !(is_finite(viewpoint->position) && viewpoint->field_of_view >= 0 &&
        viewpoint->field_of_view < 180 && viewpoint->height > 0 && viewpoint->aspect > 0 &&
        std::isfinite(viewpoint->height * viewpoint->aspect))) {
    return failure(ErrorCode::invalid_argument,
                   "a viewpoint needs a finite position, a field of view below 180 degrees, and a "
                   "height and aspect above 0");
  }
  simulator_->viewpoint_ = viewpoint;
  simulator_->sight_.reset();
  if (viewpoint) {
    simulator_->viewpoint_->rotation = normalized(viewpoint->rotation);
    simulator_->sight_.emplace(*simulator_->viewpoint_);
  }
  return {};
}

void Effects::set_particle_budget(std::optional<std::uint64_t> particles) {
  simulator_->budget_ = particles;
}

InstructionSet Effects::instruction_set() const {
  return simulator_->instruction_set_;
}

Status Effects::set_instruction_set(InstructionSet set) {
  const particles::Kernels* kernels = particles::kernels_for(set);
  if (kernels == nullptr) {
    return failure(ErrorCode::unsupported, "this machine does not have the instruction set %s",
                   Quoted(name_of(set)).text);
  }
  simulator_->kernels_ = kernels;
  simulator_->instruction_set_ = set;
  return {};
}

}  // namespace kiln
