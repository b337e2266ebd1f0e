// A scope's slots: named, versioned places for one lasting actor each.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "actors/stage.h"

namespace kiln {

struct SlotChange {
  SameId same = SameId::keeps_playing;
  std::optional<std::uint32_t> version;  ///< The server's. The actor restarts if it differs.
  bool resumed = false;                  ///< As `ActorState::resumed`.
};

/// `Actors::set_slot`.
Status set_slot(Stage& stage, Scope handle, std::string_view name, Id id,
                const SlotChange& change = {});
/// `Actors::clear_slot`.
Status clear_slot(Stage& stage, Scope handle, std::string_view name);

/// Forgets the slots of a scope that is closing.
void drop_slots(Stage& stage, ScopeState& scope);
/// Renews the ids of a scope's slots, and forgets those that name no actor any more.
void rebind_slots(Stage& stage, Scope handle);

}  // namespace kiln
