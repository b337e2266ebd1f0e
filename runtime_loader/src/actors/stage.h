// The live actors and scopes of a world.
//
// A scope is held by its *anchor*, an unseen actor. Actors and anchors lie in two forests. In
// `members`, each lies below the anchor of the scope that it ends with. In `links`, each lies below
// what it is attached to, which may belong to another scope, or else below the *top*, which is no
// actor. Every pass visits hosts first, so an actor follows its host within the same step.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "actors/animation_cues.h"
#include "actors/kinds.h"
#include "actors/output.h"
#include "actors/placement.h"
#include "actors/scope_state.h"
#include "actors/sound_scene.h"
#include "kiln/actors.h"
#include "kiln/terrain.h"
#include "memory/slot_table.h"
#include "pack/catalog.h"
#include "scene/clock.h"
#include "scene/entity_tree.h"
#include "scene/event_log.h"
#include "scene/hierarchy.h"
#include "scene/inherited.h"

namespace kiln {

using detail::Stage;

class ScopeObserver;

/// Where an actor is in its life. It only moves forward.
enum class Life : std::uint8_t {
  living,
  dying,    ///< It was killed, and plays its end.
  leaving,  ///< It is in `Stage::leaving`.
};

/// Why an actor was created.
enum class Role : std::uint8_t {
  called,  ///< The game asked for it, on a site or in a slot.
  hosted,  ///< It was given its host.
  listed,  ///< Its scope's definition has it.
  impact,  ///< It is one of `ImpactActors`.
  part,    ///< Its host is a segmented actor, which lays it out.
};

/// The half of an actor that all kinds share. What every pass reads comes first, within a cache
/// line or two; then what moving reads; and last what serves only its beginning and its end.
struct ActorState {
  Actor handle;
  Scope scope;  ///< Null once it is detached.
  const ActorKind* kind = nullptr;
  Performer* performer = nullptr;
  std::uint32_t linger_steps = 0;  ///< The least that it stays once it is killed.
  std::uint32_t steps_left = 0;    ///< Until it is killed; 0 for never.
  Life life = Life::living;
  Role role = Role::called;
  Site site = Site::attach;
  bool transient = false;  ///< It plays through once, and goes when it has finished.
  bool resumed = false;    ///< It began before this world saw it, so a model skips its birth.
  bool plays_out = false;  ///< It is a one-shot that gets time to finish when its scope is killed.
  bool ends_when_finished = false;
  bool detaches = false;   ///< It outlives its parent.
  bool sheltered = false;  ///< It lies below one of its scope that does.
  bool fixed = false;      ///< It no longer follows its parent.
  bool moved = false;      ///< In this pass.
  bool posed = false;      ///< Its sockets moved in this pass.
  bool displaced = false;  ///< It was placed anew, and those attached to it have yet to follow.
  bool awake = false;      ///< Passes visit it, and so all above it.
  Definition definition;   ///< A unit's body has the model's, and an anchor has none.
  std::optional<content::MiniMapIcon> icon;
  Place place;
  Attachment attachment;
  std::uint64_t seed = 0;
  OutputRoom room;
  Extent asset;  ///< What `AutoScale` fits to its scope.

  bool is_anchor() const { return definition.type == nullptr; }
};

/// What a node of `links` takes from those above it, or has itself.
struct Footing {
  std::uint32_t root = Hierarchy::none;        ///< The one that hangs from the top.
  std::uint32_t with_model = Hierarchy::none;  ///< The nearest anchor of a scope with a model.
  Entity entity;                               ///< That of the nearest whose scope has one.
};

struct detail::Stage {
  /// The node of `links` that all actors lie below.
  static constexpr std::uint32_t top = 0;

  Allocator& allocator;
  Catalog& catalog;
  EntityTree& entities;
  Effects effects;
  EventLog& events;
  const Clock& clock;
  std::int32_t quality_level;
  std::uint64_t seed;  ///< It moves on with each scope that is given none.
  Terrain* terrain;    ///< May be null.
  bool server;         ///< Scopes are shells, and hold no actors.

