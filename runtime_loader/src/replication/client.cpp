#include "replication/client.h"

#include <cinttypes>

#include "math/float_mode.h"
#include "memory/failure.h"
#include "pack/hash.h"

namespace kiln::replication {

Client::Client(Stage& stage, Actors actors, Entities entities,
               const ReplicationClientOptions& options)
    : allocator_(stage.allocator),
      lexicon_(stage.allocator, stage.catalog, options.partial_content),
      replicas_(stage, actors, entities, lexicon_),
      rehearsal_(stage.allocator, replicas_, lexicon_, options.max_scopes) {}

Status Client::receive(Bytes message) {
  if (message.empty()) {
    return {};
  }
  const Result<Envelope> envelope = unseal(message);
  if (!envelope) {
    return envelope.status();
  }
  if (envelope->sequence != sequence_) {
    return failure(ErrorCode::invalid_state,
                   "this is message %" PRIu64 ", but the client needs message %" PRIu64
                   ": each must arrive once, and in order",
                   envelope->sequence, sequence_);
  }
  // What is left of a message is not checked again, so no other may take its place.
  if (progress_ && progress_->hash != hash_bytes(message)) {
    return {ErrorCode::invalid_state, "the message that ran out of memory must be given again"};
  }
  const FloatMode mode;
  if (!progress_) {
    if (Status status = accept(*envelope); !status) {
      return status;
    }
  }
  if (Status status = carry_out(envelope->bytes); !status) {
    progress_->hash = hash_bytes(message);
    return status;
  }
  progress_.reset();
  ++sequence_;
  return {};
}

Status Client::accept(const Envelope& envelope) {
  Reader in(envelope.bytes, envelope.body);
  if (Status status = lexicon_.read_preamble(in, sequence_ == 0); !status) {
    return status;
  }
  if (Status status = rehearsal_.run(in); !status) {
    return status;
  }
  lexicon_.keep();
  progress_ = {.offset = in.offset()};
  return {};
}

Status Client::carry_out(Bytes bytes) {
  Record record{.head = {.index = progress_->previous}};
  for (Reader in(bytes, progress_->offset); !in.at_end();) {
    read_record(in, record);
    const bool about_to_hide =
        record.head.kind == Kind::play && rehearsal_.hides(record.head.index);
    if (Status status = replicas_.apply(record, about_to_hide); !status) {
      return status;
    }
    progress_->offset = in.offset();
    progress_->previous = record.head.index;
  }
  return {};
}

}  // namespace kiln::replication
