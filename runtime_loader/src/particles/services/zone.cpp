// The `Trigger` module. Its zone is the union of its colliders; each particle remembers which of
// them it overlapped as the last step ended.

#include "particles/services/instance_services.h"
#include "particles/services/queries.h"

namespace kiln::particles {
namespace {

/// How one particle's step meets the zone. Each mask has a bit for each collider.
struct Passage {
  std::uint32_t touched = 0;
  std::uint32_t at_end = 0;
  float first = 1;  ///< The progress of the first touch.
};

void add_collider(ParticleCollider& collider, std::uint32_t bit,
                  std::span<const SphereSweep> spheres, std::span<Passage> passages) {
  std::array<SweepOverlap, max_batch> found;
  collider.overlap_all(spheres, {found.data(), spheres.size()});
  for (std::size_t at = 0; at < spheres.size(); ++at) {
    if (!found[at].first && !found[at].at_end) {
      continue;
    }
    Passage& passage = passages[at];
    passage.at_end |= found[at].at_end ? bit : 0;
    passage.touched |= bit;
    if (const float first = found[at].first.value_or(1); first < passage.first) {
      passage.first = std::max(first, 0.0F);
    }
  }
}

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

void watch_zone(const Batch& batch, std::span<const SphereSweep> spheres) {
  const SystemServices& services = *batch.setting.services;
  float* const memory = batch.row(batch.layout.overlaps);
  if (services.bound_colliders == 0) {
    std::fill_n(memory, batch.count, 0.0F);
    return;
  }
  std::array<Passage, max_batch> passages;
  for (std::uint32_t bits = services.bound_colliders; bits != 0; bits &= bits - 1) {
    const int slot = std::countr_zero(bits);
    add_collider(*services.colliders[slot], 1U << slot, spheres, passages);
  }
  const bool minds_outside =
      batch.system.zone.actions[static_cast<std::size_t>(Condition::outside)] !=
      OverlapAction::ignore;
  for (std::size_t at = 0; at < batch.count; ++at) {
    const auto before = std::bit_cast<std::uint32_t>(memory[at]);
    // One that is born as a step ends is first judged in the next.
    if (((before | passages[at].touched) != 0 || minds_outside) && batch.seconds[at] > 0) {
      judge(batch, at, before, passages[at]);
      memory[at] = std::bit_cast<float>(passages[at].at_end);
    }
  }
}

}  // namespace kiln::particles
