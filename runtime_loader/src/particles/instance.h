// One playing effect. It touches nothing but its own memory, so instances are independent.
#pragma once

#include <span>

#include "kiln/effects.h"
#include "kiln/jobs.h"
#include "particles/emission.h"
#include "particles/emitter_graph.h"
#include "particles/outbox.h"
#include "particles/recipe.h"

namespace kiln::particles {

class InstanceServices;

/// The changing state of one system.
struct alignas(64) LiveSystem {
  RayStock rays;
  Pool pool;
  double clock = 0;  ///< 0 as its first cycle starts; negative while it waits or prewarms.
  Debts debts;
  std::uint64_t emitted = 0;
  Vector3 last_origin;        ///< In the world, as the last step ended.
  Vector3 last_in_pool;       ///< The same place, in the pool's space as it then was.
  bool emitting = false;      ///< Its own cycle runs.
  bool playing = false;       ///< It has been started, and has not drained since.
  bool just_stopped = false;  ///< Its `stopped` event is due.
  bool has_frame = false;     ///< The game has given its custom space.
  Setting setting;
  Standing own_standing = Standing::active;
  Standing standing = Standing::active;  ///< With what it takes from those above it.
  std::uint32_t firings = 0;             ///< How often the game has fired its sub-emitters.
  std::array<float, multiplied::count> multipliers{};

  /// Ends the emitter's way where it stands, so that nothing more is born along it.
  void arrive() {
    last_origin = setting.to_world.origin;
    last_in_pool = setting.system_to_pool.origin;
  }
  /// Whether it has anything of its own left to play.
  bool is_busy() const { return emitting || pool.alive > 0; }
};

/// What the game has told one system, which a replay must know. No step reads it.
struct Orders {
  std::optional<double> started_at;  ///< The effect's time when it was last started by hand.
  bool turned_off = false;
};

/// What the game multiplies a whole effect by.
struct Adjustments {
  Color tint;
  float scale = 1;
  float rate = 1;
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
  void retire() {
    recipe_->spare.push_reserved(std::move(memory_));
    if (strips) {
      recipe_->spare_strips.push_reserved(std::move(strips));
    }
  }

  void place(const Matrix& matrix, bool teleport);
  void play(const Kernels& kernels);
  void restart(const Kernels& kernels);
  void stop(StopMode mode);
  /// Returns whether any system stopped playing, or there may be other events.
  bool step(const Kernels& kernels, double seconds);

  /// From the next step on, keeps what a frame between two steps needs.
  void begin_interpolating() {
    for (LiveSystem& live : systems_) {
      live.pool.interpolates = true;
    }
  }

  /// Spreads the move since the last step over the next `steps`, unless it is placed again.
  void spread_move(std::uint8_t steps);
  /// Gives the frame of a system whose space is custom.
  void set_frame(std::uint32_t index, const Matrix& frame);
  void adjust(const Adjustments& adjustments);
  const Adjustments& adjustments() const { return adjustments_; }
  /// `parameter` is an index into the definition's. The value is brought within its range.
  void set_parameter(std::uint32_t parameter, float value);

  /// Starts one system by hand.
  void play_system(const Kernels& kernels, std::uint32_t index, bool with_children);
  /// Turns a system that is not destroyed on or off.
  void set_enabled(std::uint32_t index, bool enabled);
  /// Restarts, and runs `steps` steps of `seconds` and then one of `rest`.
  void seek(const Kernels& kernels, std::uint32_t steps, double seconds, double rest);
  /// Bears particles between steps.
  void emit_now(const Kernels& kernels, std::uint32_t index, std::uint32_t count);
  /// Fires a slot between steps, for `count` of a system's particles from `first`.
  void fire_now(const Kernels& kernels, std::uint32_t index, std::uint32_t slot,
                std::uint32_t first, std::uint32_t count);
  /// `order` has passed `check_update_order`. False when memory is refused.
  bool set_update_order(std::span<const std::uint32_t> order);

  /// Takes the place of `old`, which played an earlier version of its definition: it gets what the
  /// game has set, and runs to the same time in at most `most_steps`. It must be new and unplayed.
  /// False when memory is refused.
  [[nodiscard]] bool succeed(const Instance& old, const Kernels& kernels, std::uint32_t most_steps);
  const Matrix& matrix() const { return matrix_; }
  std::uint64_t seed() const { return seed_; }

  /// Whether it has been played, and not stopped since.
  bool is_started() const { return emitting_; }
  /// Its own time since it was played.
  double time() const { return clock_; }
  bool is_playing() const { return playing_; }
  const Recipe& recipe() const { return *recipe_; }
  std::span<const LiveSystem> systems() const { return systems_; }
  std::uint64_t alive() const {
    std::uint64_t total = 0;
    for (const LiveSystem& live : systems_) {
      total += live.pool.alive;
    }
    return total;
  }
  std::uint64_t hash(std::uint64_t seed) const;

