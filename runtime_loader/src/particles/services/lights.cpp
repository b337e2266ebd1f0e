#include "particles/services/lights.h"

#include <cmath>

#include "particles/random.h"
#include "particles/sample.h"
#include "particles/snapshot.h"

namespace kiln::particles {
namespace {

bool qualifies(const LightModule& module, std::uint32_t seed, std::uint32_t id) {
  if (module.by_chance) {
    return chance(seed, Purpose::light_ratio) < module.ratio;
  }
  // Those at which the sum of the ratio passes a whole number.
  const auto share = static_cast<std::uint64_t>(double{module.ratio} * 0x1p32);
  return (id * share & UINT32_MAX) + share > UINT32_MAX;
}

/// Lower for the earlier born, even when ids have wrapped around.
std::uint32_t rank_of(std::uint64_t chosen) {
  return static_cast<std::uint32_t>(chosen >> 32U);
}

}  // namespace

void Lights::use(ParticleLightTemplate* source) {
  if (source != source_) {
    release();
    source_ = source;
  }
}

void Lights::release() {
  keep_only({}, 0);
}

std::span<const std::uint64_t> Lights::choose(const Kernels& kernels, const Job& job,
                                              std::uint32_t next_id) {
  std::uint64_t* const heap = store_->chosen.data() + first_;
  std::size_t count = 0;
  const auto consider = [&](std::uint32_t index) {
    const std::uint32_t seed = job.pool->seed(index);
    const std::uint32_t id = unscramble(seed) - job.setting->key;
    const std::uint64_t entry = std::uint64_t{id - next_id} << 32U | index;
    if ((count == most_ && entry > heap[0]) || !qualifies(job.system->lights, seed, id)) {
      return;
    }
    if (count == most_) {
      std::pop_heap(heap, heap + count--);
    }
    heap[count++] = entry;
    std::push_heap(heap, heap + count);
  };
  // Once there are enough, few particles are older than the youngest of them.
  constexpr std::uint32_t at_once = 256;
  for (std::uint32_t first = 0; most_ > 0 && first < job.count; first += at_once) {
    const std::uint32_t births = count == most_ ? 0 - rank_of(heap[0]) : 0;
    std::array<std::uint64_t, at_once / 64> elders{};
    kernels.mark_elders(part_of(job, first, std::min(at_once, job.count - first)), next_id, births,
                        elders.data());
    for (std::uint32_t word = 0; word < elders.size(); ++word) {
      for (std::uint64_t bits = elders[word]; bits != 0; bits &= bits - 1) {
        consider(first + word * 64 + std::countr_zero(bits));
      }
    }
  }
  std::sort_heap(heap, heap + count);
  return {heap, count};
}

void Lights::keep_only(std::span<const std::uint64_t> chosen, std::uint32_t next_id) {
  // Those that hold lights are older than those that do not, so they head the chosen.
  std::size_t kept = first_;
  for (std::size_t at = first_; at < first_ + held_; ++at) {
    if (kept - first_ < chosen.size() &&
        rank_of(chosen[kept - first_]) == store_->ids[at] - next_id) {
      store_->ids[kept] = store_->ids[at];
      store_->handles[kept++] = store_->handles[at];
    } else {
      store_->handles[at]->destroy();
    }
  }
  held_ = kept - first_;
}

bool Lights::update(const Kernels& kernels, const Job& job, std::uint32_t next_id) {
  if (source_ == nullptr) {
    return true;
  }
  const std::span<const std::uint64_t> chosen = choose(kernels, job, next_id);
  keep_only(chosen, next_id);
  for (; held_ < chosen.size(); ++held_) {
    store_->ids[first_ + held_] = rank_of(chosen[held_]) + next_id;
    store_->handles[first_ + held_] = source_->create();
    if (store_->handles[first_ + held_] == nullptr) {
      break;
    }
  }
  for (std::size_t at = 0; at < held_; ++at) {
    store_->lights[first_ + at] = light_of(job, chosen[at]);
  }
  if (held_ > 0) {
    source_->update_all({&store_->handles[first_], held_}, {&store_->lights[first_], held_});
  }
  return held_ == chosen.size();
}

ParticleLight* Lights::write(const Kernels& kernels, const Job& job, std::uint32_t next_id,
                             ParticleLight* out) {
  if (source_ == nullptr) {
    for (const std::uint64_t chosen : choose(kernels, job, next_id)) {
      *out++ = light_of(job, chosen);
    }
  }
  return out;
}

ParticleLight Lights::light_of(const Job& job, std::uint64_t chosen) const {
  const LightModule& module = job.system->lights;
  const auto index = static_cast<std::uint32_t>(chosen);
  const Particle particle = snapshot(job, index);
  const auto now = [&](const Value& value, Purpose purpose) {
    const float time = particle.age / std::max(particle.lifetime, 1e-20F);
    return sample(*job.program, value, time, chance(job.pool->seed(index), purpose));
  };
  ParticleLight light{.position = particle.position, .slot = slot};
  if (source_ != nullptr) {
    light.color = {source_->color.r, source_->color.g, source_->color.b};
    light.range = source_->range;
    light.intensity = source_->intensity;
  }
  if (module.uses_color) {
    light.color = {light.color.r * particle.color.r, light.color.g * particle.color.g,
                   light.color.b * particle.color.b};
  }
  const Vector3 size = particle.size;
  const float largest = std::max({std::abs(size.x), std::abs(size.y), std::abs(size.z)});
  light.range *= now(module.range, Purpose::light_range) * (module.uses_size ? largest : 1);
  light.intensity *=
      now(module.intensity, Purpose::light_intensity) * (module.uses_alpha ? particle.color.a : 1);
  return light;
}

}  // namespace kiln::particles
