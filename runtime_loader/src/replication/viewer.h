// A server's side of one client: what it sees, what it has been told, and what it is owed.
//
// A change only queues its scope, and is written when the game collects. So many changes cost one
// update, and a client that is never collected costs no more as time passes. What cannot wait is a
// *moment*, such as a transient: its scope is brought up to date first, as it stands just then.
#pragma once

#include <cstdint>
#include <span>

#include "kiln/replication.h"
#include "replication/ledger.h"
#include "replication/outbox.h"

namespace kiln::replication {

class Viewer {
 public:
  explicit Viewer(Ledger& ledger);

  /// Makes room for the scopes whose indices are below `count`.
  [[nodiscard]] bool grow_to(std::size_t count);

  /// Sets what the game wants for one scope, and works out what that means for its dependents.
  void show(std::uint32_t index, bool shown);
  /// Does the latter alone, for when a scope has other needs, or is dying.
  void review(std::uint32_t index);
  /// Keeps hidden a scope that was hidden along with `needed`, which it no longer needs.
  void inherit(std::uint32_t index, std::uint32_t needed);
  bool wants(std::uint32_t index) const { return has(index, wanted); }
  bool sees(std::uint32_t index) const { return has(index, seen); }
  /// Queues those of the scopes that it has been told of.
  void note_changes(std::span<const std::uint32_t> changes);

  /// Writes all that a one-shot of `id` on this scope needs, so that `add_one_shot` cannot fail.
  [[nodiscard]] bool prepare_one_shot(std::uint32_t index, Id id);
  /// A transient, or with the null id an impact.
  void add_one_shot(std::uint32_t index, Id id, std::optional<float> duration);
  /// Writes a scope as it stands, if there is room: it is about to end, or to leave its host.
  void catch_up(std::uint32_t index);
  /// These come after `catch_up`, and need no memory.
  void note_kill(std::uint32_t index);
  void note_close(std::uint32_t index, bool destroyed);

  /// Writes what is queued, and returns the message.
  Result<Bytes> collect(Writer& scratch);
  Backlog backlog() const { return {outbox_.size(), dropped_}; }

 private:
  using Marks = std::uint16_t;
  enum Mark : Marks {
    wanted = 1U << 0U,   ///< The game has not hidden it.
    allowed = 1U << 1U,  ///< Nor any that it needs.
    seen = 1U << 2U,     ///< Nor is it too late for the client to begin with it, or with those.
    known = 1U << 3U,    ///< The client holds it, once it has read what is written.
    stale = 1U << 4U,    ///< It has changed since it was last written.
    queued = 1U << 5U,
    owes_kill = 1U << 6U,
    owes_forget = 1U << 7U,  ///< This and the next two are about a scope that is no longer `known`.
    owes_destroy = 1U << 8U,
    owes_hide = 1U << 9U,
    owes_any = owes_kill | owes_forget | owes_destroy | owes_hide,
  };

  bool has(std::uint32_t index, unsigned marks) const { return (marks_[index] & marks) != 0; }
  void set(std::uint32_t index, unsigned marks) {
    marks_[index] = static_cast<Marks>(marks_[index] | marks);
  }
  void clear(std::uint32_t index, unsigned marks) {
    marks_[index] = static_cast<Marks>(marks_[index] & ~marks);
  }
  void enqueue(std::uint32_t index, unsigned marks = 0) {
    if (!has(index, queued)) {
      queue_.push_reserved(index);
    }
    set(index, marks | queued);
  }
  /// Which of `allowed` and `seen` a scope should have.
  unsigned due_sight(std::uint32_t index) const;
  bool has_room_for_moment() const { return moments_ < max_one_shots && !outbox_.full(); }
  void give_up_unseen();

  // These are in viewer_writing.cpp, and return false when memory is refused.
  [[nodiscard]] bool write_queue();
  [[nodiscard]] bool write_with_needs(std::uint32_t index);
  [[nodiscard]] bool write_changes(std::uint32_t index, Parts parts);
  [[nodiscard]] bool write_whole(std::uint32_t index);
  [[nodiscard]] bool write_end(std::uint32_t index);
  void write_lists(Writer& out, std::uint32_t index, Parts parts, Stamp since);
  Opening opening_of(std::uint32_t index);

  Ledger& ledger_;
  Array<Marks> marks_;
  Array<std::uint32_t> queue_;
  Outbox outbox_;
  Stamp since_;                ///< All up to here is written.
  std::uint32_t moments_ = 0;  ///< In the outbox.
  std::uint64_t dropped_ = 0;
  bool lost_sight_ = false;  ///< Some scope may be `known`, but not `seen`.
};

}  // namespace kiln::replication