  float speed = 1;
  float thinning = 1;  ///< Multiplies emission, beside the game's rate. Culling sets it.
  bool paused = false;
  bool visible = true;
  bool destroy_when_finished = false;
  bool one_shot = false;
  /// It calls the host, so it is stepped whole on the thread that steps the world.
  bool stays_on_caller = false;
  bool is_large = false;            ///< As its latest step ended, it was worth several threads.
  bool is_due = false;              ///< It was left out of the shared part of this step.
  bool has_news = false;            ///< What its latest step returned.
  Jobs* jobs = nullptr;             ///< While it has all the threads to itself.
  const Pool* next_pool = nullptr;  ///< While it steps: what is moved after it, to be fetched.
  Entity entity;                    ///< For its events.
  CullingState culling;
  /// `outbox.diagnose(kind, system, message)` raises a diagnostic event, once.
  Outbox outbox;
  Owned<Strips> strips;  ///< Null unless it has trails, ribbons or beams.
  /// Null unless it has a module that uses the game's services or raises particles' events.
  InstanceServices* services = nullptr;
  void serve(std::uint32_t index, SystemServices& own) { systems_[index].setting.services = &own; }

 private:
  void simulate(const Kernels& kernels, double seconds);
  void advance(const Kernels& kernels, std::uint32_t index, std::uint32_t first);
  void emit(const Kernels& kernels, std::uint32_t index, double seconds);
  /// Gives life to a system's unborn, and returns the index of the first.
  std::uint32_t bear(const Kernels& kernels, std::uint32_t index);
  /// Bears a system's unborn, and runs their share of the step.
  void deliver(const Kernels& kernels, std::uint32_t index);
  /// Removes those of the job's particles that are marked dead.
  void bury(const Job& job, std::uint32_t index);
  void replace_oldest(const Kernels& kernels, std::uint32_t index);
  void move_old(const Kernels& kernels, std::uint32_t index);
  void move_and_emit(const Kernels& kernels, double seconds);
  void take_turns(const Kernels& kernels, double seconds);
  void set_step_length(float seconds);
  /// How fast a system's time passes, against the effect's.
  float pace_of(std::uint32_t index) const;

  void approach_goal();
  void place_system(std::uint32_t index);
  void apply_factors(std::uint32_t index);

  void start(const Kernels& kernels, const SystemSet& chosen);
  void prewarm(const Kernels& kernels, const SystemSet& chosen);
  /// Marks systems, and all that they emit into, as playing.
  void wake(const SystemSet& chosen);
  /// Calls `schedule`, and bears what it schedules in system `index` and those after it.
  template <class Schedule>
  void bear_between_steps(const Kernels& kernels, std::uint32_t index, Schedule schedule);
  /// Removes all that a system shows, and ends its emission.
  void clear(std::uint32_t index);
  void spread_standings();
  /// Notes which systems have drained, and returns whether there is anything to report.
  bool settle();

  std::span<Orders> orders() const;
  /// What the game has set each parameter to, in or out of its range.
  std::span<std::optional<float>> parameters() const;
  /// For each system, the index of the one with its name in `other`, or `no_system`.
  using Namesakes = std::array<std::uint32_t, max_systems>;
  Namesakes namesakes_in(const Instance& other) const;
  void take_parameters(const Instance& old);
  void take_spaces(const Instance& old);
  bool take_update_order(const Instance& old);
  void take_system(std::uint32_t index, const Instance& old, std::uint32_t namesake);
  void replay(const Instance& old, const Kernels& kernels, std::uint32_t most_steps);
  /// Does what the game did to `old` up to its time `until`.
  void repeat_orders(const Instance& old, const Namesakes& namesakes, const Kernels& kernels,
                     double until);

  Recipe* recipe_;
  InstanceMemory memory_;
  std::span<LiveSystem> systems_;
  double clock_ = 0;  ///< Since it was played; negative while prewarming.
  float step_length_ = 0;
  bool emitting_ = false;
  bool playing_ = false;
  bool draining_ = false;
  std::uint8_t steps_to_goal_ = 0;
  Vector3 stepped_origin_;              ///< Where the effect was as the last step ended.
  Vector3 goal_;                        ///< Where a move that is spread over steps ends.
  bool stops_unreported_ = false;       ///< Systems stopped during a seek.
  const SystemSet* warming_ = nullptr;  ///< While prewarming, the systems whose time passes.
  Array<std::uint32_t> update_order_;   ///< Empty for the default.
  Matrix matrix_;
  Adjustments adjustments_;
  std::uint64_t seed_;
  double stopped_at_ = 0;  ///< Its time when it began `draining_`; 0 if it was cleared.
};

}  // namespace kiln::particles
