// How a client's copies begin and end. How they change is in replica_updates.cpp.
#include "replication/replicas.h"

#include "actors/creation.h"
#include "actors/removal.h"
#include "memory/failure.h"

namespace kiln::replication {
namespace {

/// A target or a source that is out of sight. The null handle would ask for a default.
constexpr Scope absent{UINT32_MAX, 1};

}  // namespace

Replicas::Replicas(Stage& stage, Actors actors, Entities entities, const Lexicon& lexicon)
    : stage_(stage),
      actors_(actors),
      entities_(entities),
      lexicon_(lexicon),
      replicas_(stage.allocator),
      spare_(stage.allocator),
      by_local_(stage.allocator),
      places_(stage.allocator),
      referrers_(stage.allocator),
      scratch_(stage.allocator) {}

Replicas::~Replicas() {
  for (const Replica& replica : replicas_) {
    hold_on_to_actors(replica.local);
    static_cast<void>(actors_.destroy(replica.local));
  }
}

Status Replicas::apply(const Record& record, bool about_to_hide) {
  // An opening that ran out of memory may have got as far as its update.
  if (record.head.kind == Kind::open && find(record.head.index) == nullptr) {
    if (Status status = open(record); !status) {
      return status;
    }
  }
  const std::uint32_t place = *places_.find(key_of(record.head.index));
  switch (record.head.kind) {
    case Kind::open:
    case Kind::update:
      return update(place, record);
    case Kind::play:
      return play(replicas_[place], record.playing, about_to_hide);
    case Kind::impact:
      return tolerate(actors_.impact(replicas_[place].local));
    default:
      end(place, record.head.kind);
      return {};
  }
}

Scope Replicas::local_scope(Scope remote) const {
  const Replica* replica = find(remote.index);
  return replica != nullptr && replica->remote == remote && actors_.alive(replica->local)
             ? replica->local
             : Scope{};
}

Scope Replicas::remote_scope(Scope local) const {
  if (!actors_.alive(local) || local.index >= by_local_.size()) {
    return {};
  }
  const Replica& replica = replicas_[by_local_[local.index]];
  return replica.local == local ? replica.remote : Scope{};
}

Status Replicas::open(const Record& record) {
  const std::uint64_t key = key_of(record.head.index);
  if (!make_room() || places_.insert(key) == nullptr) {
    return out_of_memory();
  }
  const std::uint32_t place = *places_.find(key) = spare_.back();
  const Result<Scope> local = spawn(record);
  if (Status status = tolerate(local.status()); !status) {
    places_.erase(key);
    return status;
  }
  spare_.pop();
  const Opening& opening = record.opening;
  Replica& replica = replicas_[place];
  replica.remote = {record.head.index, opening.generation};
  replica.local = local.value_or({});
  replica.owner = opening.owner == no_scope ? Scope{} : find(opening.owner)->local;
  replica.context = {replica.remote, replica.remote};
  replica.pose = identity_pose;
  replica.outline = {0, opening.has_entity, opening.owner != no_scope};
  if (local) {
    by_local_[local->index] = place;
  }
  return {};
}

bool Replicas::make_room() {
  Allocator& allocator = stage_.allocator;
  if (spare_.empty()) {
    const std::size_t count = replicas_.size() + 1;
    if (!spare_.reserve(count) || !referrers_.grow_to(count * 2) ||
        !replicas_.push({.slots = Array<std::byte>(allocator),
                         .names = Array<char>(allocator),
                         .ends = Array<std::uint32_t>(allocator)})) {
      return false;
    }
    spare_.push_reserved(static_cast<std::uint32_t>(count - 1));
  }
  return by_local_.resize(std::size_t{stage_.scopes.slot_count()} + 1);
}

Result<Scope> Replicas::spawn(const Record& record) {
  const Opening& opening = record.opening;
  const Scope remote{record.head.index, opening.generation};
  const auto member = [&](Scope Context::*which) {
    if ((record.parts & part::context) == 0 || record.context.*which == remote) {
      return Scope{};
    }
    const Scope local = local_scope(record.context.*which);
    return local ? local : absent;
  };
  SpawnOptions options{.transient = opening.transient,
                       .radius = opening.radius,
                       .volume = opening.volume,
                       .seed = opening.seed,
                       .owner = opening.owner == no_scope ? Scope{} : find(opening.owner)->local,
                       .target = member(&Context::target),
                       .source = member(&Context::source),
                       .position = opening.position,
                       .scale = opening.scale.value_or(1),
                       .duration = opening.duration};
  if (opening.owner != no_scope && !actors_.alive(options.owner)) {
    return stale_scope();
  }
  const Id id = lexicon_.id(opening.id);
  const bool makes_entity = opening.has_entity && opening.entity_of == no_scope;
  if (makes_entity) {
    const Result<Entity> entity = entities_.create(
        opening.name.value_or(usual_name(stage_.catalog.find(id).id)),
        std::bit_cast<Transform>(record.pose),
        (record.parts & part::within_owner) != 0 ? actors_.entity(options.owner) : Entity{});
    if (!entity) {
      return entity.status();
    }
    options.entity = *entity;
  } else if (opening.has_entity) {
    options.entity = actors_.entity(find(opening.entity_of)->local);
    if (!options.entity) {
      return stale_scope();
    }
  }
  Result<Scope> scope = spawn_scope(stage_, id, options, opening.resumed);
  if (makes_entity && scope) {
    stage_.scopes.find(*scope)->owns_entity = true;
  } else if (makes_entity) {
    stage_.entities.discard(options.entity);
  }
  return scope;
}

Status Replicas::play(const Replica& replica, const Playing& playing, bool about_to_hide) {
  const Id id = lexicon_.id(playing.id);
  if (!id || !actors_.alive(replica.local)) {
    return {};
  }
  if (!about_to_hide) {
    return tolerate(actors_.play_transient(replica.local, id, playing.duration).status());
  }
  // On the scope it would go before a frame had shown it, so it plays where that stands.
  const ScopeContext context = *actors_.context(replica.local);
  const Matrix* place = stage_.entities.global(actors_.entity(replica.local));
  const Result<Scope> played =
      spawn_scope(stage_, id,
                  {.transient = true,
                   .radius = context.radius,
                   .volume = context.volume,
                   .source = context.source == replica.local ? Scope{} : context.source,
                   .position = place != nullptr ? place->origin : context.position,
                   .scale = context.scale,
                   .duration = playing.duration});
  if (played) {
    // The server can no longer end it, so it gets the time that a killing blow does.
    hold_on_to_actors(*played);
    if (!playing.duration) {
      stage_.anchor_of(*played)->steps_left = grace_steps;
    }
  }
  return tolerate(played.status());
}

void Replicas::end(std::uint32_t place, Kind kind) {
  Replica& replica = replicas_[place];
  if (const ScopeState* scope = stage_.scopes.find(replica.local)) {
    const bool plays_on = kind == Kind::forget && scope->transient;
    hand_over_entity(replica.local);
    if (kind == Kind::hide) {
      hold_on_to_actors(replica.local);
    }
    if (kind == Kind::destroy || kind == Kind::hide) {
      static_cast<void>(actors_.destroy(replica.local));
    } else if (!plays_on) {
      static_cast<void>(actors_.kill(replica.local));
    }
  }
  if (kind != Kind::kill) {
    places_.erase(key_of(replica.remote.index));
    replica.remote = replica.local = {};
    referrers_.drop(place * 2);
    referrers_.drop(place * 2 + 1);
    replica.slots.clear();
    replica.names.clear();
    replica.ends.clear();
    spare_.push_reserved(place);
  }
}

/// A copy that goes out of sight has not ended, and may be rebuilt. So none of its actors detaches,
/// nor any that another copy has attached to it.
void Replicas::hold_on_to_actors(Scope local) {
  const ActorState* anchor = stage_.anchor_of(local);
  if (anchor == nullptr) {
    return;
  }
  const std::uint32_t top = anchor->handle.index;
  for (auto node = top; node != Hierarchy::none; node = stage_.members.next(node, top)) {
    ActorState& member = stage_.at(node);
    member.detaches = false;
    if (!member.is_anchor() && stage_.parent_of(member).is_anchor()) {
      stage_.each_below(node, [&](ActorState& attached) {
        attached.detaches = attached.detaches && !remote_scope(attached.scope);
      });
    }
  }
}

/// The server's entity may outlast the scope with which it came, if another follows it too. It
/// passes from older scopes to newer ones, so none is considered twice.
void Replicas::hand_over_entity(Scope local) {
  ScopeState& scope = *stage_.scopes.find(local);
  for (Scope other = actors_.scope_of(scope.entity, local); other && scope.owns_entity;
       other = actors_.scope_of(scope.entity, other)) {
    ScopeState& heir = *stage_.scopes.find(other);
    if (remote_scope(other) && heir.owner != local && !heir.transient &&
        !actors_.context(other)->killed) {
      heir.owns_entity = std::exchange(scope.owns_entity, false);
    }
  }
}

Status Replicas::tolerate(const Status& status) {
  if (status || status.code() == ErrorCode::out_of_memory) {
    return status;
  }
  // A scope that this world has ended already is no surprise.
  if (status.code() != ErrorCode::stale_handle && status.code() != ErrorCode::invalid_state) {
    stage_.events.add({.kind = Event::Kind::warning, .name = status.message()});
  }
  return {};
}

}  // namespace kiln::replication
