// A map from non-zero 64-bit keys, such as id hashes, slot numbers or addresses, to values.
//
// What is made together tends to be used together, and to have keys that are close. So close keys
// get close buckets, and cells are handed out in order: a walk over many objects then reads the map
// in runs, where a hash that scatters would miss the cache at each. Such runs would pile up under
// open addressing, which is why each bucket has a chain.
#pragma once

#include <cstdint>
#include <utility>

#include "memory/array.h"

namespace kiln {

/// An insertion may move any value.
template <class T>
class HashMap {
 public:
  explicit HashMap(Allocator& allocator) : buckets_(allocator), cells_(allocator) {}

  const T* find(std::uint64_t key) const {
    std::uint32_t at = size_ == 0 ? none : buckets_[bucket_of(key)];
    while (at != none && cells_[at].key != key) {
      at = cells_[at].next;
    }
    return at == none ? nullptr : &cells_[at].value;
  }
  T* find(std::uint64_t key) { return const_cast<T*>(std::as_const(*this).find(key)); }

  /// The value for `key`, value-initialised if it is new. Null when memory is refused.
  [[nodiscard]] T* insert(std::uint64_t key) {
    assert(key != 0);
    if (T* known = find(key)) {
      return known;
    }
    if (!reserve(size_ + 1)) {
      return nullptr;
    }
    if (first_free_ == none) {
      first_free_ = static_cast<std::uint32_t>(cells_.size());
      cells_.push_reserved({});
    }
    const std::uint32_t at = std::exchange(first_free_, cells_[first_free_].next);
    cells_[at].key = key;
    chain(at);
    ++size_;
    return &cells_[at].value;
  }

  void erase(std::uint64_t key) {
    if (size_ == 0 || key == 0) {
      return;
    }
    std::uint32_t* link = &buckets_[bucket_of(key)];
    while (*link != none && cells_[*link].key != key) {
      link = &cells_[*link].next;
    }
    if (const std::uint32_t at = *link; at != none) {
      *link = cells_[at].next;
      cells_[at] = Cell{};
      cells_[at].next = std::exchange(first_free_, at);
      --size_;
    }
  }

  /// Makes room for `count` keys in all. False when memory is refused.
  [[nodiscard]] bool reserve(std::size_t count) {
    return count * buckets_per_key <= buckets_.size() || grow(count);
  }
  void clear() {
    std::ranges::fill(buckets_, none);
    cells_.clear();
    first_free_ = none;
    size_ = 0;
  }
  std::size_t size() const { return size_; }

 private:
  static constexpr std::uint32_t none = UINT32_MAX;
  static constexpr std::size_t buckets_per_key = 2;

  struct Cell {
    std::uint64_t key = 0;      ///< Zero while it is free.
    std::uint32_t next = none;  ///< In its bucket, or among the free.
    T value{};
  };

  /// Keys are scattered by blocks of 4,096, and keep their distances within one.
  std::uint32_t bucket_of(std::uint64_t key) const {
    const std::uint64_t block = key >> 12U;
    const std::uint64_t start = ((block ^ (block >> 20U)) * 0x9e3779b97f4a7c15) >> 32U;
    return static_cast<std::uint32_t>(start + (key & 4095U)) %
           static_cast<std::uint32_t>(buckets_.size());
  }
  void chain(std::uint32_t at) {
    cells_[at].next = std::exchange(buckets_[bucket_of(cells_[at].key)], at);
  }
  bool grow(std::size_t count) {
    count = std::max({count, 2 * size_, std::size_t{8}});
    // An odd number of buckets, so that aligned addresses reach them all.
    const std::size_t bucket_count = count * buckets_per_key + 1;
    if (bucket_count >= none || !cells_.reserve(count) || !buckets_.resize(bucket_count)) {
      return false;
    }
    std::ranges::fill(buckets_, none);
    for (std::uint32_t at = 0; at < cells_.size(); ++at) {
      if (cells_[at].key != 0) {
        chain(at);
      }
    }
    return true;
  }

  Array<std::uint32_t> buckets_;  ///< The first cell of each.
  Array<Cell> cells_;
  std::uint32_t first_free_ = none;
  std::size_t size_ = 0;
};

}  // namespace kiln
