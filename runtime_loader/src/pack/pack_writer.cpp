#include "pack/pack_writer.h"

#include <algorithm>
#include <cstring>

#include "kiln/view.h"
#include "memory/failure.h"
#include "pack/hash.h"

namespace kiln {
namespace {

struct Keyed {
  std::uint64_t key = 0;
  std::uint32_t item = 0;
};

/// The distinct items in order of key.
Status sort_items(std::span<const PackItem> items, Array<Keyed>& sorted) {
  if (!sorted.reserve(items.size())) {
    return out_of_memory();
  }
  for (const PackItem& item : items) {
    sorted.push_reserved({item.key, static_cast<std::uint32_t>(sorted.size())});
  }
  std::sort(sorted.begin(), sorted.end(), [](Keyed a, Keyed b) { return a.key < b.key; });
  const auto same = [&](Keyed a, Keyed b) {
    return a.key == b.key && items[a.item].type == items[b.item].type &&
           items[a.item].hash == items[b.item].hash && items[a.item].name == items[b.item].name;
  };
  sorted.truncate(std::unique(sorted.begin(), sorted.end(), same) - sorted.begin());
  std::uint64_t last_key = 0;
  for (const Keyed each : sorted) {
    if (each.key == std::exchange(last_key, each.key)) {
      return failure(ErrorCode::invalid_argument, "the key of %s is taken",
                     Quoted(items[each.item].name).text);
    }
  }
  return {};
}

std::size_t position_of(std::size_t entry) {
  return sizeof(PackHeader) + entry * sizeof(PackEntry);
}

}  // namespace

Status PackIndexer::start(std::span<const PackItem> items) {
  Array<Keyed> sorted(head_.allocator());
  if (const Status status = sort_items(items, sorted); !status) {
    return status;
  }
  for (const Keyed each : sorted) {
    header_.names_size += items[each.item].name.size();
  }
  if (items.size() > UINT32_MAX || header_.names_size > UINT32_MAX) {
    return failure(ErrorCode::limit_exceeded, "a pack's index cannot be this large");
  }
  header_.entry_count = static_cast<std::uint32_t>(sorted.size());
  header_.file_size = position_of(sorted.size()) + header_.names_size;
  if (!head_.resize(header_.file_size) || !order_.reserve(sorted.size())) {
    return out_of_memory();
  }
  char* names = reinterpret_cast<char*>(head_.data() + position_of(sorted.size()));
  std::uint32_t name_offset = 0;
  for (const bool blobs : {false, true}) {
    for (std::uint32_t at = 0; at < sorted.size(); ++at) {
      const PackItem& item = items[sorted[at].item];
      if ((item.type == blob_entry_type) != blobs) {
        continue;
      }
      const PackEntry entry{.key = item.key,
                            .hash = item.hash,
                            .source_hash = item.source_hash,
                            .type = item.type,
                            .name_offset = name_offset,
                            .name_size = static_cast<std::uint32_t>(item.name.size())};
      std::memcpy(&head_[position_of(at)], &entry, sizeof entry);
      name_offset +=
          static_cast<std::uint32_t>(item.name.copy(names + name_offset, entry.name_size));
      order_.push_reserved({sorted[at].item, at});
    }
  }
  return {};
}

std::span<const std::byte> PackIndexer::place(Row row, std::uint64_t size, std::uint64_t plain_size,
                                              Codec codec) {
  static constexpr std::byte zeros[pack_alignment]{};
  const std::uint64_t padding =
      (pack_alignment - header_.file_size % pack_alignment) % pack_alignment;
  auto entry = layout::load<PackEntry>(&head_[position_of(row.entry)]);
  entry.offset = header_.file_size + padding;
  entry.size = size;
  entry.plain_size = plain_size;
  entry.codec = codec;
  std::memcpy(&head_[position_of(row.entry)], &entry, sizeof entry);
  header_.file_size = entry.offset + size;
  return {zeros, padding};
}

Array<std::byte> PackIndexer::finish(const PackHeader& facts) {
  header_.flags = facts.flags;
  header_.packer = facts.packer;
  header_.base = facts.base;
  header_.result = facts.result;
  header_.index_hash = hash_bytes(std::span(head_).subspan(sizeof header_));
  header_.header_hash =
      hash_bytes(std::as_bytes(std::span(&header_, 1)).first(offsetof(PackHeader, header_hash)));
  std::memcpy(head_.data(), &header_, sizeof header_);
  return std::move(head_);
}

Result<PackLayout> lay_out_pack(std::span<const PackItem> items, Allocator& allocator,
                                const PackHeader& facts) {
  PackIndexer indexer(allocator);
  if (const Status status = indexer.start(items); !status) {
    return status;
  }
  Array<std::span<const std::byte>> pieces(allocator);
  if (!pieces.reserve(1 + 2 * items.size())) {
    return out_of_memory();
  }
  pieces.push_reserved({});
  for (const PackIndexer::Row row : indexer.order()) {
    const std::span<const std::byte> bytes = items[row.item].bytes;
    pieces.push_reserved(indexer.place(row, bytes.size(), bytes.size(), Codec::stored));
    pieces.push_reserved(bytes);
  }
  PackLayout layout{indexer.finish(facts), std::move(pieces)};
  layout.pieces[0] = layout.head;
  return layout;
}

}  // namespace kiln
