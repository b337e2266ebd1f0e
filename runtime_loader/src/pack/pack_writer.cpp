#include "pack/pack_writer.h"

#include <cstring>

#include "memory/failure.h"
#include "pack/hash.h"

namespace kiln {
namespace {

std::uint64_t padding_after(std::uint64_t offset) {
  return (pack_alignment - offset % pack_alignment) % pack_alignment;
}

/// Calls `take(index)` in the order of the file: blobs last, so that the small entries share pages.
template <class Take>
void in_file_order(std::span<const PackItem> items, Take take) {
  for (const bool blobs : {false, true}) {
    for (std::size_t index = 0; index < items.size(); ++index) {
      if ((items[index].type == blob_entry_type) == blobs) {
        take(index);
      }
    }
  }
}

}  // namespace

Result<PackLayout> lay_out_pack(std::span<PackItem> items, Allocator& allocator) {
  std::sort(items.begin(), items.end(), [](const auto& a, const auto& b) { return a.key < b.key; });
  const auto same = [](const PackItem& a, const PackItem& b) {
    return a.key == b.key && a.type == b.type && a.hash == b.hash && a.name == b.name &&
           a.bytes.size() == b.bytes.size();
  };
  items = items.first(std::unique(items.begin(), items.end(), same) - items.begin());

  PackHeader header;
  std::uint64_t last_key = 0;
  for (const PackItem& item : items) {
    if (item.key == std::exchange(last_key, item.key)) {
      return failure(ErrorCode::invalid_argument, "the key of %s is taken", Quoted(item.name).text);
    }
    header.names_size += item.name.size();
  }
  if (items.size() > UINT32_MAX || header.names_size > UINT32_MAX) {
    return failure(ErrorCode::limit_exceeded, "a pack's index cannot be this large");
  }
  PackLayout layout{Array<std::byte>(allocator), Array<std::span<const std::byte>>(allocator)};
  const std::size_t names_start = items.size() * sizeof(PackEntry);
  header.entry_count = static_cast<std::uint32_t>(items.size());
  header.file_size = sizeof header + names_start + header.names_size;
  if (!layout.head.resize(header.file_size) || !layout.pieces.reserve(1 + 2 * items.size())) {
    return out_of_memory();
  }
  layout.pieces.push_reserved(layout.head);

  const std::span<std::byte> index = std::span(layout.head).subspan(sizeof header);
  std::uint32_t name_offset = 0;
  in_file_order(items, [&](std::size_t at) {
    static constexpr std::byte zeros[pack_alignment]{};
    const PackItem& item = items[at];
    const std::uint64_t padding = padding_after(header.file_size);
    const PackEntry entry{.key = item.key,
                          .hash = item.hash,
                          .offset = header.file_size + padding,
                          .size = item.bytes.size(),
                          .type = item.type,
                          .name_offset = name_offset,
                          .name_size = static_cast<std::uint32_t>(item.name.size())};
    std::memcpy(&index[at * sizeof entry], &entry, sizeof entry);
    item.name.copy(reinterpret_cast<char*>(index.data()) + names_start + name_offset,
                   entry.name_size);
    layout.pieces.push_reserved({zeros, padding});
    layout.pieces.push_reserved(item.bytes);
    name_offset += entry.name_size;
    header.file_size = entry.offset + entry.size;
  });
  header.index_hash = hash_bytes(index);
  header.header_hash =
      hash_bytes(std::as_bytes(std::span(&header, 1)).first(offsetof(PackHeader, header_hash)));
  std::memcpy(layout.head.data(), &header, sizeof header);
  return layout;
}

}  // namespace kiln
