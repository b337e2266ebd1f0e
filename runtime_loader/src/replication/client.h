// What `ReplicationClient` is made of. A message is unsealed, rehearsed, and only then carried out.
#pragma once

#include <cstdint>
#include <optional>

#include "kiln/replication.h"
#include "replication/lexicon.h"
#include "replication/rehearsal.h"
#include "replication/replicas.h"

namespace kiln::replication {

class Client {
 public:
  Client(Stage& stage, Actors actors, Entities entities, const ReplicationClientOptions& options);

  /// `ReplicationClient::receive`.
  Status receive(Bytes message);
  const Replicas& replicas() const { return replicas_; }
  Allocator& allocator() const { return allocator_; }

 private:
  /// How far a message that was accepted has been carried out.
  struct Progress {
    std::uint64_t hash = 0;      ///< Of the message, once it has had to stop.
    std::size_t offset = 0;      ///< Of the next record.
    std::uint32_t previous = 0;  ///< The index of the record before that.
  };

  Status accept(const Envelope& envelope);
  Status carry_out(Bytes bytes);

  Allocator& allocator_;
  Lexicon lexicon_;
  Replicas replicas_;
  Rehearsal rehearsal_;
  std::uint64_t sequence_ = 0;
  std::optional<Progress> progress_;
};

}  // namespace kiln::replication
