// Sorts indices by 32-bit keys, in time that grows only as their number does. Waiting for memory is
// most of a long sort, so one pass splits the entries into parts, and each is sorted in the cache.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>

#include "particles/lookahead.h"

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

/// The lowest of some keys, and how far above it the highest is.
struct KeyRange {
  std::uint32_t low = 0;
  std::uint32_t width = 0;

  /// There is at least one key.
  template <class KeyOf>
  static KeyRange of(std::size_t count, KeyOf key_of) {
    std::uint32_t least = key_of(0);
    std::uint32_t most = least;
    for (std::size_t index = 1; index < count; ++index) {
      least = std::min(least, key_of(index));
      most = std::max(most, key_of(index));
    }
    return {least, most - least};
  }
};

/// Writes an entry for each index below `count`, in the order of `part_of(index)` and then of the
/// index. `starts` has one more number than there are parts, and is given where each begins.
template <class PartOf, class KeyOf>
void split_entries(std::size_t count, PartOf part_of, KeyOf key_of, std::span<std::uint32_t> starts,
                   SortEntry* out) {
  std::ranges::fill(starts, 0);
  // Each part's next place is kept in the following part's number, where it ends as that start.
  const std::span places = starts.subspan(1);
  for (std::size_t index = 0; index < count; ++index) {
    ++places[part_of(index)];
  }
  std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
  for (std::size_t index = 0; index < count; ++index) {
    const SortEntry entry = sort_entry(key_of(index), index);
    SortEntry* const place = out + places[part_of(index)]++;
    prefetch_at(place, cache_line);  // A processor follows only a few runs of writes by itself.
    *place = entry;
  }
}

/// Orders entries by key, then by `second_key(index)`, and then by index.
template <class SecondKey>
class Sorter {
 public:
  /// `spare` has room for as many entries as are sorted at once.
  Sorter(SortEntry* spare, SecondKey second_key) : spare_(spare), second_key_(second_key) {}

  /// The entries come in the order of their indices. Afterwards their keys mean nothing.
  void sort(std::span<SortEntry> entries) const { sort_level(entries, true); }

 private:
  static constexpr std::size_t most_inserted = 16;
  static constexpr int most_digit_bits = 10;

  /// Sorts by the highest bits in which keys differ, enough of them to tell most apart, and then
  /// does the same for each run that those leave together.
  void sort_level(std::span<SortEntry> entries, bool has_second_key) const {
    if (entries.size() < 2) {
      return;
    }
    const auto range =
        KeyRange::of(entries.size(), [&](std::size_t at) { return sorted_key(entries[at]); });
    if (range.width == 0) {
      if (has_second_key) {
        for (SortEntry& entry : entries) {
          entry = sort_entry(second_key_(sorted_index(entry)), sorted_index(entry));
        }
        sort_level(entries, false);
      }
      return;
    }
    const bool is_short = entries.size() <= most_inserted;
    const int bits =
        std::min(static_cast<int>(std::bit_width(entries.size())) / 2 + 3, most_digit_bits);
    const int ignored =
        is_short ? 0 : std::max(static_cast<int>(std::bit_width(range.width)) - 2 * bits, 0);
    const auto rank_of = [=](SortEntry entry) {
      return (sorted_key(entry) - range.low) >> ignored;
    };
    if (is_short) {
      insert_each(entries);
    } else {
      deal_twice(entries, bits, rank_of);
    }
    const auto are_together = [=](SortEntry a, SortEntry b) { return rank_of(a) == rank_of(b); };
    for (auto end = entries.begin(); end != entries.end();) {
      const auto first = std::adjacent_find(end, entries.end(), are_together);
      end = std::find_if_not(first, entries.end(),
                             [&](SortEntry entry) { return are_together(*first, entry); });
      sort_level({first, end}, has_second_key);
    }
  }

  static void insert_each(std::span<SortEntry> entries) {
    for (std::size_t next = 1; next < entries.size(); ++next) {
      const SortEntry entry = entries[next];
      std::size_t at = next;
      for (; at > 0 && entry < entries[at - 1]; --at) {
        entries[at] = entries[at - 1];
      }
      entries[at] = entry;
    }
  }

  /// Orders by a rank of two digits, and otherwise keeps the order. It is not inlined, so that its
  /// counts are off the stack before the next level.
  template <class RankOf>
  [[gnu::noinline]] void deal_twice(std::span<SortEntry> entries, int bits, RankOf rank_of) const {
    const std::uint32_t mask = (1U << bits) - 1;
    std::array<std::uint32_t, 1U << most_digit_bits> low;
    std::array<std::uint32_t, 1U << most_digit_bits> high;
    std::fill_n(low.begin(), mask + 1, 0);
    std::fill_n(high.begin(), mask + 1, 0);
    for (const SortEntry entry : entries) {
      ++low[rank_of(entry) & mask];
      ++high[rank_of(entry) >> bits];
    }
    std::exclusive_scan(low.begin(), low.begin() + mask + 1, low.begin(), 0U);
    std::exclusive_scan(high.begin(), high.begin() + mask + 1, high.begin(), 0U);
    const std::span spare(spare_, entries.size());
    for (const SortEntry entry : entries) {
      spare[low[rank_of(entry) & mask]++] = entry;
    }
    for (const SortEntry entry : spare) {
      entries[high[rank_of(entry) >> bits]++] = entry;
    }
  }

  SortEntry* spare_;
  SecondKey second_key_;
};

}  // namespace kiln::particles
