// A client's copies of its server's scopes, and how checked records change them.
#pragma once

#include <cstdint>

#include "actors/stage.h"
#include "kiln/entities.h"
#include "memory/hash_map.h"
#include "replication/lexicon.h"
#include "replication/records.h"
#include "replication/referrers.h"

namespace kiln::replication {

/// What decides whether a record makes sense for a scope.
struct Outline {
  std::uint32_t value_count = 0;
  bool has_entity = false;
  bool has_owner = false;
};

/// The game may end `local` by itself. The replica then stays, and its records do nothing.
struct Replica {
  Scope remote;  ///< Null if it is spare.
  Scope local;
  Scope owner;  ///< Local.
  Context context;
  Pose pose = identity_pose;
  Outline outline;
  Array<std::byte> slots;     ///< The names of those that the server has set, each as a text.
  Array<char> names;          ///< Of its values, end to end.
  Array<std::uint32_t> ends;  ///< Of each of those names.
};

class Replicas {
 public:
  Replicas(Stage& stage, Actors actors, Entities entities, const Lexicon& lexicon);
  Replicas(const Replicas&) = delete;
  Replicas& operator=(const Replicas&) = delete;
  /// Destroys their scopes.
  ~Replicas();

  /// Carries out a record that was checked. After `out_of_memory`, it may be carried out again.
  /// `about_to_hide` says that the message goes on to hide the record's scope.
  Status apply(const Record& record, bool about_to_hide);

  /// Null if it holds no scope of that index.
  const Replica* find(std::uint32_t index) const {
    const std::uint32_t* place = places_.find(key_of(index));
    return place == nullptr ? nullptr : &replicas_[*place];
  }
  Scope local_scope(Scope remote) const;
  Scope remote_scope(Scope local) const;
  std::uint32_t count() const { return static_cast<std::uint32_t>(places_.size()); }

 private:
  Status open(const Record& record);
  [[nodiscard]] bool make_room();
  Result<Scope> spawn(const Record& record);
  Status play(const Replica& replica, const Playing& playing, bool about_to_hide);
  void end(std::uint32_t place, Kind kind);
  void hold_on_to_actors(Scope local);
  void hand_over_entity(Scope local);
  /// Passes on a refusal of memory. Any other failure is this world's own doing, and only warned
  /// of.
  Status tolerate(const Status& status);

  // These are in replica_updates.cpp.
  Status update(std::uint32_t place, const Record& record);
  Status update_transform(Replica& replica, const Record& record);
  Status update_context(std::uint32_t place, const Context& context);
  Status update_slots(Replica& replica, Bytes slots);
  Status update_value(Replica& replica, const Value& value);
  void renew_context(const Replica& replica);

  Stage& stage_;
  Actors actors_;
  Entities entities_;
  const Lexicon& lexicon_;
  Array<Replica> replicas_;  ///< A spare one keeps its memory for the next.
  Array<std::uint32_t> spare_;
  Array<std::uint32_t> by_local_;  ///< The place of each local scope's replica, if it has one.
  HashMap<std::uint32_t> places_;
  Referrers referrers_;  ///< A replica's target is reference `2 * place`, and its source the next.
  Writer scratch_;
};

}  // namespace kiln::replication
