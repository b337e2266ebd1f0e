// Goes through a message's records as if it carried them out, but changes no scope, to find
// whatever would not make sense.
#pragma once

#include <cstdint>

#include "replication/replicas.h"

namespace kiln::replication {

class Rehearsal {
 public:
  Rehearsal(Allocator& allocator, const Replicas& replicas, const Lexicon& lexicon,
            std::uint32_t max_scopes)
      : replicas_(replicas),
        lexicon_(lexicon),
        max_scopes_(max_scopes),
        outcomes_(allocator),
        touched_(allocator) {}

  /// Checks all the records that `in` has left.
  Status run(Reader in);
  /// Whether the message that was last checked ends by hiding the scope of that index.
  bool hides(std::uint32_t index) const {
    const Outcome* outcome = outcomes_.find(key_of(index));
    return outcome != nullptr && outcome->hidden;
  }

 private:
  /// How an index stands after the records so far.
  struct Outcome {
    Outline outline;
    bool open = false;
    bool hidden = false;
  };

  /// Null if no scope of that index is open.
  const Outline* find(std::uint32_t index) const;
  Status note(std::uint32_t index, const Outcome& outcome);
  Status check(const Record& record);
  Status check_opening(const Record& record);
  Status check_update(const Record& record, Outline outline);
  Status check_one_shot(const Record& record);

  const Replicas& replicas_;
  const Lexicon& lexicon_;
  std::uint32_t max_scopes_;
  HashMap<Outcome> outcomes_;  ///< Only of those that differ from their replicas.
  Array<std::uint32_t> touched_;
  std::uint64_t openings_ = 0;
  std::uint64_t endings_ = 0;
  std::uint32_t one_shots_ = 0;
};

}  // namespace kiln::replication
