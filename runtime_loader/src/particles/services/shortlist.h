// Asks a collider which spheres are worth an exact test.
#pragma once

#include <algorithm>

#include "kiln/particle_services.h"
#include "particles/services/queries.h"

namespace kiln::particles {

class Shortlist {
 public:
  /// There are at most `max_batch` spheres. An index that is not one of theirs is left out.
  Shortlist(ParticleCollider& collider, std::span<const SphereSweep> spheres) {
    const std::size_t listed = collider.shortlist(spheres, room_.first(spheres.size()));
    const std::span all = room_.first(std::min(listed, spheres.size()));
    const auto is_stray = [&](std::uint32_t index) { return index >= spheres.size(); };
    count_ = all.size() - std::ranges::remove_if(all, is_stray).size();
  }

  std::span<const std::uint32_t> indices() { return room_.first(count_); }

 private:
  Unset<std::uint32_t, max_batch> room_;
  std::size_t count_;
};

}  // namespace kiln::particles
