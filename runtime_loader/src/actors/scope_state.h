// What a scope declares, which is all that a server keeps of it, and how it stands.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "actors/performer.h"
#include "kiln/actors.h"
#include "scene/watches.h"

namespace kiln {

using SlotHandle = Handle<struct SlotTag>;

/// One of a scope's slots, which form a list.
struct SlotState {
  std::array<char, Actors::max_slot_name> letters{};
  std::uint8_t length = 0;
  std::uint32_t version = 0;
  Id id;  ///< Its name lives in a pack.
  Actor actor;
  SlotHandle next;

  std::string_view name() const { return {letters.data(), length}; }
};

struct ScopeState {
  Definition definition;  ///< A unit, a scope or an actor; or empty.
  Entity entity;          ///< Null if it stands on another scope, or at `position`.
  Scope owner;
  Scope target;      ///< Never a default: it is the scope itself, another, or null for none.
  Scope source;      ///< Likewise.
  Vector3 position;  ///< Of its static site.
  float scale = 1;
  Extent given;  ///< The radius and volume of its options.
  std::optional<float> duration;
  std::uint64_t first_seed = 0;  ///< As an option, it gives a scope that plays the same.
  SlotHandle first_slot;
  std::uint32_t slot_version = 0;  ///< The latest that it has given out.
  bool transient = false;
  bool owns_entity = false;
  bool observed = false;  ///< `Stage::observer` is told of it, as of all but `play_transient`'s.

  Watch watch;  ///< Null unless it follows its entity.
  Actor anchor;
  Actor model;              ///< Its own. `model_of` also knows of those that it borrows.
  Actor action;             ///< The latest action actor on `model`.
  Extent extent;            ///< What `AutoScale` fits to.
  Transform within_entity;  ///< A unit's `Rotation` and `ScaleVector`, and `scale`.
  Matrix followed;          ///< The entity's global transform when the anchor was last placed.
  std::uint64_t seed = 0;   ///< It moves on with each actor that is created.
  bool on_terrain = false;  ///< It is set on the ground unless it stands on another scope.
  bool spreads = false;     ///< It takes the rest of this frame's steps to reach its entity.
  bool destroyed = false;   ///< It is being removed before its end.
};

}  // namespace kiln