  PerformerPool performers{allocator};
  SlotTable<ActorState, Actor> actors{allocator};
  SlotTable<ScopeState, Scope> scopes{allocator};
  SlotTable<SlotState, SlotHandle> slots{allocator};
  Hierarchy links{allocator};
  Inherited<Footing> footings{allocator};
  Hierarchy members{allocator};
  Hierarchy awake{allocator};        ///< Below its top: those of `links`' top that a step visits.
  Hierarchy spanning{allocator};     ///< Below its top: the actors of the kinds that span.
  Array<Actor> leaving{allocator};   ///< Those that `sweep` will remove. It has room for all.
  Array<Actor> expired{allocator};   ///< Those whose `steps_left` ran out in this step. Likewise.
  Array<Actor> gathered{allocator};  ///< Serves walks that change the trees. Likewise.
  Array<std::uint32_t> route{allocator};  ///< The nodes that a pass visits. Likewise.
  Array<Actor> created{allocator};        ///< Those that `create_actors` would have to take back.
  Output output{allocator, events};

  ScopeObserver* observer = nullptr;

  SoundScene sounds{allocator};
  AnimationCues animation_cues{allocator};

  /// Must succeed once before any other use.
  [[nodiscard]] bool create_top() { return grow_to(1) && actors.add({.awake = true}); }
  /// Makes room for `count` nodes in the trees and the lists.
  [[nodiscard]] bool grow_to(std::size_t count);
  /// The state of a node of `links`.
  ActorState& at(std::uint32_t node) { return actors.at(node); }
  /// Has the next step visit an actor that `Performer::rests`.
  void wake(const ActorState& actor);
  /// Attaches an actor, with all below it, to the node `parent`, and wakes it.
  void hang(ActorState& actor, std::uint32_t parent);
  /// It takes constant time on average, however many stand on one another.
  const Footing& footing_of(std::uint32_t node);
  /// Makes `model`, which may be null, a scope's own.
  void set_model(ScopeState& scope, Actor model) {
    scope.model = model;
    footings.forget(links, scope.anchor.index);
  }
  /// What an actor is attached to; it may be the top.
  ActorState& parent_of(const ActorState& actor) { return at(links.parent(actor.handle.index)); }
  /// Null for a stale handle.
  ActorState* anchor_of(Scope handle) {
    const ScopeState* scope = scopes.find(handle);
    return scope == nullptr ? nullptr : actors.find(scope->anchor);
  }
  /// Null for a handle that is stale, or that names an anchor or the top.
  ActorState* find(Actor handle) {
    ActorState* actor = actors.find(handle);
    return actor != nullptr && !actor->is_anchor() ? actor : nullptr;
  }
  /// Changes how much a live actor may add to a frame. A refusal changes nothing.
  [[nodiscard]] bool change_room(ActorState& actor, const OutputRoom& room) {
    if (!output.claim(room)) {
      return false;
    }
    output.release(std::exchange(actor.room, room));
    return true;
  }
  /// Tells the game of something that happened to `actor` just now.
  void report(Event::Kind kind, const ActorState& actor, std::string_view name,
              float duration = 0) {
    events.report({.kind = kind,
                   .name = name,
                   .actor = actor.handle,
                   .entity = entity_of(actor),
                   .duration = duration});
  }
  /// That of the actor's scope, or else of the nearest scope that it stands on.
  Entity entity_of(const ActorState& actor);
  /// Calls `visit(actor)` on all below `node`, hosts first. It may not change the tree.
  template <class Visit>
  void each_below(std::uint32_t node, Visit visit) {
    for (auto next = links.next(node, node); next != Hierarchy::none;) {
      visit(at(next));
      next = links.next(next, node);
    }
  }
};

/// The model whose sockets a scope's actors use: its own, or that of the scope that it stands on.
/// Null if there is none. It may be dying.
ActorState* model_of(Stage& stage, Scope handle);

/// Whether an actor, or the anchor of a scope, can be given more to do.
Status check_living(Stage& stage, Actor handle);
Status check_living(Stage& stage, Scope handle);

/// The failure of a call that was given a null or stale actor.
inline Status stale_actor() {
  return {ErrorCode::stale_handle, "the actor is null or gone"};
}
/// The failure of a call that was given a null or stale scope.
inline Status stale_scope() {
  return {ErrorCode::stale_handle, "the scope is null or gone"};
}

}  // namespace kiln
