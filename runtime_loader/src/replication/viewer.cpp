// What one client sees, and when it is told. How it is told is in viewer_writing.cpp.
#include "replication/viewer.h"

#include "memory/failure.h"

namespace kiln::replication {

Viewer::Viewer(Ledger& ledger)
    : ledger_(ledger),
      marks_(ledger.stage().allocator),
      queue_(ledger.stage().allocator),
      outbox_(ledger.stage().allocator),
      since_(ledger.advance()) {}

bool Viewer::grow_to(std::size_t count) {
  return count <= marks_.size() || (queue_.reserve(count) && marks_.resize(count));
}

void Viewer::show(std::uint32_t index, bool shown) {
  shown ? set(index, wanted) : clear(index, wanted);
  review(index);
}

void Viewer::review(std::uint32_t index) {
  // All that follows from one scope goes the same way, so each is pushed once for each mark.
  Array<std::uint32_t>& changed = ledger_.stack();
  const auto reconsider = [&](std::uint32_t scope) {
    if (const unsigned due = due_sight(scope); due != (marks_[scope] & (allowed | seen))) {
      clear(scope, allowed | seen);
      enqueue(scope, due);
      lost_sight_ = lost_sight_ || !sees(scope);
      changed.push_reserved(scope);
    }
  };
  reconsider(index);
  while (!changed.empty()) {
    const std::uint32_t needed = changed.back();
    changed.pop();
    ledger_.each_dependent(needed, reconsider);
  }
}

void Viewer::inherit(std::uint32_t index, std::uint32_t needed) {
  show(index, wants(index) && has(needed, allowed));
}

unsigned Viewer::due_sight(std::uint32_t index) const {
  const Entry& entry = ledger_[index];
  const bool too_late = entry.dying || (entry.transient && entry.opened <= since_);
  unsigned due = wants(index) ? allowed | seen : 0;
  if (too_late && !has(index, known)) {
    due &= allowed;
  }
  for (const std::uint32_t needed : {ledger_.owner(index), ledger_.host(index)}) {
    if (needed != no_scope) {
      due &= marks_[needed];
    }
  }
  return due;
}

void Viewer::note_changes(std::span<const std::uint32_t> changes) {
  for (const std::uint32_t index : changes) {
    if (has(index, known)) {
      enqueue(index, stale);
    }
  }
}

bool Viewer::prepare_one_shot(std::uint32_t index, Id id) {
  if (!sees(index) || !has_room_for_moment()) {
    return true;
  }
  const Context context = ledger_[index].context;
  for (const Scope scope : {context.source, context.target, ledger_[index].scope}) {
    if (ledger_.holds(scope) && sees(scope.index) && !write_with_needs(scope.index)) {
      return false;
    }
  }
  return outbox_.make_room_for_one_shot(id);
}

void Viewer::add_one_shot(std::uint32_t index, Id id, std::optional<float> duration) {
  if (!sees(index)) {
    return;
  }
  const auto write = [&](Writer& out) {
    if (id) {
      write_playing(out, {outbox_.number_of(id), duration});
    }
  };
  if (has_room_for_moment() && outbox_.add({id ? Kind::play : Kind::impact, index}, write)) {
    ++moments_;
  } else {
    ++dropped_;
  }
}

void Viewer::catch_up(std::uint32_t index) {
  if (!sees(index)) {
    return;
  }
  if (has(index, known)) {
    // Without room, it ends where the client last saw it.
    static_cast<void>(write_with_needs(index));
  } else if (has_room_for_moment() && write_with_needs(index) && has(index, known)) {
    ++moments_;
  }
}

void Viewer::note_kill(std::uint32_t index) {
  if (has(index, known)) {
    enqueue(index, owes_kill);
  }
  review(index);
}

void Viewer::note_close(std::uint32_t index, bool destroyed) {
  if (has(index, known)) {
    enqueue(index, !sees(index) ? owes_hide : destroyed ? owes_destroy : owes_forget);
  } else if (sees(index) && !destroyed) {
    ++dropped_;
  }
  clear(index, wanted | allowed | seen | known | stale);
}

void Viewer::give_up_unseen() {
  // All at once, since a client loses a scope's dependents along with it.
  for (const std::uint32_t index : queue_) {
    if (has(index, known) && !sees(index)) {
      clear(index, known | stale);
      set(index, owes_hide);
    }
  }
}

Result<Bytes> Viewer::collect(Writer& scratch) {
  if (std::exchange(lost_sight_, false)) {
    give_up_unseen();
  }
  if (!write_queue()) {
    return out_of_memory();
  }
  if (queue_.empty()) {
    since_ = ledger_.advance();
  }
  Result<Bytes> message = outbox_.seal(ledger_.stage().catalog, scratch);
  if (message) {
    moments_ = 0;
  }
  return message;
}

}  // namespace kiln::replication
