// The message that is being written for one client, and the numbers of the ids that it was told.
#pragma once

#include <cstdint>

#include "memory/hash_map.h"
#include "pack/catalog.h"
#include "replication/records.h"

namespace kiln::replication {

class Outbox {
 public:
  /// Once the records are this large, others wait for the next message.
  static constexpr std::size_t full_size = std::size_t{1} << 20U;

  explicit Outbox(Allocator& allocator)
      : records_(allocator), message_(allocator), numbers_(allocator), ids_(allocator) {}

  /// Adds a record whose body `write(Writer&)` writes. A refusal of memory adds nothing.
  template <class Write>
  [[nodiscard]] bool add(Head head, Write write) {
    const std::size_t start = records_.size();
    write_head(records_, head, previous_);
    write(records_);
    if (!records_.settle(start)) {
      return false;
    }
    previous_ = head.index;
    return true;
  }
  [[nodiscard]] bool add(Head head) {
    return add(head, [](Writer& /*out*/) {});
  }
  /// The number of an id, for the record that is being written.
  IdNumber number_of(Id id);
  /// Makes sure that a one-shot of `id` can be added.
  [[nodiscard]] bool make_room_for_one_shot(Id id);

  std::size_t size() const { return records_.size(); }
  bool full() const { return size() >= full_size; }
  /// Makes a message of the records so far, if there is anything to tell. A failure keeps them.
  Result<Bytes> seal(Catalog& catalog, Writer& scratch);

 private:
  Status write_preamble(Writer& out, Catalog& catalog, bool with_content) const;

  Writer records_;
  Writer message_;
  HashMap<IdNumber> numbers_;
  Array<std::uint64_t> ids_;
  std::size_t told_ids_ = 0;
  std::uint64_t told_content_ = 0;
  std::uint64_t sequence_ = 0;
  std::uint32_t previous_ = 0;
};

}  // namespace kiln::replication
