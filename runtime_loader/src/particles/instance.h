// One playing effect. It touches nothing but its own memory, so instances are independent.
#pragma once

#include <span>

#include "kiln/effects.h"
#include "particles/emission.h"
#include "particles/outbox.h"
#include "particles/recipe.h"

namespace kiln::particles {

/// The changing state of one system.
struct alignas(64) LiveSystem {
  Pool pool;
  Setting setting;
  Vector3 last_origin;  ///< In the world, as the last step ended.
  Debts debts;
  std::uint64_t emitted = 0;
  bool playing = false;       ///< It, or a descendant, has particles or may yet emit.
  bool just_stopped = false;  ///< Its `stopped` event is due.
};

/// A job for all of a system's live particles.
inline Job whole_job(const Program& program, std::size_t index, const LiveSystem& live) {
  return {&program, &program.systems[index], &live.setting, &live.pool, 0, live.pool.alive};
}

class Instance {
 public:
  /// Empty, and not playing. `memory` came from `take_memory(recipe)`.
  Instance(Recipe& recipe, InstanceMemory memory, const Matrix& matrix, std::uint64_t seed);
  /// Hands the memory back to the recipe. Nothing else may be called afterwards.
  void retire() { recipe_->spare.push_reserved(std::move(memory_)); }

  void place(const Matrix& matrix, bool teleport);
  void play(const Kernels& kernels);
  void restart(const Kernels& kernels);
  void stop(StopMode mode);
  /// Returns whether any system stopped playing, or the outbox has news.
  bool step(const Kernels& kernels, double seconds);

  bool is_playing() const { return playing_; }
  const Recipe& recipe() const { return *recipe_; }
  std::span<const LiveSystem> systems() const { return systems_; }
  std::uint64_t hash(std::uint64_t seed) const;

  float speed = 1;
  bool visible = true;
  bool destroy_when_finished = false;
  bool one_shot = false;
  /// It calls the host, so it is stepped whole on the thread that steps the world.
  bool stays_on_caller = false;
  /// `outbox.diagnose(kind, system, message)` raises a diagnostic event, once.
  Outbox outbox;

 private:
  void simulate(const Kernels& kernels, double seconds);
  void advance(const Kernels& kernels, std::uint32_t index, std::uint32_t first);
  void emit(const Kernels& kernels, std::uint32_t index, double from);
  void set_step_length(float seconds);
  bool settle();

  Recipe* recipe_;
  InstanceMemory memory_;
  std::span<LiveSystem> systems_;
  double clock_ = 0;  ///< Since it was played; negative while prewarming.
  float step_length_ = 0;
  bool emitting_ = false;
  bool playing_ = false;
};

}  // namespace kiln::particles
