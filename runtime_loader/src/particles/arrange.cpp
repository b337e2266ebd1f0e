#include "particles/arrange.h"

#include <bit>

#include "particles/lookahead.h"

namespace kiln::particles {
namespace {

template <class T>
void gather(std::span<const SortEntry> entries, const T* from, T* to) {
  for (auto entry = entries.begin(); entry != entries.end(); ++entry, ++to) {
    prefetch(from[sorted_index(entry[std::min(sorted_lookahead, entries.end() - entry - 1)])]);
    prefetch_beyond<1>(to);
    *to = from[sorted_index(*entry)];
  }
}

}  // namespace

void arrange(const Canvas& written, std::size_t count, SortEntry* room, const Canvas& out) {
  for (std::size_t index = 0; index < count; ++index) {
    room[index] = sort_entry(written.keys != nullptr ? written.keys[index] : 0, index);
  }
  Sorter sorter(room, count);
  if (written.keys != nullptr) {
    sorter.sort([&](std::uint32_t index) {
      return std::bit_cast<std::uint32_t>(written.instances[index].random);
    });
  }
  if (written.meshes != nullptr) {
    sorter.group<256>(
        256, [&](std::uint32_t index) { return static_cast<std::uint8_t>(written.meshes[index]); });
  }
  gather(sorter.entries(), written.instances, out.instances);
  for (std::size_t kind = 0; kind < extra_kinds; ++kind) {
    if (out.extras[kind] != nullptr) {
      gather(sorter.entries(), written.extras[kind], out.extras[kind]);
    }
  }
}

}  // namespace kiln::particles
