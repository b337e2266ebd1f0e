#include "actors/kinds.h"

#include <algorithm>
#include <array>

#include "actors/stage.h"
#include "memory/failure.h"
#include "pack/builtin_types.h"

namespace kiln {
namespace {

constexpr std::array kinds{&action_kind,    &addition_model_kind, &beam_kind,  &grid_kind,
                           &highlight_kind, &material_kind,       &model_kind, &particle_kind,
                           &rectangle_kind, &sector_kind,         &site_kind,  &sound_kind,
                           &text_kind,      &bare_sound_kind};

Status not_playable(const ActorState& actor) {
  return failure(ErrorCode::wrong_type, "%s is a %s, which cannot be played or stopped",
                 Quoted(actor.definition.id.name).text, actor.definition.type->name);
}

}  // namespace

const ActorKind* find_kind(const Definition& definition) {
  if (definition.type == nullptr) {
    return nullptr;
  }
  const auto* found = std::ranges::find_if(
      kinds, [&](const ActorKind* kind) { return definition.type->is_a(*kind->type); });
  if (found != kinds.end()) {
    return *found;
  }
  // A game's own kind that extends none of ours is a place, and the game gives it its meaning.
  const bool is_own_kind = definition.is<content::GameDataActor>() &&
                           std::ranges::none_of(builtin_types(), [&](const layout::Type* type) {
                             return definition.type->is_a(*type);
                           });
  return is_own_kind ? &site_kind : nullptr;
}

Status Performer::play(Stage& /*stage*/, const ActorState& actor) {
  return not_playable(actor);
}

Status Performer::stop(Stage& /*stage*/, const ActorState& actor, bool /*fade*/) {
  return not_playable(actor);
}

Status Performer::set_speed(Stage& /*stage*/, const ActorState& actor, float /*speed*/) {
  return not_playable(actor);
}

PerformerPool::~PerformerPool() {
  for (const Made& made : all_) {
    made.performer->~Performer();
    all_.allocator().release(made.performer, made.size, alignof(std::max_align_t));
  }
}

Performer* PerformerPool::take(const ActorKind& kind) {
  Allocator& allocator = all_.allocator();
  if (find_shelf(kind) == nullptr && !shelves_.push({&kind, Array<Performer*>(allocator)})) {
    return nullptr;
  }
  Shelf& shelf = *find_shelf(kind);
  if (!shelf.idle.empty()) {
    Performer* performer = shelf.idle.back();
    shelf.idle.pop();
    return performer;
  }
  if (!shelf.idle.reserve(shelf.made + 1) || !all_.reserve(all_.size() + 1)) {
    return nullptr;
  }
  void* block = allocator.allocate(kind.size, alignof(std::max_align_t));
  if (block == nullptr) {
    return nullptr;
  }
  ++shelf.made;
  return all_.push_reserved({kind.construct(block, allocator), kind.size}).performer;
}

void PerformerPool::give_back(const ActorKind& kind, Performer* performer) {
  find_shelf(kind)->idle.push_reserved(performer);
}

PerformerPool::Shelf* PerformerPool::find_shelf(const ActorKind& kind) {
  Shelf* found = std::ranges::find(shelves_, &kind, &Shelf::kind);
  return found == shelves_.end() ? nullptr : found;
}

}  // namespace kiln
