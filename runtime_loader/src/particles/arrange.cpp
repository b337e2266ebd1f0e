#include "particles/arrange.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>
#include <utility>

namespace kiln::particles {
namespace {

/// Below this many, comparing is quicker than counting.
constexpr std::size_t few_entries = 64;
constexpr unsigned key_shift = 32;

constexpr std::uint32_t sorted_index(SortEntry entry) {
  return static_cast<std::uint32_t>(entry);
}

class Sorter {
 public:
  Sorter(SortEntry* room, std::size_t count) : entries_(room, count), spare_(room + count, count) {}

  std::span<SortEntry> entries() const { return entries_; }

  /// One pass of a radix sort: orders by a byte, and otherwise keeps the order.
  template <class ByteOf>
  void sort_by_byte(ByteOf byte_of) {
    std::array<std::uint32_t, 256> places{};
    for (const SortEntry entry : entries_) {
      ++places[byte_of(entry)];
    }
    if (places[byte_of(entries_[0])] == entries_.size()) {
      return;
    }
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
    for (const SortEntry entry : entries_) {
      spare_[places[byte_of(entry)]++] = entry;
    }
    std::swap(entries_, spare_);
  }

  /// Orders by key, and then by index. The entries are in the order of their indices.
  void sort_by_key() {
    if (entries_.size() < few_entries) {
      std::ranges::sort(entries_);
      return;
    }
    const std::span<SortEntry> home = entries_;
    for (unsigned shift = key_shift; shift < 64; shift += 8) {
      sort_by_byte([shift](SortEntry entry) { return static_cast<std::uint8_t>(entry >> shift); });
    }
    if (entries_.data() != home.data()) {
      std::ranges::copy(entries_, home.begin());
      std::swap(entries_, spare_);
    }
  }

  /// Sorts each run of equal keys again, with its particles' random numbers as the keys.
  void settle_ties(const ParticleInstance* instances) {
    for (std::size_t first = 0, end = 0; first < entries_.size(); first = end) {
      const SortEntry key = entries_[first] >> key_shift;
      while (end < entries_.size() && entries_[end] >> key_shift == key) {
        ++end;
      }
      if (end - first == 1) {
        continue;
      }
      Sorter run(entries_.subspan(first, end - first), spare_.first(end - first));
      for (SortEntry& entry : run.entries_) {
        const auto random = std::bit_cast<std::uint32_t>(instances[sorted_index(entry)].random);
        entry = SortEntry{random} << key_shift | sorted_index(entry);
      }
      run.sort_by_key();
    }
  }

 private:
  Sorter(std::span<SortEntry> entries, std::span<SortEntry> spare)
      : entries_(entries), spare_(spare) {}

  std::span<SortEntry> entries_;
  std::span<SortEntry> spare_;
};

template <class T>
void gather(std::span<const SortEntry> entries, const T* from, T* to) {
  for (const SortEntry entry : entries) {
    *to++ = from[sorted_index(entry)];
  }
}

}  // namespace

void arrange(const Canvas& written, std::size_t count, SortEntry* room, const Canvas& out) {
  for (std::size_t index = 0; index < count; ++index) {
    room[index] = SortEntry{written.keys != nullptr ? written.keys[index] : 0} << key_shift | index;
  }
  Sorter sorter(room, count);
  if (written.keys != nullptr) {
    sorter.sort_by_key();
    sorter.settle_ties(written.instances);
  }
  if (written.meshes != nullptr) {
    sorter.sort_by_byte([&](SortEntry entry) {
      return static_cast<std::uint8_t>(written.meshes[sorted_index(entry)]);
    });
  }
  gather(sorter.entries(), written.instances, out.instances);
  for (std::size_t kind = 0; kind < extra_kinds; ++kind) {
    if (out.extras[kind] != nullptr) {
      gather(sorter.entries(), written.extras[kind], out.extras[kind]);
    }
  }
}

}  // namespace kiln::particles
