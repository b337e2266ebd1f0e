// A scope's anchor is the unseen actor that holds it. It stands on the anchor of another scope, or
// follows an entity, or stays where it was put.
#pragma once

#include "actors/stage.h"

namespace kiln {

extern const ActorKind anchor_kind;

/// Works out what a scope's definition and its base say of it. Returns its anchor.
ActorState& describe_scope(Stage& stage, ScopeState& scope, const Definition& definition);
/// Has a scope stand on the anchor `base`; for the top, follow its entity or stay where it is.
void stand_on(Stage& stage, ScopeState& scope, std::uint32_t base);
/// The place of a scope's static site.
Place static_site(Stage& stage, const ScopeState& scope);

/// Wakes the scopes whose entity has moved, and kills those whose entity has left the tree. With
/// `spread`, a move is spread over the steps of the frame that begins, and so is what is emitted.
void notice_entities(Stage& stage, bool spread = false);
/// Notices entities, and brings each anchor to its own: `share` of the way if it is spreading.
void follow_entities(Stage& stage, float share);
/// Brings one scope to its entity now, so that a new actor begins where the game has just put it.
void settle_scope(Stage& stage, Scope handle);

/// Has a scope follow its entity. False when memory is refused.
[[nodiscard]] bool watch_entity(Stage& stage, Scope handle);
/// `Actors::scope_of`.
Scope scope_of(const Stage& stage, Entity entity, Scope after = {});

}  // namespace kiln
