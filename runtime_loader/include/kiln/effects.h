// Particle effects that a game plays directly, through `World::effects()`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "kiln/effect_event.h"
#include "kiln/geometry.h"
#include "kiln/id.h"
#include "kiln/instruction_set.h"
#include "kiln/particle_draw.h"
#include "kiln/result.h"
#include "kiln/viewpoint.h"

namespace kiln {

namespace draft {
struct GameDataParticle;
}
namespace particles {
class Simulator;
}

class ParticleServices;

/// How an effect starts.
struct EffectOptions {
  Transform transform;                 ///< In the world. `AssetLayerScale` applies within it.
  std::optional<std::uint64_t> seed;   ///< Equal seeds give equal particles. Unset, each differs.
  bool play = true;                    ///< Otherwise it waits for `Effects::play`.
  bool destroy_when_finished = false;  ///< It removes itself in the step in which it drains.
  bool one_shot = false;               ///< Systems that loop play one cycle, with no prewarming.
  std::span<const std::uint32_t> update_order;  ///< As for `Effects::set_update_order`.
  /// The most points that its trails hold together. Running out gives a `diagnostic` event.
  std::uint32_t max_trail_points = 65'536;
  Entity entity;  ///< Its behaviours hear when a system stops. The effect does not follow it.
};

/// What becomes of live particles when an effect is stopped.
enum class StopMode : std::uint8_t {
  drain,  ///< They live out their lives.
  clear,  ///< They vanish.
};

/// How one system of an effect stands.
struct ParticleSystemState {
  std::string_view name;       ///< Its key under `Systems`; the text lives in the pack.
  std::uint32_t alive = 0;     ///< Particles now.
  std::uint64_t emitted = 0;   ///< Births since the effect was created or restarted.
  bool playing = false;        ///< It has been started, and it or a descendant has yet to drain.
  bool emitting = false;       ///< Its own cycle runs, or waits for its delay.
  bool enabled = false;        ///< Neither it nor a system above it is disabled or destroyed.
  bool destroyed = false;      ///< A `StopAction` has removed it, until the effect is restarted.
  bool play_on_awake = false;  ///< As written.
  bool timeline_controlled = false;  ///< As written.
  bool sub_emitter = false;          ///< It emits only from the particles of other systems.
};

/// A copy of one particle as of the last fixed step, in world space.
struct Particle {
  std::uint32_t id = 0;          ///< Counts births in its system from 0, and lasts its life.
  Vector3 position;              ///< Metres.
  Vector3 velocity;              ///< Metres a second.
  Vector3 size;                  ///< Metres.
  Vector3 rotation;              ///< Euler radians.
  Color color;                   ///< As it is now.
  float age = 0;                 ///< Seconds.
  float lifetime = 0;            ///< The age at which it dies.
  float remaining_lifetime = 0;  ///< Seconds until then.
};

/// How many effects of one kind a game expects at once.
struct EffectQuota {
  Id particle;              ///< As `Effects::create` takes it.
  std::uint32_t count = 1;  ///< Beyond those that exist already.
};

/// A world's effects. This is a reference: it is cheap to copy, and valid while the world lives.
/// Given a stale handle, a command fails with `stale_handle` and a query finds nothing.
class Effects {
 public:
  /// Creates an effect with all the memory that it will need, and prewarms it where it stands.
  Result<Effect> create(Id particle, const EffectOptions& options = {});
  /// Prepares effects, and takes the memory for all the quotas together, so that `create` allocates
  /// nothing within them unless it is given an update order or a higher limit of trail points.
  Status reserve(std::span<const EffectQuota> quotas);
  /// Removes an effect and its particles at once. Does nothing for a stale handle.
  void destroy(Effect effect);
  /// Whether the handle names an effect.
  bool exists(Effect effect) const;

  /// Moves an effect. The next frame spreads its births along the way.
  Status set_transform(Effect effect, const Transform& transform);
  /// Moves an effect without emitting along the way.
  Status teleport(Effect effect, const Transform& transform);
  /// Multiplies the passing of time, by 0 (paused) to 100.
  Status set_speed(Effect effect, float speed);

  /// Starts each `PlayOnAwake` system from its beginning, and keeps the particles that live.
  Status play(Effect effect);
  /// Clears the effect and plays it again exactly as it first played.
  Status restart(Effect effect);
  /// Ends emission.
  Status stop(Effect effect, StopMode mode = StopMode::drain);
  /// Whether it has particles, or has yet to emit some.
  bool is_playing(Effect effect) const;

  /// How many effects there are, those of actors included.
  std::uint32_t count() const;
  /// Walks all effects: give the null handle for the first. Returns it after the last.
  Effect next(Effect after = {}) const;
  /// The `GameDataParticle` that an effect plays.
  Id definition(Effect effect) const;
  /// Systems are numbered from 0 as written, except that each follows its parent and its users.
  std::uint32_t system_count(Effect effect) const;
  /// The index of the system called `name`.
  std::optional<std::uint32_t> find_system(Effect effect, std::string_view name) const;
  /// The name and counts of a system.
  ParticleSystemState system(Effect effect, std::uint32_t index) const;
  /// Copies as many of a system's particles as fit, in no set order, and returns how many.
  std::size_t read_particles(Effect effect, std::uint32_t system, std::span<Particle> out) const;

