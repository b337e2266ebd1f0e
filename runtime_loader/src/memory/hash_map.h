// A map from non-zero 64-bit keys, such as id hashes, to values.
#pragma once

#include <cstdint>
#include <utility>

#include "memory/array.h"

namespace kiln {

/// Open addressing with linear probing. An insertion or removal may move any value.
template <class T>
class HashMap {
 public:
  explicit HashMap(Allocator& allocator) : cells_(allocator) {}

  const T* find(std::uint64_t key) const {
    if (cells_.empty() || key == 0) {
      return nullptr;
    }
    const Cell& cell = cells_[probe(key)];
    return cell.key == key ? &cell.value : nullptr;
  }
  T* find(std::uint64_t key) { return const_cast<T*>(std::as_const(*this).find(key)); }

  /// The value for `key`, value-initialised if it is new. Null when memory is refused.
  [[nodiscard]] T* insert(std::uint64_t key) {
    assert(key != 0);
    if (T* known = find(key)) {
      return known;
    }
    if ((size_ + 1) * 2 > cells_.size() && !grow()) {
      return nullptr;
    }
    Cell& cell = cells_[probe(key)];
    cell.key = key;
    ++size_;
    return &cell.value;
  }

  void erase(std::uint64_t key) {
    if (find(key) == nullptr) {
      return;
    }
    // Shifts the rest of the run back over the hole, so that no tombstone is needed.
    std::size_t hole = probe(key);
    for (std::size_t at = wrap(hole + 1); cells_[at].key != 0; at = wrap(at + 1)) {
      if (wrap(at - home(cells_[at].key)) >= wrap(at - hole)) {
        cells_[hole] = std::move(cells_[at]);
        hole = at;
      }
    }
    cells_[hole] = Cell{};
    --size_;
  }

  void clear() {
    for (Cell& cell : cells_) {
      cell = Cell{};
    }
    size_ = 0;
  }
  std::size_t size() const { return size_; }

 private:
  struct Cell {
    std::uint64_t key = 0;
    T value{};
  };

  std::size_t wrap(std::size_t index) const { return index & (cells_.size() - 1); }
  std::size_t home(std::uint64_t key) const {
    return wrap(((key ^ (key >> 32U)) * 0x9e3779b97f4a7c15) >> 32U);
  }
  std::size_t probe(std::uint64_t key) const {
    std::size_t at = home(key);
    while (cells_[at].key != key && cells_[at].key != 0) {
      at = wrap(at + 1);
    }
    return at;
  }
  bool grow() {
    Array<Cell> other(cells_.allocator());
    if (!other.resize(std::max<std::size_t>(16, cells_.size() * 2))) {
      return false;
    }
    cells_.swap(other);
    for (Cell& cell : other) {
      if (cell.key != 0) {
        cells_[probe(cell.key)] = std::move(cell);
      }
    }
    return true;
  }

  Array<Cell> cells_;
  std::size_t size_ = 0;
};

}  // namespace kiln
