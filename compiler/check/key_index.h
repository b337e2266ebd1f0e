// Finds a definition's index by the hash of its id.
#pragma once

#include <cstdint>
#include <vector>

namespace kiln {

/// An open hash table that never grows, so that filling it takes one allocation.
class KeyIndex {
 public:
  static constexpr std::uint32_t none = UINT32_MAX;

  /// It holds at most `room` keys.
  explicit KeyIndex(std::size_t room = 0) : slots_(room + room / 2 + 1) {}

  /// The index of `key`, which becomes `index` if it had none. The caller may change it.
  std::uint32_t& add(std::uint64_t key, std::uint32_t index) {
    Slot& slot = slots_[place_of(key)];
    if (slot.index == none) {
      slot = {key, index};
    }
    return slot.index;
  }
  std::uint32_t find(std::uint64_t key) const { return slots_[place_of(key)].index; }

 private:
  struct Slot {
    std::uint64_t key = 0;
    std::uint32_t index = none;
  };

  std::size_t place_of(std::uint64_t key) const {
    // The hashes of ids that end alike differ in few bits, which a product spreads.
    std::size_t at = ((key * 0x9e3779b97f4a7c15) >> 32U) * slots_.size() >> 32U;
    while (slots_[at].index != none && slots_[at].key != key) {
      at = at + 1 < slots_.size() ? at + 1 : 0;
    }
    return at;
  }

  std::vector<Slot> slots_;
};

}  // namespace kiln
