#include "pack/prepared_table.h"

#include <bit>

namespace kiln {

bool PreparedTable::reserve(std::size_t entries) {
  return cells_.resize(std::bit_ceil(2 * entries + 1));
}

std::pair<std::size_t, const Prepared*> PreparedTable::probe(std::uint64_t key) const {
  for (std::size_t next = ((key ^ (key >> 32U)) * 0x9e3779b97f4a7c15) >> 32U;; ++next) {
    const std::size_t at = next & (cells_.size() - 1);
    const Prepared* held = std::atomic_ref(cells_[at]).load(std::memory_order_acquire);
    if (held == nullptr || held->key == key) {
      return {at, held};
    }
  }
}

const Prepared* PreparedTable::find(std::uint64_t key) const {
  const Prepared* held = probe(key).second;
  return held != nullptr && held->batch <= batches_.load(std::memory_order_acquire) ? held
                                                                                    : nullptr;
}

bool PreparedTable::publish(std::span<Owned<Prepared>> batch) {
  const std::lock_guard lock(mutex_);
  if (!all_.reserve(all_.size() + batch.size())) {
    return false;
  }
  const std::uint64_t number = batches_.load(std::memory_order_relaxed) + 1;
  for (Owned<Prepared>& each : batch) {
    if (const auto [at, held] = probe(each->key); held == nullptr) {
      each->batch = number;
      std::atomic_ref(cells_[at]).store(each.get(), std::memory_order_release);
      all_.push_reserved(std::move(each));
    }
  }
  batches_.store(number, std::memory_order_release);
  return true;
}

}  // namespace kiln
