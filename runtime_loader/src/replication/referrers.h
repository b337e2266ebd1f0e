// Who has a scope as its target or source, so that one that comes into sight finds them without a
// search. The client need not hold the scope that is referred to.
#pragma once

#include <cstdint>

#include "memory/hash_map.h"
#include "replication/records.h"

namespace kiln::replication {

/// Each *reference*, numbered by the caller, is to one scope's index or to `no_scope`.
class Referrers {
 public:
  explicit Referrers(Allocator& allocator) : links_(allocator), firsts_(allocator) {}

  /// Makes room for the references below `count`.
  [[nodiscard]] bool grow_to(std::size_t count) {
    return count <= links_.size() || links_.resize(count);
  }
  /// After a refusal of memory, it refers to nothing.
  [[nodiscard]] bool refer(std::uint32_t reference, std::uint32_t index);
  void drop(std::uint32_t reference);

  /// Calls `visit(reference)` on each that is to `index`. It may not change them.
  template <class Visit>
  void each(std::uint32_t index, Visit visit) const {
    const std::uint32_t* first = firsts_.find(key_of(index));
    for (std::uint32_t at = first != nullptr ? *first : none; at != none; at = links_[at].next) {
      visit(at);
    }
  }

 private:
  static constexpr std::uint32_t none = UINT32_MAX;

  struct Links {
    std::uint32_t index = no_scope;
    std::uint32_t previous = none;
    std::uint32_t next = none;
  };

  Array<Links> links_;
  HashMap<std::uint32_t> firsts_;
};

}  // namespace kiln::replication
