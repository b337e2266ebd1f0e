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

Status write_pack(std::span<PackItem> items, Allocator& allocator, PackSink& sink) {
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
  Array<std::byte> index(allocator);
  const std::size_t names_start = items.size() * sizeof(PackEntry);
  if (!index.resize(names_start + header.names_size)) {
    return out_of_memory();
  }

  header.entry_count = static_cast<std::uint32_t>(items.size());
  header.file_size = sizeof header + index.size();
  std::uint32_t name_offset = 0;
  in_file_order(items, [&](std::size_t at) {
    const PackItem& item = items[at];
    const PackEntry entry{item.key,          item.hash, header.file_size + padding_after(header.file_size),
                          item.bytes.size(), item.type, Codec::stored,
                          name_offset,       static_cast<std::uint32_t>(item.name.size())};
    std::memcpy(index.data() + at * sizeof entry, &entry, sizeof entry);
    std::copy(item.name.begin(), item.name.end(),
              reinterpret_cast<char*>(index.data()) + names_start + name_offset);
    name_offset += entry.name_size;
    header.file_size = entry.offset + entry.size;
  });
  const std::span<const std::byte> header_bytes = std::as_bytes(std::span(&header, 1));
  header.index_hash = hash_bytes(index);
  header.header_hash = hash_bytes(header_bytes.first(offsetof(PackHeader, header_hash)));

  sink.write(header_bytes);
  sink.write(index);
  std::uint64_t written = sizeof header + index.size();
  in_file_order(items, [&](std::size_t at) {
    static constexpr std::byte zeros[pack_alignment]{};
    sink.write({zeros, padding_after(written)});
    sink.write(items[at].bytes);
    written += padding_after(written) + items[at].bytes.size();
  });
  return {};
}

}  // namespace kiln