  /// What has happened in the latest frame. Valid until the next step or change of packs.
  std::span<const EffectEvent> events() const;
  /// A hash of every effect's state, equal on every machine and instruction set.
  std::uint64_t state_hash() const;

  /// Gives the camera for sorting, for turning strips and for culling; nothing takes it away.
  Status set_viewpoint(const std::optional<Viewpoint>& viewpoint);
  /// While this many particles are alive, emission stops from the lowest `Priority` up.
  void set_particle_budget(std::optional<std::uint64_t> particles);

  /// Stops or resumes an effect's time. Playing, restarting and `set_paused(false)` resume it.
  Status set_paused(Effect effect, bool paused);
  /// Whether it is paused.
  bool is_paused(Effect effect) const;
  /// Restarts an effect where it stands, and runs it until its own time is `seconds`.
  Status seek(Effect effect, double seconds);
  /// Its own time since it was played, in seconds.
  double time(Effect effect) const;
  /// Multiplies the colour of all its particles. Each channel is from 0 to 1.
  Status set_tint(Effect effect, Color tint);
  /// Scales the whole effect, by 0 to 1,000,000, whatever the `ScalingMode` of its systems.
  Status set_scale(Effect effect, float scale);
  /// Multiplies rates and bursts, by 0 to 1,000,000. Sub-emitters follow their parent particles.
  Status set_rate(Effect effect, float rate);
  /// Sets one of the effect's `Parameters`, within its `Min` and `Max`.
  Status set_parameter(Effect effect, std::string_view name, float value);
  /// Places the frame that systems name in `CustomSimulationSpace`. Until then it is the world's.
  Status set_simulation_space(Effect effect, std::string_view name, const Transform& transform);

  /// Starts a system from its beginning, and keeps its particles. The effect must have been played,
  /// and be neither stopped nor paused. Children that are `TimelineControlled` are left alone.
  Status play_system(Effect effect, std::uint32_t system, bool with_children = true);
  /// Turning a system off clears it and its descendants. Turning it on starts nothing.
  Status set_system_enabled(Effect effect, std::uint32_t system, bool enabled);
  /// Bears `count` particles at once, as far as there is room.
  Status emit_particles(Effect effect, std::uint32_t system, std::uint32_t count);
  /// Fires entry `slot` of a system's `SubEmitters` at once, for the particle with an id or for
  /// all.
  Status fire_sub_emitter(Effect effect, std::uint32_t system, std::uint32_t slot,
                          std::optional<std::uint32_t> particle = std::nullopt);
  /// Sets the order in which systems take their turns in a step; empty for the default. Each system
  /// is listed once for each root that reaches it through sub-emitters, and a root once.
  Status set_update_order(Effect effect, std::span<const std::uint32_t> order);

  /// Whether an effect has a `SkinnedMesh` shape that emits from `model`.
  bool has_skinned_shape(Effect effect, Id model) const;
  /// Poses those shapes, until the next call. `joints` are the skinning matrices of the model's
  /// skins, end to end. `nodes`, each in the model's space, move its unskinned parts if given.
  Status set_shape_pose(Effect effect, Id model, std::span<const Matrix> joints,
                        std::span<const Matrix> nodes = {});

  /// The box round an effect's particles as of the last fixed step, sizes included; without any,
  /// the point where it stands. It reads each particle.
  std::optional<Bounds> bounds(Effect effect) const;
  /// Has each frame's particles written to `buffers`, until others, or nothing, are given.
  void set_buffers(const std::optional<ParticleBuffers>& buffers);

  /// The services of every effect that has none of its own in a slot.
  ParticleServices services();
  /// The services of one effect.
  ParticleServices services(Effect effect);
  /// Calls `listener` after each fixed step with the events of `effect`, or of all if it is unset.
  Result<EffectSubscription> subscribe(EffectListener& listener, std::optional<Effect> effect = {});
  /// The listener is not called again. Does nothing for a stale handle.
  void unsubscribe(EffectSubscription subscription);
  /// Makes room for `count` collision and trigger events of an effect in each step.
  Status reserve_events(Effect effect, std::uint32_t count);

  /// Moves the ends of an effect's beams, or of one system's, to points in the world. An end that
  /// is unset goes back to where the content puts it. Fails with `not_found` if there is no beam.
  Status set_beam_points(Effect effect, const std::optional<Vector3>& source,
                         const std::optional<Vector3>& end,
                         std::optional<std::uint32_t> system = {});
  /// Raises `EffectOptions::max_trail_points` while an effect plays. A lower number does nothing.
  Status raise_trail_limit(Effect effect, std::uint32_t max_trail_points);
  /// How many points an effect's trails hold, those that outlive their particles included.
  std::uint32_t trail_points(Effect effect) const;

  /// Verifies and copies an effect built in code (see `kiln/effect_builder.h`), for `create` to
  /// find before any pack's. It replaces an earlier one of that id, whose live copies play on.
  Status define(Id id, const draft::GameDataParticle& effect);
  /// Removes what `define` added. Its live copies play on.
  Status undefine(Id id);

  /// The set in use; at first, the best available.
  InstructionSet instruction_set() const;
  /// Fails with `unsupported` unless `is_available(set)`.
  Status set_instruction_set(InstructionSet set);

 private:
  friend class particles::Simulator;
  explicit Effects(particles::Simulator& simulator) : simulator_(&simulator) {}

  particles::Simulator* simulator_;
};

}  // namespace kiln
