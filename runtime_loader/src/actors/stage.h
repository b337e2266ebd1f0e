// The live actors and scopes of a world.
//
// A scope is held by its *anchor*, an unseen actor. Actors and anchors lie in two trees, both below
// the *top*, which is no actor. In `links` each lies below what it is attached to, which may belong
// to another scope; every pass visits hosts first, so an actor follows its host within the same
// step. In `members` each lies below the anchor of the scope that it ends with.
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

namespace kiln {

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

/// The half of an actor that all kinds share.
struct ActorState {
  Actor handle;
  Scope scope;            ///< Null once it is detached.
  Definition definition;  ///< A unit's body has the model's, and an anchor has none.
  const ActorKind* kind = nullptr;
  Performer* performer = nullptr;
  std::uint64_t seed = 0;
  Attachment attachment;
  Place place;
  std::optional<content::MiniMapIcon> icon;
  OutputRoom room;
  std::uint32_t linger_steps = 0;  ///< The least that it stays once it is killed.
  std::uint32_t steps_left = 0;    ///< Until it is killed; 0 for never.
  Life life = Life::living;
  Role role = Role::called;
  Site site = Site::attach;
  bool transient = false;  ///< It plays through once, and goes when it has finished.
  bool resumed = false;    ///< It began before this world saw it, so a model skips its birth.
  bool ends_when_finished = false;
  bool detaches = false;   ///< It outlives its parent.
  bool fixed = false;      ///< It no longer follows its parent.
  bool moved = false;      ///< In this pass.
  bool posed = false;      ///< Its sockets moved in this pass.
  bool displaced = false;  ///< It was placed anew, and those attached to it have yet to follow.
  bool awake = false;      ///< Passes visit it, and so all above it.
};

struct Stage {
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
  Hierarchy members{allocator};
  Hierarchy awake{allocator};  ///< Below its top: the children of the top that a step must visit.
  Array<Actor> spanning{allocator};  ///< Those that reach between two ends; some may be gone.
  Array<Actor> leaving{allocator};   ///< Those that `sweep` will remove. It has room for all.
  Array<Actor> created{allocator};   ///< Those that `create_actors` would have to take back.
  Output output{allocator, events};

  ScopeObserver* observer = nullptr;

  SoundScene sounds{allocator};
  AnimationCues animation_cues{allocator};

  /// Must succeed once before any other use.
  [[nodiscard]] bool create_top() { return grow_trees(1) && actors.add({.awake = true}); }
  [[nodiscard]] bool grow_trees(std::size_t count) {
    return links.grow_to(count) && members.grow_to(count) && awake.grow_to(count);
  }
  /// The state of a node of `links`.
  ActorState& at(std::uint32_t node) { return *actors.find(actors.handle_at(node)); }
  /// Has the next step visit an actor that `Performer::rests`.
  void wake(const ActorState& actor) {
    for (std::uint32_t node = actor.handle.index; !std::exchange(at(node).awake, true);
         node = links.parent(node)) {
      if (links.parent(node) == top) {
        awake.link(node, top);
      }
    }
  }
  /// Null for a handle that is stale, or that names an anchor or the top.
  ActorState* find(Actor handle) {
    ActorState* actor = actors.find(handle);
    return actor != nullptr && actor->definition.type != nullptr ? actor : nullptr;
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
    events.report({.kind = kind, .name = name, .actor = actor.handle, .duration = duration});
  }
  /// Calls `visit(actor)` on all below `node`, hosts first. It may not change the tree.
  template <class Visit>
  void each_below(std::uint32_t node, Visit visit) {
    for (auto next = links.next(node, node); next != Hierarchy::none;) {
      visit(at(next));
      next = links.next(next, node);
    }
  }
};

/// The living model whose sockets a scope's actors use: its own, or that of the scope that it
/// stands on. Null if there is none.
ActorState* model_of(Stage& stage, Scope handle);

/// The failure of a call that was given a null or stale actor.
inline Status stale_actor() {
  return {ErrorCode::stale_handle, "the actor is null or gone"};
}
/// The failure of a call that was given a null or stale scope.
inline Status stale_scope() {
  return {ErrorCode::stale_handle, "the scope is null or gone"};
}

}  // namespace kiln
