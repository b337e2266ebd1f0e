#include "particles/sub_emitters.h"

#include <functional>

#include "math/transform.h"
#include "particles/brood.h"
#include "particles/frame_shift.h"
#include "particles/random.h"
#include "particles/snapshot.h"

namespace kiln::particles {
namespace {

/// A straight part of a particle's way through a step, in its pool's space.
struct Leg {
  Vector3 start;
  Vector3 velocity;
  float since;  ///< How long before the end of the step it starts.
};

/// One sub-emitter of one system, for one step. Times are the user's, unless they say otherwise.
class Slot {
 public:
  Slot(const Job& job, std::uint32_t number, LiveSystem& child, const Kernels& kernels)
      : job_(job),
        users_(*job.pool),
        slot_(job.program->items(job.system->sub_emitters)[number]),
        number_(number),
        step_(job.setting->seconds),
        pace_(step_ > shortest_step ? child.setting.seconds / step_ : 1),
        emitter_{*job.program,          job.program->systems[slot_.system], child.pool, kernels,
                 child.setting.seconds, child.setting.emission_factor,      &heritage_},
        to_child_(child.setting.world_to_pool * job.setting->pool_to_world),
        is_bare_(child.pool.layout.heritage == 0 && !keeps_source(child.pool.layout)) {
    if (slot_.properties != 0) {
      // The child has a scale and a tint of its own.
      plain_.emplace(*job.setting);
      plain_->scale = 1;
      plain_->tint = {1, 1, 1, 1};
    }
  }
  Slot(const Slot&) = delete;
  Slot& operator=(const Slot&) = delete;
  ~Slot() = default;

  /// Takes in how this step moves the user's space against the child's.
  void follow_frames(std::span<const LiveSystem> systems) {
    const LiveSystem& user = systems[user_index()];
    const Vector3 shift = frame_shift(*job_.system, user);
    if (step_ > shortest_step && !(shift == Vector3{})) {
      const LiveSystem& child = systems[slot_.system];
      // A custom space may be travelling with the effect, in which case its emitter stays put.
      const Vector3 relative =
          emitter_.system.custom_space != 0
              ? transform_direction(child.setting.pool_to_world,
                                    child.setting.system_to_pool.origin - child.last_in_pool)
              : shift - frame_shift(emitter_.system, child);
      carried_ = relative / step_;
      carried_in_child_ = transform_direction(child.setting.world_to_pool, carried_);
    }
  }

  /// Runs each particle's own emitter, whose state is in the three streams from `clocks`.
  void follow_lives(std::uint32_t clocks) {
    const Brood brood{emitter_.system, slot_,     number_,  clocks,           pace_,
                      emitter_.factor, to_child_, carried_, carried_in_child_};
    Litters litters;
    for (std::uint32_t offset = 0; offset < job_.count; offset += Litters::most) {
      const Job part = part_of(job_, offset, std::min(Litters::most, job_.count - offset));
      emitter_.kernels.breed(part, brood, litters);
      for (std::size_t word = 0; word * 64 < part.count; ++word) {
        const std::uint64_t irregular = litters.irregular[word];
        for (std::uint64_t bits = irregular | litters.bearing[word]; bits != 0; bits &= bits - 1) {
          const std::size_t at = word * 64 + std::countr_zero(bits);
          if ((irregular >> at % 64 & 1U) != 0) {
            follow_life(part.first + at, clocks);
          } else {
            add_litter(part.first + at, litters, at);
          }
        }
      }
    }
  }

  /// `marks` are four streams, as `Layout::contact` is.
  void fire_at_marks(std::uint32_t marks) {
    for (std::size_t index = job_.first; marks != 0 && index < job_.first + job_.count; ++index) {
      if (const float since = users_[marks + 3][index]; since >= 0) {
        // The age and the place tell one particle's hits apart.
        const Vector3 place = users_.vector(marks, index);
        const auto occasion = std::bit_cast<std::uint32_t>(users_[stream::age][index]) +
                              scramble(std::bit_cast<std::uint32_t>(place.x + place.y + place.z));
        fire(index, occasion, place_in_child(place, since), since);
      }
    }
  }

