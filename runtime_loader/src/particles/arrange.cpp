#include "particles/arrange.h"

#include <bit>

#include "particles/lookahead.h"
#include "particles/parallel.h"
#include "particles/parts/look.h"

namespace kiln::particles {
namespace {

/// With more parts, the lines that a split is writing to would not stay in the first cache.
constexpr std::uint32_t most_sorted_parts = 256;
constexpr std::uint32_t entries_per_part = 1024;
static_assert(max_meshes <= most_sorted_parts);

template <class T>
void gather(std::span<const SortEntry> entries, const T* from, T* to) {
  for (auto entry = entries.begin(); entry != entries.end(); ++entry, ++to) {
    prefetch(from[sorted_index(entry[std::min(sorted_lookahead, entries.end() - entry - 1)])]);
    prefetch_beyond<1>(to);
    *to = from[sorted_index(*entry)];
  }
}

/// Splits the records by mesh, and those of each mesh into `slices` even ranges of their keys.
void split_records(const Arrangement& work, std::uint32_t slices, std::span<std::uint32_t> starts) {
  // A hostile program may choose among more meshes than its definition has.
  const auto mesh_of = [meshes = work.written.meshes,
                        last = work.mesh_counts.size() - 1](std::size_t index) {
    return meshes != nullptr ? std::min<std::size_t>(meshes[index], last) : 0;
  };
  if (work.written.keys == nullptr) {
    split_entries(
        work.count, mesh_of, [](std::size_t) { return 0U; }, starts, work.room);
    return;
  }
  const auto key_of = [keys = work.written.keys](std::size_t index) { return keys[index]; };
  const auto range = KeyRange::of(work.count, key_of);
  const std::uint64_t scale = (std::uint64_t{slices} << 32U) / (std::uint64_t{range.width} + 1);
  const auto part_of_record = [=](std::size_t index) {
    return mesh_of(index) * slices + ((key_of(index) - range.low) * scale >> 32U);
  };
  split_entries(work.count, part_of_record, key_of, starts, work.room);
}

/// Sorts and copies the parts that lie between `starts`.
void finish_parts(const Arrangement& work, std::span<const std::uint32_t> starts) {
  const Canvas& written = work.written;
  const std::size_t first = starts.front();
  const Sorter sorter(work.room + work.count + first, [&](std::uint32_t index) {
    return std::bit_cast<std::uint32_t>(written.instances[index].random);
  });
  for (std::size_t part = 0; written.keys != nullptr && part + 1 < starts.size(); ++part) {
    sorter.sort({work.room + starts[part], work.room + starts[part + 1]});
  }
  const std::span<const SortEntry> entries(work.room + first, work.room + starts.back());
  gather(entries, written.instances, work.out.instances + first);
  for (std::size_t kind = 0; kind < extra_kinds; ++kind) {
    if (work.out.extras[kind] != nullptr) {
      gather(entries, written.extras[kind], work.out.extras[kind] + first);
    }
  }
}

}  // namespace

void arrange(const Arrangement& arrangement, Jobs* jobs) {
  const auto meshes = static_cast<std::uint32_t>(arrangement.mesh_counts.size());
  const std::size_t wanted =
      arrangement.written.keys != nullptr ? arrangement.count / entries_per_part : 0;
  const auto slices = static_cast<std::uint32_t>(
      std::clamp<std::size_t>(wanted / meshes, 1, most_sorted_parts / meshes));
  const std::uint32_t parts = meshes * slices;
  std::array<std::uint32_t, most_sorted_parts + 1> room;
  const std::span starts(room.data(), parts + 1);
  split_records(arrangement, slices, starts);
  for (std::uint32_t mesh = 0; mesh < meshes; ++mesh) {
    arrangement.mesh_counts[mesh] = starts[(mesh + 1) * slices] - starts[mesh * slices];
  }
  in_pieces(jobs, parts, grain_for(parts, arrangement.count),
            [&](std::uint32_t first, std::uint32_t count) {
              finish_parts(arrangement, starts.subspan(first, count + 1));
            });
}

}  // namespace kiln::particles
