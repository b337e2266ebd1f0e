// Sorts indices by 32-bit keys, in time that grows only as their number does.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>

namespace kiln::particles {

/// A key above an index.
using SortEntry = std::uint64_t;

constexpr SortEntry sort_entry(std::uint32_t key, std::size_t index) {
  return SortEntry{key} << 32U | index;
}
constexpr std::uint32_t sorted_key(SortEntry entry) {
  return static_cast<std::uint32_t>(entry >> 32U);
}
constexpr std::uint32_t sorted_index(SortEntry entry) {
  return static_cast<std::uint32_t>(entry);
}

/// How far ahead to fetch records that are read in sorted order, and so from all over memory.
inline constexpr std::ptrdiff_t sorted_lookahead = 32;

class Sorter {
 public:
  /// `room` holds twice `count`, and begins with the entries in the order of their indices.
  Sorter(SortEntry* room, std::size_t count) : entries_(room, count), spare_(room + count, count) {}

  std::span<SortEntry> entries() const { return entries_; }

  /// Orders by key, then by `second_key(index)`, and then by index.
  template <class SecondKey>
  void sort(SecondKey second_key) {
    sort_by_key();
    const auto are_tied = [](SortEntry a, SortEntry b) { return sorted_key(a) == sorted_key(b); };
    auto end = entries_.begin();
    for (auto first = end;
         (first = std::adjacent_find(end, entries_.end(), are_tied)) != entries_.end();) {
      const SortEntry tied = *first;
      for (end = first; end != entries_.end() && are_tied(*end, tied); ++end) {
        *end = sort_entry(second_key(sorted_index(*end)), sorted_index(*end));
      }
      Sorter run({first, end}, spare_.first(static_cast<std::size_t>(end - first)));
      run.sort_by_key();
      if (run.entries_.begin() != first) {
        std::ranges::copy(run.entries_, first);
      }
    }
  }

  /// Orders by `group_of(index)`, which is below `groups`, and otherwise keeps the order. The
  /// groups become the keys.
  template <std::size_t MostGroups, class GroupOf>
  void group(std::size_t groups, GroupOf group_of) {
    std::array<std::uint32_t, MostGroups> room;
    const std::span counts(room.data(), groups);
    std::ranges::fill(counts, 0);
    for (SortEntry& entry : entries_) {
      entry = sort_entry(group_of(sorted_index(entry)), sorted_index(entry));
      ++counts[sorted_key(entry)];
    }
    deal(counts, [](SortEntry entry) { return sorted_key(entry); });
  }

 private:
  Sorter(std::span<SortEntry> entries, std::span<SortEntry> spare)
      : entries_(entries), spare_(spare) {}

  void sort_by_key();
  template <unsigned Bits>
  void sort_by_digits();

  /// One pass: orders by a digit, of which `places` has the counts, and otherwise keeps the order.
  template <class DigitOf>
  void deal(std::span<std::uint32_t> places, DigitOf digit_of) {
    if (entries_.empty() || places[digit_of(entries_[0])] == entries_.size()) {
      return;
    }
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
    SortEntry* const out = spare_.data();
    for (const SortEntry entry : entries_) {
      out[places[digit_of(entry)]++] = entry;
    }
    std::swap(entries_, spare_);
  }

  std::span<SortEntry> entries_;
  std::span<SortEntry> spare_;
};

}  // namespace kiln::particles