  void fire_at_deaths() {
    for (std::size_t word = 0; word * 64 < job_.count; ++word) {
      for (std::uint64_t bits = users_.dead[word]; bits != 0; bits &= bits - 1) {
        const std::size_t index = job_.first + word * 64 + std::countr_zero(bits);
        const float since = time_dead(index);
        fire(index, 0, position_before(index, since), since);
      }
    }
  }

  void fire_at_all(std::uint32_t occasion) {
    for (std::size_t index = job_.first; index < job_.first + job_.count; ++index) {
      fire(index, occasion, position_before(index, 0), 0);
    }
  }

 private:
  std::uint32_t user_index() const {
    return static_cast<std::uint32_t>(job_.system - job_.program->systems.data());
  }

  /// Schedules the births that the kernel has found for particle `index`.
  void add_litter(std::size_t index, const Litters& litters, std::size_t at) {
    for (const Litters::Rate& rate : litters.rates) {
      if (rate.births[at] == 1 && is_bare_) {
        emitter_.add_one(litters.run(rate, at));
      } else if (rate.births[at] >= 1) {
        inherit(index, time_dead(index));
        emitter_.add(litters.run(rate, at), rate.births[at], litters.source(at));
      }
    }
  }

  /// Runs one particle's emitter, whatever its step holds.
  void follow_life(std::size_t index, std::uint32_t clocks) {
    const System& child = emitter_.system;
    const std::uint32_t key = key_of(index, 0);
    float& clock = users_[clocks][index];
    // Only a newborn's age tells its share of the step, since a ring buffer turns age back.
    const float in_step = clock > 0 ? step_ : std::clamp(users_[stream::age][index], 0.0F, step_);
    const double from = clock;
    clock += std::max(0.0F, in_step - time_dead(index)) * pace_;
    const double delay = is_zero(child.start_delay) ? 0 : delay_of(*job_.program, child, key);
    const Sweep whole{.from = from - delay,
                      .to = clock - delay,
                      .key = key,
                      .duration = slot_.passes(Inherit::duration)
                                      ? std::max(min_duration, users_[stream::lifetime][index])
                                      : child.duration};
    Debts debts{users_[clocks + 1][index], users_[clocks + 2][index]};
    inherit(index, time_dead(index));
    follow_way(index, in_step, whole, debts);
    users_[clocks + 1][index] = static_cast<float>(debts.time);
    users_[clocks + 2][index] = static_cast<float>(debts.distance);
  }

  /// Emits along a particle's last `seconds`: up to its last hit, if it had one, and on from there.
  void follow_way(std::size_t index, float seconds, Sweep sweep, Debts& debts) const {
    const Layout& layout = users_.layout;
    const Vector3 end = users_.vector(stream::position, index);
    const Vector3 velocity = users_.travel_velocity(index);
    const auto leg_to = [&](Vector3 place, float since) {
      const Vector3 start = users_.vector(layout.path_start, index);
      return Leg{start, (place - start) / (seconds - since), seconds};
    };
    const float hit = layout.contact != 0 ? users_[layout.contact + 3][index] : -1;
    Leg last{end - velocity * seconds, velocity, seconds};
    if (hit >= 0 && seconds - hit > shortest_leg) {
      const Vector3 contact = users_.vector(layout.contact, index);
      Sweep before = sweep;
      if (hit > time_dead(index) + shortest_leg) {
        before.to = std::min(sweep.to, sweep.from + (seconds - hit) * pace_);
      }
      emit_along(leg_to(contact, hit), before, debts);
      sweep.from = before.to;
      last = {contact, velocity, hit};
    } else if (hit < 0 && job_.system->has(Feature::noise) && seconds > shortest_leg) {
      last = leg_to(end, 0);
    }
    if (sweep.to > sweep.from) {
      emit_along(last, sweep, debts);
    }
  }

