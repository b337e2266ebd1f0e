// All the particle effects of one world. The world drives it; `Effects` is its public face.
#pragma once

#include <span>

#include "kiln/effects.h"
#include "kiln/particle_draw.h"
#include "memory/hash_map.h"
#include "memory/owned.h"
#include "memory/slot_table.h"
#include "pack/catalog.h"
#include "particles/batcher.h"
#include "particles/defined_effects.h"
#include "particles/instance.h"
#include "particles/services/switchboard.h"
#include "particles/strip_list.h"

namespace kiln::particles {

/// Whether an effect, or its space, can be placed at `matrix`.
Status check_matrix(const Matrix& matrix);

/// Makes a hostile baked program safe. The catalog must be given it.
DeepCheck deep_check();

class Simulator {
 public:
  /// Allocates nothing. `seed` seeds the effects that are given none.
  Simulator(Allocator& allocator, Catalog& catalog, std::uint64_t seed = 0);
  Simulator(const Simulator&) = delete;
  Simulator& operator=(const Simulator&) = delete;
  ~Simulator() = default;

  Effects effects() { return Effects(*this); }

  /// As `Effects::create`, at a matrix that may shear. `options.transform` is not read.
  Result<Effect> create(Id particle, const Matrix& matrix, const EffectOptions& options);
  /// As `Effects::set_transform`, or `Effects::teleport`.
  Status place(Effect effect, const Matrix& matrix, bool teleport = false);
  /// As `Effects::set_simulation_space`.
  Status place_space(Effect effect, std::string_view name, const Matrix& frame);
  /// A hidden effect plays on, but is not drawn.
  Status set_visible(Effect effect, bool visible);

  /// Null for the calling thread alone.
  void set_jobs(Jobs* jobs) { jobs_ = jobs; }

  /// The packs have changed. Effects whose definition differs replay from their seed, and those
  /// whose definition is gone, or that are refused memory, are destroyed. Afterwards nothing holds
  /// a view of the old packs.
  void rebind();

  /// Forgets the events so far. Call it as a frame begins.
  void clear_events();
  /// Says that the next `steps` steps make one frame, so they share what the game has moved.
  void spread_moves(std::uint8_t steps);
  /// Advances every effect by one fixed step. It cannot fail, and allocates nothing.
  void step(double seconds);
  /// Tells how far the coming frame lies past the last of its steps, from 0 to 1; call it before
  /// them. Once any frame falls between steps, all are drawn between the last two steps.
  void set_frame_time(double steps_past);
  /// Writes the frame's instances. It cannot fail, and allocates nothing.
  ParticleDrawList write_draw_list();

 private:
  friend class kiln::Effects;
  friend class kiln::ParticleServices;

  Result<Recipe*> recipe_for(Id particle);
  /// Makes room for all that a frame can yield once there are `systems` more.
  bool reserve_frame(std::size_t systems);
  /// Calls `visit(effect, instance)` in slot order. It may destroy the effect that it is given.
  template <class Visit>
  void each_instance(Visit visit) {
    for (std::uint32_t slot = 0; slot < instances_.slot_count(); ++slot) {
      const Effect effect = instances_.handle_at(slot);
      if (Instance* instance = instances_.find(effect)) {
        visit(effect, *instance);
      }
    }
  }
  /// Null if the slot is free, or beyond the last.
  Instance* in_slot(std::uint32_t slot) {
    return slot < instances_.slot_count() ? instances_.find(instances_.handle_at(slot)) : nullptr;
  }
  void apply_culling(double seconds);
  /// Calls `step(instance)` for those in `count` slots from `first`, and fetches ahead of it.
  template <class Step>
  void step_slots(std::uint32_t first, std::uint32_t count, Step step);
  /// Returns whether any instance needs `follow_up`.
  bool step_on_threads(double seconds);
  /// Gathers a step's events, makes up owed steps, and destroys what has finished.
  void follow_up(double seconds);
  void write_small_pieces(std::span<const Batcher::Piece> pieces, std::size_t first,
                          std::size_t end);
  void write_pieces(std::span<const Batcher::Piece> pieces);
  /// Takes the events of an instance whose `step` returned true. Call it in slot order.
  void gather_events(Effect effect, Instance& instance);
  /// Moves the game's lights and calls its listeners, which may create and destroy effects.
  void finish_step();
  /// Fills a slot of `effect`, or the world's default if that is unset.
  template <class Service>
  Status bind(std::optional<Effect> effect, ServiceKind kind, std::string_view slot,
              std::span<Service* const> services);
  Status start(Effect effect, void (Instance::*how)(const Kernels&));
  void destroy(Effect effect);
  /// Leaves strips for one more instance among the recipe's spares, for `give_strips`.
  Status prepare_strips(Recipe& recipe, std::uint32_t trail_limit);
  void give_strips(Recipe& recipe, Instance& instance);
  /// Puts a replay of its present definition, which costs about `work`, under an effect's handle.
  bool replace(Effect effect, std::uint64_t work);
  /// Takes an event's names from the present packs. False if they no longer have them.
  bool renew_event(EffectEvent& event);
  static Status stale();
  /// Returns `run(instance)`, or says that the handle is stale.
  template <class Command>
  Status command(Effect effect, Command run);
  /// As that, for a command that may wake a system.
  template <class Command>
  Status command_system(Effect effect, std::uint32_t system, Command run);
  /// Sets one adjustment if it is `valid`.
  template <class Value>
  Status adjust(Effect effect, Value Adjustments::*member, Value value, const Status& valid);

  Allocator* allocator_;
  Catalog* catalog_;
  const Kernels* kernels_;
  InstructionSet instruction_set_;
  std::uint64_t next_seed_;
  double time_ = 0;
  std::optional<Viewpoint> viewpoint_;  ///< Its rotation has length 1.
  std::optional<Sight> sight_;
  std::optional<std::uint64_t> budget_;
  bool culled_last_step_ = false;
  Jobs* jobs_ = nullptr;
  std::uint64_t shared_load_ =
      0;                          ///< What the small effects cost in the latest step, in particles.
  Array<Owned<Recipe>> recipes_;  ///< Those of the packs' definitions.
  HashMap<Recipe*> recipes_by_id_{*allocator_};
  DefinedEffects defined_{*allocator_, *catalog_};
  StripList strips_{*allocator_};
  SlotTable<Instance, Effect> instances_;
  std::size_t system_total_ = 0;
  EventList events_;
  Switchboard switchboard_{*allocator_, events_, instances_};
  Batcher batcher_;
  bool interpolates_ = false;
  float rewind_ = 0;  ///< The share of the latest step that the frame takes back.
};

}  // namespace kiln::particles
