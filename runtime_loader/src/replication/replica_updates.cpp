// How a client's copies change. Each step may be repeated, as it is after a refusal of memory.
#include "actors/slots.h"
#include "memory/failure.h"
#include "replication/replicas.h"

namespace kiln::replication {
namespace {

bool lists_slot(Bytes slots, std::string_view name) {
  for (Reader in(slots); !in.at_end();) {
    if (read_slot(in).name == name) {
      return true;
    }
  }
  return false;
}

}  // namespace

Status Replicas::update(std::uint32_t place, const Record& record) {
  Replica& replica = replicas_[place];
  if ((record.parts & part::transform) != 0) {
    if (Status status = update_transform(replica, record); !status) {
      return status;
    }
  }
  if ((record.parts & part::context) != 0) {
    if (Status status = update_context(place, record.context); !status) {
      return status;
    }
  }
  if (record.head.kind == Kind::open) {
    renew_context(replica);
    referrers_.each(record.head.index,
                    [&](std::uint32_t reference) { renew_context(replicas_[reference / 2]); });
  }
  if ((record.parts & part::slots) != 0) {
    if (Status status = update_slots(replica, record.slots); !status) {
      return status;
    }
  }
  return each_item(record.values, read_value,
                   [&](const Value& value) { return update_value(replica, value); });
}

Status Replicas::update_transform(Replica& replica, const Record& record) {
  const Entity entity = actors_.entity(replica.local);
  const Entity parent = stage_.entities.or_root(
      (record.parts & part::within_owner) != 0 ? actors_.entity(replica.owner) : Entity{});
  if (stage_.entities.parent(entity) != parent) {
    if (Status status = tolerate(entities_.reparent(entity, parent)); !status) {
      return status;
    }
  }
  merge(replica.pose, record.pose, record.parts);
  return tolerate(stage_.entities.set_local(entity, std::bit_cast<Transform>(replica.pose)));
}

Status Replicas::update_context(std::uint32_t place, const Context& context) {
  Replica& replica = replicas_[place];
  const auto index_of = [&](Scope scope) {
    return scope && scope != replica.remote ? scope.index : no_scope;
  };
  if (!referrers_.refer(place * 2, index_of(context.target)) ||
      !referrers_.refer(place * 2 + 1, index_of(context.source))) {
    return out_of_memory();
  }
  replica.context = context;
  renew_context(replica);
  return {};
}

Status Replicas::update_slots(Replica& replica, Bytes slots) {
  // Only those that the server set are cleared, since the game may have set others here.
  for (Reader in(replica.slots); !in.at_end();) {
    if (const std::string_view name = read_slot_name(in); !lists_slot(slots, name)) {
      static_cast<void>(clear_slot(stage_, replica.local, name));
    }
  }
  scratch_.truncate(0);
  for (Reader in(slots); !in.at_end();) {
    scratch_.text(read_slot(in).name);
  }
  if (!scratch_.settle(0) || !assign(replica.slots, scratch_.written())) {
    return out_of_memory();
  }
  return each_item(slots, read_slot, [&](const Slot& slot) {
    const Id id = lexicon_.id(slot.id);
    return tolerate(id ? set_slot(stage_, replica.local, slot.name, id,
                                  {.version = slot.version, .resumed = slot.resumed})
                       : clear_slot(stage_, replica.local, slot.name));
  });
}

Status Replicas::update_value(Replica& replica, const Value& value) {
  if (value.place == replica.ends.size()) {
    const std::size_t start = replica.names.size();
    if (!replica.ends.reserve(value.place + 1) ||
        !replica.names.resize(start + value.name.size())) {
      return out_of_memory();
    }
    std::ranges::copy(value.name, replica.names.begin() + start);
    replica.ends.push_reserved(static_cast<std::uint32_t>(replica.names.size()));
    ++replica.outline.value_count;
  }
  const std::uint32_t start = value.place == 0 ? 0 : replica.ends[value.place - 1];
  const std::string_view name(replica.names.data() + start, replica.ends[value.place] - start);
  const Entity node = actors_.entity(replica.local);
  // A property changes its type by way of nothing, a step that the server may have left out.
  if (const Property present = entities_.property(node, name);
      present && present.type() != value.property.type()) {
    if (Status status = tolerate(entities_.set_property(node, name, Property())); !status) {
      return status;
    }
  }
  return tolerate(entities_.set_property(node, name, value.property));
}

void Replicas::renew_context(const Replica& replica) {
  const ScopeState* scope = stage_.scopes.find(replica.local);
  if (scope == nullptr) {
    return;
  }
  const auto renew = [&](Scope present, Scope remote, Status (Actors::*set)(Scope, Scope)) {
    const Scope wanted = local_scope(remote);
    if (wanted != present && (wanted || actors_.alive(present))) {
      static_cast<void>((actors_.*set)(replica.local, wanted));
    }
  };
  const Scope source = scope->source;
  renew(scope->target, replica.context.target, &Actors::set_target);
  renew(source, replica.context.source, &Actors::set_source);
}

}  // namespace kiln::replication
