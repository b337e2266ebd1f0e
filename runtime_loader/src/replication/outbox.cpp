#include "replication/outbox.h"

#include "kiln/replication.h"
#include "memory/failure.h"

namespace kiln::replication {

IdNumber Outbox::number_of(Id id) {
  IdNumber* number = id && ids_.reserve(ids_.size() + 1) ? numbers_.insert(id.hash) : nullptr;
  if (number == nullptr) {
    if (id) {
      records_.refuse();
    }
    return 0;
  }
  if (*number == 0) {
    ids_.push_reserved(id.hash);
    *number = static_cast<IdNumber>(ids_.size());
  }
  return *number;
}

bool Outbox::make_room_for_one_shot(Id id) {
  constexpr std::size_t longest_one_shot = 16;
  number_of(id);
  return records_.settle(records_.size()) && records_.reserve(longest_one_shot);
}

Result<Bytes> Outbox::seal(Catalog& catalog, Writer& scratch) {
  const bool with_content = sequence_ == 0 || catalog.fingerprint() != told_content_;
  if (records_.size() == 0 && !with_content) {
    return Bytes();
  }
  scratch.truncate(0);
  if (Status status = write_preamble(scratch, catalog, with_content); !status) {
    return status;
  }
  replication::seal(message_, sequence_, scratch.written(), records_.written());
  if (!scratch.settle(0) || !message_.settle(0)) {
    return out_of_memory();
  }
  if (ids_.size() > max_ids || message_.size() > ReplicationClient::max_message_size) {
    return failure(ErrorCode::limit_exceeded,
                   "a client can be told of at most %u ids, in messages of at most %zu bytes",
                   max_ids, ReplicationClient::max_message_size);
  }
  records_.truncate(0);
  previous_ = 0;
  told_ids_ = ids_.size();
  told_content_ = catalog.fingerprint();
  ++sequence_;
  return message_.written();
}

Status Outbox::write_preamble(Writer& out, Catalog& catalog, bool with_content) const {
  // Other content has all ids told again, since any may have changed or gone.
  const std::size_t first = with_content ? 0 : told_ids_;
  out.number((ids_.size() - first) * 2 + (with_content ? 1 : 0));
  if (with_content) {
    out.plain(catalog.fingerprint());
  }
  for (std::size_t at = first; at < ids_.size(); ++at) {
    const Result<Definition> definition = catalog.prepare(Id(ids_[at]));
    if (definition.code() == ErrorCode::out_of_memory) {
      return definition.status();
    }
    out.text(definition ? definition->id.name : std::string_view());
    if (definition) {
      out.plain(catalog.fingerprint(definition->id));
    }
  }
  return {};
}

}  // namespace kiln::replication
