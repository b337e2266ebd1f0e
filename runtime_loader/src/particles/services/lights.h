// The lights of one system. They go to the oldest particles that qualify, so a particle that has
// one keeps it for life, and nothing need be stored in the pool.
#pragma once

#include <span>

#include "kiln/particle_services.h"
#include "memory/array.h"
#include "particles/kernels.h"

namespace kiln::particles {

/// Room for the lights of all the systems of an instance.
struct LightStore {
  explicit LightStore(Allocator& allocator)
      : chosen(allocator), ids(allocator), handles(allocator), lights(allocator) {}

  [[nodiscard]] bool resize(std::size_t count) {
    return chosen.resize(count) && ids.resize(count) && handles.resize(count) &&
           lights.resize(count);
  }

  Array<std::uint64_t> chosen;  ///< A particle's rank by birth, above its index.
  Array<std::uint32_t> ids;     ///< Of the particles that hold `handles`, oldest first.
  Array<ParticleLightHandle*> handles;
  Array<ParticleLight> lights;
};

class Lights {
 public:
  Lights() = default;
  /// Takes `most` places of `store`, from `first`.
  Lights(LightStore& store, std::size_t first, std::size_t most)
      : store_(&store), first_(first), most_(most) {}

  /// Changes the template, and destroys the lights of the last.
  void use(ParticleLightTemplate* source);
  /// Destroys the game's lights.
  void release();
  /// Creates, moves and destroys the game's lights. `job` has all of the system's particles, and
  /// `next_id` is that of the next to be born. False if the game refused a light.
  bool update(const Kernels& kernels, const Job& job, std::uint32_t next_id);
  /// Writes the lights unless a template is bound, and returns the end of what it wrote.
  ParticleLight* write(const Kernels& kernels, const Job& job, std::uint32_t next_id,
                       ParticleLight* out);

  Id slot;

 private:
  /// Oldest first.
  std::span<const std::uint64_t> choose(const Kernels& kernels, const Job& job,
                                        std::uint32_t next_id);
  /// Destroys the lights of those that are not `chosen`.
  void keep_only(std::span<const std::uint64_t> chosen, std::uint32_t next_id);
  ParticleLight light_of(const Job& job, std::uint64_t chosen) const;

  LightStore* store_ = nullptr;
  std::size_t first_ = 0;
  std::size_t most_ = 0;
  std::size_t held_ = 0;
  ParticleLightTemplate* source_ = nullptr;
};

}  // namespace kiln::particles
