#include "particles/sub_emitters.h"

#include "math/transform.h"
#include "particles/random.h"

namespace kiln::particles {
namespace {

/// One sub-emitter of one system, for one step.
class Slot {
 public:
  Slot(const Job& job, std::uint32_t number, std::span<LiveSystem> systems, const Kernels& kernels)
      : job_(job),
        users_(*job.pool),
        slot_(job.program->items(job.system->sub_emitters)[number]),
        number_(number),
        step_(job.setting->seconds),
        emitter_{*job.program, job.program->systems[slot_.system], systems[slot_.system].pool,
                 kernels, step_},
        to_world_(job.system->has(Feature::world_space) ? Matrix{} : job.setting->to_world),
        to_child_(to_world_) {
    if (!emitter_.system.has(Feature::world_space)) {
      to_child_ = inverse(systems[slot_.system].setting.to_world).value_or(Matrix{}) * to_world_;
    }
  }

  Trigger trigger() const { return slot_.trigger; }

  /// Runs each particle's own emitter, whose state is in the three streams from `clocks`.
  void follow_lives(std::uint32_t clocks) const {
    for (std::size_t index = job_.first; index < job_.first + job_.count; ++index) {
      const std::optional<std::uint32_t> key = roll(index, 0);
      if (!key) {
        continue;
      }
      const float in_step = std::clamp(users_[stream::age][index], 0.0F, step_);
      float& clock = users_[clocks][index];
      const double from = clock;
      clock += std::max(0.0F, in_step - time_dead(index));
      const Vector3 velocity = users_.vector(stream::velocity, index);
      const Sweep sweep{from - emitter_.system.delay,
                        double{clock} - emitter_.system.delay,
                        step_ - in_step,
                        position_before(index, in_step),
                        transform_direction(to_child_, velocity),
                        length(transform_direction(to_world_, velocity)),
                        *key};
      if (!(sweep.to > sweep.from)) {
        continue;
      }
      Debts debts{users_[clocks + 1][index], users_[clocks + 2][index]};
      emitter_.emit(sweep, debts);
      users_[clocks + 1][index] = static_cast<float>(debts.time);
      users_[clocks + 2][index] = static_cast<float>(debts.distance);
    }
  }

  void fire_at_contacts() const {
    const std::uint32_t contact = users_.layout.contact;
    for (std::size_t index = job_.first; contact != 0 && index < job_.first + job_.count; ++index) {
      const float since = users_[contact + 3][index];
      if (since < 0) {
        continue;
      }
      // The age tells one particle's hits apart.
      if (const auto key = roll(index, std::bit_cast<std::uint32_t>(users_[stream::age][index]))) {
        emitter_.fire_bursts(transform_point(to_child_, users_.vector(contact, index)),
                             step_ - since, *key);
      }
    }
  }

  void fire_at_deaths() const {
    for (std::size_t word = 0; word * 64 < job_.count; ++word) {
      for (std::uint64_t bits = users_.dead[word]; bits != 0; bits &= bits - 1) {
        const std::size_t index = job_.first + word * 64 + std::countr_zero(bits);
        if (const auto key = roll(index, 0)) {
          const float since = time_dead(index);
          emitter_.fire_bursts(position_before(index, since), step_ - since, *key);
        }
      }
    }
  }

 private:
  /// The key for what a particle emits on one occasion; nothing if chance says that it does not.
  std::optional<std::uint32_t> roll(std::size_t index, std::uint32_t occasion) const {
    const std::uint32_t key = derive(users_.seed(index), std::uint64_t{number_} << 32U | occasion);
    return chance(key, Purpose::probability) < slot_.probability ? std::optional(key)
                                                                 : std::nullopt;
  }

  /// How long before the end of the step a particle died; 0 if it lives.
  float time_dead(std::size_t index) const {
    const float lifetime = std::max(0.0F, users_[stream::lifetime][index]);
    return std::clamp(users_[stream::age][index] - lifetime, 0.0F, step_);
  }

  /// Where a particle was `seconds` before the end of the step, in the child's space.
  Vector3 position_before(std::size_t index, float seconds) const {
    return transform_point(to_child_, users_.vector(stream::position, index) -
                                          users_.vector(stream::velocity, index) * seconds);
  }

  const Job& job_;
  const Pool& users_;
  const SubEmitter& slot_;
  std::uint32_t number_;
  float step_;
  Emitter emitter_;
  Matrix to_world_;
  Matrix to_child_;
};

}  // namespace

void set_off_sub_emitters(const Job& job, std::span<LiveSystem> systems, const Kernels& kernels) {
  std::uint32_t clocks = job.pool->layout.clocks;
  for (std::uint32_t number = 0; number < job.system->sub_emitters.count; ++number) {
    const Slot slot(job, number, systems, kernels);
    switch (slot.trigger()) {
      case Trigger::birth:
        slot.follow_lives(clocks);
        clocks += stream::per_clock;
        break;
      case Trigger::collision:
        slot.fire_at_contacts();
        break;
      case Trigger::death:
        slot.fire_at_deaths();
        break;
    }
  }
}

}  // namespace kiln::particles