  void emit_along(const Leg& leg, Sweep sweep, Debts& debts) const {
    sweep.wait = (step_ - leg.since) * pace_;
    sweep.origin = place_in_child(leg.start, leg.since);
    sweep.velocity = child_velocity(leg.velocity);
    sweep.speed = world_speed(leg.velocity);
    emitter_.emit(sweep, debts);
  }

  /// Fires the child's bursts at `origin` in its space, `since` before the end of the step.
  void fire(std::size_t index, std::uint32_t occasion, Vector3 origin, float since) {
    if (const std::uint32_t key = key_of(index, occasion);
        chance(key, Purpose::probability) < slot_.probability) {
      inherit(index, since);
      const Vector3 velocity = users_.travel_velocity(index);
      emitter_.fire_bursts(origin, child_velocity(velocity),
                           std::max(0.0F, emitter_.step_seconds - since * pace_),
                           {0, world_speed(velocity), key});
    }
  }

  /// Notes what a particle passes on, `since` before the end of the step.
  void inherit(std::size_t index, float since) {
    emitter_.parent = {user_index(), static_cast<std::uint32_t>(index), users_.seed(index)};
    if (!plain_) {
      return;
    }
    Job plain_job = job_;
    plain_job.setting = &*plain_;
    const Particle parent = snapshot(plain_job, index);
    if (slot_.passes(Inherit::color)) {
      // A stored colour is at most 1.
      heritage_.color = {std::min(parent.color.r, 1.0F), std::min(parent.color.g, 1.0F),
                         std::min(parent.color.b, 1.0F), std::min(parent.color.a, 1.0F)};
    }
    if (slot_.passes(Inherit::size)) {
      heritage_.size = {parent.size.x, parent.size.y, parent.size.z};
    }
    if (slot_.passes(Inherit::rotation)) {
      heritage_.rotation = {parent.rotation.x, parent.rotation.y, parent.rotation.z};
    }
    if (slot_.passes(Inherit::lifetime)) {
      heritage_.lifetime = std::max(0.0F, parent.lifetime - parent.age + since);
    }
  }

  /// A velocity within the user's pool, in the child's space and time.
  Vector3 child_velocity(Vector3 own) const {
    const Vector3 velocity = transform_direction(to_child_, own) + carried_in_child_;
    return pace_ > shortest_step ? velocity / pace_ : Vector3{};
  }

  /// Its speed in the world, in the child's time.
  float world_speed(Vector3 own) const {
    const Vector3 velocity = transform_direction(job_.setting->pool_to_world, own) + carried_;
    return pace_ > shortest_step ? length(velocity) / pace_ : 0;
  }

  /// Where a place in the user's pool was, `since` before the end of the step, in the child's.
  Vector3 place_in_child(Vector3 place, float since) const {
    return transform_point(to_child_, place) - carried_in_child_ * since;
  }

  /// The key for what a particle emits on one occasion.
  std::uint32_t key_of(std::size_t index, std::uint32_t occasion) const {
    return derive(users_.seed(index), std::uint64_t{number_} << 32U | occasion);
  }

  /// How long before the end of the step a particle died; 0 if it lives.
  float time_dead(std::size_t index) const {
    const float lifetime = std::max(0.0F, users_[stream::lifetime][index]);
    return std::clamp(users_[stream::age][index] - lifetime, 0.0F, step_);
  }

  /// Where a particle was `seconds` before the end of the step, in the child's space.
  Vector3 position_before(std::size_t index, float seconds) const {
    return place_in_child(
        users_.vector(stream::position, index) - users_.travel_velocity(index) * seconds, seconds);
  }

