#include "replication/rehearsal.h"

#include "actors/kinds.h"
#include "kiln/content/units.h"
#include "memory/failure.h"

namespace kiln::replication {
namespace {

Status senseless(std::uint32_t index, const char* fault) {
  return failure(ErrorCode::damaged, "the message is malformed: scope %u %s", index, fault);
}

Status too_many_scopes(std::uint32_t max_scopes) {
  return failure(ErrorCode::limit_exceeded,
                 "the server shows this client more scopes than its `max_scopes`, which is %u",
                 max_scopes);
}

/// Whether a number stands for what can be played as an actor, for one of `Types`, or for nothing.
template <class... Types>
Status check_id(const Lexicon& lexicon, IdNumber number, const char* use) {
  const Result<Definition> definition = lexicon.prepare(number);
  if (!definition || !definition->id || find_kind(*definition) != nullptr ||
      (definition->is<Types>() || ...)) {
    return definition.status();
  }
  return failure(ErrorCode::wrong_type, "the message has %s %s, but that is a %s",
                 Quoted(definition->id.name).text, use, definition->type->name);
}

}  // namespace

Status Rehearsal::run(Reader in) {
  for (; !touched_.empty(); touched_.pop()) {
    outcomes_.erase(key_of(touched_.back()));
  }
  openings_ = endings_ = one_shots_ = 0;
  for (Record record; !in.at_end();) {
    read_record(in, record);
    if (Status status = in.failed() ? in.status() : check(record); !status) {
      return status;
    }
  }
  return replicas_.count() + openings_ - endings_ > max_scopes_ ? too_many_scopes(max_scopes_)
                                                                : Status();
}

const Outline* Rehearsal::find(std::uint32_t index) const {
  if (const Outcome* outcome = touched_.empty() ? nullptr : outcomes_.find(key_of(index))) {
    return outcome->open ? &outcome->outline : nullptr;
  }
  const Replica* replica = replicas_.find(index);
  return replica == nullptr ? nullptr : &replica->outline;
}

Status Rehearsal::note(std::uint32_t index, const Outcome& outcome) {
  const std::uint64_t key = key_of(index);
  Outcome* noted = outcomes_.find(key);
  if (noted == nullptr && touched_.push(index)) {
    noted = outcomes_.insert(key);
  }
  if (noted == nullptr) {
    return out_of_memory();
  }
  *noted = outcome;
  return {};
}

Status Rehearsal::check(const Record& record) {
  const auto [kind, index] = record.head;
  const Outline* outline = find(index);
  if (kind == Kind::open) {
    return outline == nullptr ? check_opening(record) : senseless(index, "is open already");
  }
  if (outline == nullptr) {
    return senseless(index, "is not open");
  }
  switch (kind) {
    case Kind::update:
      return check_update(record, *outline);
    case Kind::play:
    case Kind::impact:
      return check_one_shot(record);
    case Kind::kill:
      return {};
    default:
      ++endings_;
      return note(index, {.hidden = kind == Kind::hide});
  }
}

Status Rehearsal::check_opening(const Record& record) {
  const Opening& opening = record.opening;
  const std::uint32_t index = record.head.index;
  // Scopes that open and end within a message are moments, of which there are only so many.
  if (++openings_ > std::uint64_t{max_scopes_} + max_one_shots) {
    return too_many_scopes(max_scopes_);
  }
  if (opening.owner != no_scope && find(opening.owner) == nullptr) {
    return senseless(index, "has an owner that is not open");
  }
  if (opening.entity_of != no_scope) {
    const Outline* other = find(opening.entity_of);
    if (other == nullptr || !other->has_entity || !opening.has_entity) {
      return senseless(index, "shares an entity that is not there");
    }
  }
  if (Status status = check_id<content::GameDataUnit, content::GameDataActorScope>(
          lexicon_, opening.id, "spawned");
      !status) {
    return status;
  }
  const Outline outline{0, opening.has_entity, opening.owner != no_scope};
  const Status noted = note(index, {outline, true});
  return noted ? check_update(record, outline) : noted;
}

Status Rehearsal::check_update(const Record& record, Outline outline) {
  const std::uint32_t index = record.head.index;
  if ((record.parts & (part::transform | part::values)) != 0 && !outline.has_entity) {
    return senseless(index, "has no entity to move, or to give values");
  }
  if ((record.parts & part::within_owner) != 0 && !outline.has_owner) {
    return senseless(index, "has no owner to lie within");
  }
  if (Status status = each_item(
          record.slots, read_slot,
          [&](const Slot& slot) { return check_id<>(lexicon_, slot.id, "put in a slot"); });
      !status) {
    return status;
  }
  return each_item(record.values, read_value, [&](const Value& value) {
    if (value.place < outline.value_count) {
      return Status();
    }
    if (value.place > outline.value_count++ || value.name.empty()) {
      return senseless(index, "has a value that was never named");
    }
    return note(index, {outline, true});
  });
}

Status Rehearsal::check_one_shot(const Record& record) {
  if (++one_shots_ > max_one_shots) {
    return failure(ErrorCode::limit_exceeded, "the message has more than %u transients and impacts",
                   max_one_shots);
  }
  if (record.head.kind == Kind::impact) {
    return {};
  }
  return check_id<content::GameDataActorScope>(lexicon_, record.playing.id,
                                               "played as a transient");
}

}  // namespace kiln::replication
