#include "replication/referrers.h"

namespace kiln::replication {

bool Referrers::refer(std::uint32_t reference, std::uint32_t index) {
  drop(reference);
  if (index == no_scope) {
    return true;
  }
  const bool has_others = firsts_.find(key_of(index)) != nullptr;
  std::uint32_t* first = firsts_.insert(key_of(index));
  if (first == nullptr) {
    return false;
  }
  links_[reference] = {index, none, has_others ? *first : none};
  if (has_others) {
    links_[*first].previous = reference;
  }
  *first = reference;
  return true;
}

void Referrers::drop(std::uint32_t reference) {
  const auto [index, previous, next] = std::exchange(links_[reference], {});
  if (next != none) {
    links_[next].previous = previous;
  }
  if (previous != none) {
    links_[previous].next = next;
  } else if (next != none) {
    *firsts_.find(key_of(index)) = next;
  } else {
    firsts_.erase(key_of(index));
  }
}

}  // namespace kiln::replication
