// Memory for effects that are yet to be created.
#include "kiln/effects.h"
#include "memory/failure.h"
#include "particles/simulator.h"

namespace kiln {

Status Effects::reserve(std::span<const EffectQuota> quotas) {
  // An effect leaves its memory to the next, so they are all created, unplayed, and destroyed.
  Array<Effect> made(*simulator_->allocator_);
  Status status;
  for (const EffectQuota& quota : quotas) {
    for (std::uint32_t count = 0; status && count < quota.count; ++count) {
      const Result<Effect> effect = made.reserve(made.size() + 1)
                                        ? create(quota.particle, {.seed = 0, .play = false})
                                        : out_of_memory();
      status = effect.status();
      if (effect) {
        made.push_reserved(*effect);
      }
    }
  }
  // Newest first, so that later effects get the slots that they would have had.
  for (; !made.empty(); made.pop()) {
    destroy(made.back());
  }
  return status;
}

}  // namespace kiln