  const Job& job_;
  const Pool& users_;
  const SubEmitter& slot_;
  std::uint32_t number_;
  float step_;
  float pace_;  ///< The child's seconds for each of the user's.
  Heritage heritage_;
  Emitter emitter_;
  Matrix to_child_;
  bool is_bare_;     ///< A birth notes only its time and place.
  Vector3 carried_;  ///< The velocity of the user's space against the child's, in the world.
  Vector3 carried_in_child_;
  std::optional<Setting> plain_;  ///< For reading parents; unset if nothing is inherited.
};

bool can_emit(const SubEmitter& slot, std::span<const LiveSystem> systems) {
  return !slot.is_empty() && systems[slot.system].standing == Standing::active;
}

}  // namespace

void set_off_sub_emitters(const Job& job, std::span<LiveSystem> systems, const Kernels& kernels) {
  const Layout& layout = job.pool->layout;
  std::uint32_t next_clocks = layout.clocks;
  const auto slots = job.program->items(job.system->sub_emitters);
  for (std::uint32_t number = 0; number < slots.size(); ++number) {
    const Trigger trigger = slots[number].trigger;
    const std::uint32_t clocks = next_clocks;
    next_clocks += trigger == Trigger::birth ? stream::per_clock : 0;
    if (trigger == Trigger::manual || !can_emit(slots[number], systems)) {
      continue;
    }
    Slot slot(job, number, systems[slots[number].system], kernels);
    slot.follow_frames(systems);
    if (trigger == Trigger::birth) {
      slot.follow_lives(clocks);
    } else if (trigger == Trigger::death) {
      slot.fire_at_deaths();
    } else {
      slot.fire_at_marks(trigger == Trigger::collision ? layout.contact : layout.triggered);
    }
  }
}

void set_off_deaths(const Job& job, std::span<LiveSystem> systems, const Kernels& kernels) {
  const auto slots = job.program->items(job.system->sub_emitters);
  for (std::uint32_t number = 0; number < slots.size(); ++number) {
    if (slots[number].trigger == Trigger::death && can_emit(slots[number], systems)) {
      Slot slot(job, number, systems[slots[number].system], kernels);
      slot.follow_frames(systems);
      slot.fire_at_deaths();
    }
  }
}

void fire_slot(const Job& job, std::uint32_t number, std::uint32_t occasion,
               std::span<LiveSystem> systems, const Kernels& kernels) {
  const SubEmitter& slot = job.program->items(job.system->sub_emitters)[number];
  if (can_emit(slot, systems)) {
    Slot(job, number, systems[slot.system], kernels).fire_at_all(occasion);
  }
}

void hand_down(const Job& job) {
  const Pool& pool = *job.pool;
  const Layout& layout = pool.layout;
  const auto apply = [&](std::uint32_t to, std::size_t member, std::uint32_t count, auto combine) {
    const auto from = static_cast<std::uint32_t>(layout.heritage + member / sizeof(float));
    for (std::uint32_t part = 0; part < count; ++part) {
      float* const own = pool[to + part] + job.first;
      std::transform(own, own + job.count, pool[from + part] + job.first, own, combine);
    }
  };
  if (job.system->inherits(Inherit::color)) {
    apply(layout.start_color, offsetof(Heritage, color), 4, std::multiplies());
  }
  if (job.system->inherits(Inherit::size)) {
    const std::uint32_t axes = job.system->start_size.count();
    for (std::uint32_t axis = 1; job.system->even_start_size != 0 && axis < axes; ++axis) {
      std::copy_n(pool[layout.start_size] + job.first, job.count,
                  pool[layout.start_size + axis] + job.first);
    }
    apply(layout.start_size, offsetof(Heritage, size), axes, std::multiplies());
  }
  for (std::uint32_t axis = job.system->first_turning_axis(); axis < 3; ++axis) {
    apply(layout.rotation(axis), offsetof(Heritage, rotation) + axis * sizeof(float), 1,
          std::plus());
  }
  apply(stream::lifetime, offsetof(Heritage, lifetime), 1, std::multiplies());
}

}  // namespace kiln::particles
