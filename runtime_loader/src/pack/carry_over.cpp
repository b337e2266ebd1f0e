// The part of the preparer that takes definitions from one edition to the next.

#include <algorithm>

#include "memory/failure.h"
#include "pack/preparer.h"

namespace kiln {
namespace {

/// A link, seen from its target.
struct Use {
  std::uint64_t target = 0;
  Prepared* user = nullptr;
};

}  // namespace

/// Follows links backwards: what reaches an edit is `linked`, and what reaches a loss is lost.
Status Preparer::spread_changes() {
  Array<const Prepared*> changed(catalog_.allocator());
  // Each is listed at most twice: once it has changed, and once it is gone.
  if (!changed.reserve(2 * queue_.size())) {
    return out_of_memory();
  }
  for (const Owned<Prepared>& each : queue_) {
    if (each->change != Change::none) {
      changed.push_reserved(each.get());
    }
  }
  if (changed.empty()) {
    return {};
  }
  Array<Use> uses(catalog_.allocator());
  for (const Owned<Prepared>& each : queue_) {
    for (const FoundLink& link : each->links) {
      if (!uses.push({link.target.hash, each.get()})) {
        return out_of_memory();
      }
    }
  }
  std::ranges::sort(uses, {}, &Use::target);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
  for (std::size_t next = 0; next < changed.size(); ++next) {
    const Change passed = changed[next]->change == Change::gone ? Change::gone : Change::linked;
    for (const Use use : std::ranges::equal_range(uses, changed[next]->key, {}, &Use::target)) {
      if (use.user->change < passed) {
        use.user->change = passed;
        changed.push_reserved(use.user);
      }
    }
  }
  return {};
}

Status Preparer::carry_over(const PreparedTable& before, bool may_lose) {
  before_ = &before;
  for (const Owned<Prepared>& old : before.all()) {
    if (old->definition.type != nullptr && edition_->order.locate(old->key).is_definition() &&
        !enqueue(old->key)) {
      return out_of_memory();
    }
  }
  Status status = verify_queue(may_lose);
  if (status) {
    status = spread_changes();
  }
  if (!status) {
    return status;
  }
  const auto is_lost = [](const Owned<Prepared>& each) { return each->change == Change::gone; };
  queue_.truncate(std::remove_if(queue_.begin(), queue_.end(), is_lost) - queue_.begin());
  return edition_->prepared.publish(queue_) ? Status() : out_of_memory();
}

}  // namespace kiln
