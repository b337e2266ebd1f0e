// The `Trigger` module. Its zone is the union of its colliders; each particle remembers which of
// them it overlapped as the last step ended.

#include "particles/services/instance_services.h"
#include "particles/services/shortlist.h"

namespace kiln::particles {
namespace {

/// How one particle's step meets the zone. Each mask has a bit for each collider.
struct Passage {
  std::uint32_t touched = 0;
  std::uint32_t at_end = 0;
  float first = 1;  ///< The progress of the first touch.
};

/// The passages of a block's particles, of which most have none.
class Passages {
 public:
  void add_collider(ParticleCollider& collider, std::uint32_t bit,
                    std::span<const SphereSweep> spheres) {
    Shortlist shortlist(collider, spheres);
    const std::span<const std::uint32_t> indices = shortlist.indices();
    if (indices.empty()) {
      return;
    }
    Unset<SphereSweep, max_batch> listed;
    Unset<SweepOverlap, max_batch> found;
    std::ranges::transform(indices, listed.data(), [&](std::uint32_t at) { return spheres[at]; });
    std::uninitialized_default_construct_n(found.data(), indices.size());
    collider.overlap_all(listed.first(indices.size()), found.first(indices.size()));
    for (std::size_t query = 0; query < indices.size(); ++query) {
      const SweepOverlap& overlap = found[query];
      if (!overlap.first && !overlap.at_end) {
        continue;
      }
      const std::uint32_t at = indices[query];
      Passage passage = (*this)[at];
      passage.touched |= bit;
      passage.at_end |= overlap.at_end ? bit : 0;
      if (const float first = overlap.first.value_or(1); first < passage.first) {
        passage.first = std::max(first, 0.0F);
      }
      passages_[at] = passage;
      touching_[at / 64] |= std::uint64_t{1} << at % 64;
    }
  }

  const BatchMarks& touching() const { return touching_; }
  Passage operator[](std::size_t at) {
    return (touching_[at / 64] >> at % 64 & 1U) != 0 ? passages_[at] : Passage{};
  }

 private:
  BatchMarks touching_{};
  Unset<Passage, max_batch> passages_;
};

/// Does what the module says for one condition, met at `progress`. False if the particle is dead.
bool meet(const Batch& batch, std::size_t at, Condition condition, std::uint32_t slots,
          float progress) {
  constexpr std::array kinds{EffectEvent::Kind::enter, EffectEvent::Kind::inside,
                             EffectEvent::Kind::exit, EffectEvent::Kind::outside};
  const OverlapAction action = batch.system.zone.actions[static_cast<std::size_t>(condition)];
  const float since = batch.seconds[at] * (1 - progress);
  float& age = batch.row(stream::age)[at];
  const float lifetime = batch.row(stream::lifetime)[at];
  if (action == OverlapAction::ignore || age - since >= lifetime) {
    return true;
  }
  const VectorRows position = batch.vectors(stream::position);
  const Vector3 place =
      lerp(position[at], batch.vectors(batch.layout.path_start)[at], 1 - progress);
  if (const std::uint32_t mark = batch.layout.triggered; mark != 0 && batch.row(mark + 3)[at] < 0) {
    batch.vectors(mark).set(at, place);
    batch.row(mark + 3)[at] = since;
  }
  if (action == OverlapAction::kill) {
    age = lifetime + since;
    return false;
  }
  const SystemServices& services = *batch.setting.services;
  services.owner->note({.kind = kinds[static_cast<std::size_t>(condition)],
                        .system = services.index,
                        .particle = batch.id(at),
                        .slots = slots,
                        .position = batch.point_in_world(place),
                        .velocity = batch.velocity_in_world(at)});
  return true;
}

/// A particle that crosses the whole zone in one step enters, is inside, and exits.
void judge(const Batch& batch, std::size_t at, std::uint32_t before, const Passage& passage) {
  const bool enters = before == 0 && passage.touched != 0;
  const bool inside = enters || passage.at_end != 0;
  if (enters && !meet(batch, at, Condition::enter, passage.touched, passage.first)) {
    return;
  }
  if (inside && !meet(batch, at, Condition::inside, enters ? passage.touched : passage.at_end,
                      enters ? passage.first : 1)) {
    return;
  }
  const std::uint32_t left = (before | passage.touched) & batch.setting.services->bound_colliders;
  if (passage.at_end == 0 && (enters || before != 0) &&
      !meet(batch, at, Condition::exit, left, 1)) {
    return;
  }
  if (!inside) {
    meet(batch, at, Condition::outside, 0, 1);
  }
}

}  // namespace

void watch_zone(const Batch& batch, std::span<const SphereSweep> spheres,
                const BatchMarks& watched) {
  const SystemServices& services = *batch.setting.services;
  float* const memory = batch.row(batch.layout.overlaps);
  if (services.bound_colliders == 0) {
    std::fill_n(memory, batch.count, 0.0F);
    return;
  }
  Passages passages;
  for (std::uint32_t bits = services.bound_colliders; bits != 0; bits &= bits - 1) {
    const int slot = std::countr_zero(bits);
    passages.add_collider(*services.colliders[slot], 1U << slot, spheres);
  }
  for (std::size_t word = 0; word < watched.size(); ++word) {
    for (std::uint64_t bits = watched[word] | passages.touching()[word]; bits != 0;
         bits &= bits - 1) {
      // One that is born as a step ends is first judged in the next.
      if (const std::size_t at = word * 64 + std::countr_zero(bits); batch.seconds[at] > 0) {
        const Passage passage = passages[at];
        judge(batch, at, std::bit_cast<std::uint32_t>(memory[at]), passage);
        memory[at] = std::bit_cast<float>(passage.at_end);
      }
    }
  }
}

}  // namespace kiln::particles
