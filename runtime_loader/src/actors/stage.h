// The live actors and scopes of a world.
//
// Actors lie in one tree, each below its host. A scope is the subtree of its *anchor*, an unseen
// actor that follows the scope's entity. Anchors and detached actors hang from the *top*, which
// is no actor. Every pass visits hosts first, so an actor follows its host within the same step.
#pragma once

#include <cstdint>
#include <optional>

#include "actors/animation_cues.h"
#include "actors/kinds.h"
#include "actors/output.h"
#include "actors/placement.h"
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

/// Where an actor is in its life. It only moves forward.
enum class Life : std::uint8_t {
  living,
  dying,    ///< It was killed, and plays its end.
  leaving,  ///< It is in `Stage::leaving`.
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
  Life life = Life::living;
  bool transient = false;  ///< It plays through once, and goes when it has finished.
  bool ends_when_finished = false;
  bool detaches = false;  ///< It outlives its parent.
  bool fixed = false;     ///< It no longer follows its parent.
  bool moved = false;     ///< In this pass.
  bool posed = false;     ///< Its sockets moved in this pass.
};

struct ScopeState {
  Entity entity;
  Actor anchor;
  Actor model;
  List<Link<content::GameDataActor>> impact_actors;
  Extent extent;
  Transform within_entity;  ///< A unit's `Rotation` and `ScaleVector`.
  Matrix followed;          ///< The entity's global transform when the anchor was last placed.
  std::uint64_t seed = 0;   ///< It moves on with each actor that is created.
  bool transient = false;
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
  Hierarchy links{allocator};
  Array<Actor> leaving{allocator};  ///< Those that `sweep` will remove. It has room for all.
  Array<Actor> created{allocator};  ///< Those that `create_actors` would have to take back.
  Output output{allocator, events};

  SoundScene sounds{allocator};
  AnimationCues animation_cues{allocator};

  /// Must succeed once before any other use.
  [[nodiscard]] bool create_top() { return links.grow_to(1) && actors.add({}); }
  /// The state of a node of `links`.
  ActorState& at(std::uint32_t node) { return *actors.find(actors.handle_at(node)); }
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

/// The failure of a call that was given a null or stale actor.
inline Status stale_actor() {
  return {ErrorCode::stale_handle, "the actor is null or gone"};
}
/// The failure of a call that was given a null or stale scope.
inline Status stale_scope() {
  return {ErrorCode::stale_handle, "the scope is null or gone"};
}

}  // namespace kiln
