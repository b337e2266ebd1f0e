#include "pack/pack.h"

#include <algorithm>
#include <cinttypes>

#include "kiln/view.h"
#include "memory/failure.h"
#include "pack/decompression.h"
#include "pack/hash.h"

namespace kiln {
namespace {

Status check_header(std::span<const std::byte> bytes) {
  const std::string_view start(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  const std::string_view magic(pack_magic.data(), pack_magic.size());
  if (bytes.size() < sizeof(PackHeader) && magic.starts_with(start.substr(0, magic.size()))) {
    return failure(ErrorCode::damaged, "the pack is truncated: it has only %zu bytes",
                   bytes.size());
  }
  if (!start.starts_with(magic)) {
    return failure(ErrorCode::damaged, "%s",
                   start.starts_with("version https://git-lfs")
                       ? "this is a Git LFS pointer, not a pack"
                   : start.starts_with(magic.substr(0, 6))
                       ? "the pack is damaged: its line endings were converted, as if it were text"
                       : "this is not a Kiln pack");
  }
  const auto header = layout::load<PackHeader>(bytes.data());
  // The version comes first, since a later header may be laid out otherwise.
  if (header.version > pack_format_version) {
    return failure(ErrorCode::unsupported,
                   "the pack has format version %u, and this Kiln reads up to version %u",
                   header.version, pack_format_version);
  }
  if (header.header_hash != hash_bytes(bytes.first(offsetof(PackHeader, header_hash)))) {
    return failure(ErrorCode::damaged, "the pack's header is damaged");
  }
  if ((header.flags & ~server_pack_flag) != 0) {
    return failure(ErrorCode::unsupported, "the pack has the flags %x, which this Kiln lacks",
                   header.flags);
  }
  if (header.file_size != bytes.size()) {
    return failure(ErrorCode::damaged, "the pack is %s: it has %zu bytes, and should have %" PRIu64,
                   bytes.size() < header.file_size ? "truncated" : "too long", bytes.size(),
                   header.file_size);
  }
  return {};
}

}  // namespace

bool is_pack_name(std::string_view name) {
  const auto is_unsafe = [](char letter) {
    return static_cast<unsigned char>(letter) < ' ' ||
           std::string_view("/\\:*?\"<>|").find(letter) != std::string_view::npos;
  };
  return !name.empty() && name.size() <= 200 && !name.starts_with('.') &&
         std::none_of(name.begin(), name.end(), is_unsafe);
}

Result<Pack> Pack::open_file(const char* path) {
  Result<MappedFile> file = MappedFile::open(path);
  if (!file) {
    return file.status();
  }
  Result<Pack> pack = open_memory(file->bytes());
  if (!pack) {
    return failure(pack.code(), "%s: %s", Quoted(path).text, pack.message());
  }
  pack->file_ = std::move(*file);
  return pack;
}

Result<Pack> Pack::open_memory(std::span<const std::byte> bytes) {
  if (reinterpret_cast<std::uintptr_t>(bytes.data()) % pack_alignment != 0) {
    return failure(ErrorCode::invalid_argument, "a pack in memory must be aligned to 16 bytes");
  }
  if (const Status status = check_header(bytes); !status) {
    return status;
  }
  const auto header = layout::load<PackHeader>(bytes.data());
  const std::span<const std::byte> rest = bytes.subspan(sizeof header);
  const std::uint64_t index_size = std::uint64_t{header.entry_count} * sizeof(PackEntry);
  if (index_size > rest.size() || header.names_size > rest.size() - index_size ||
      header.index_hash != hash_bytes(rest.first(index_size + header.names_size))) {
    return failure(ErrorCode::damaged, "the pack's index is damaged");
  }
  Pack pack;
  pack.header_ = header;
  pack.bytes_ = bytes;
  pack.entries_ = {reinterpret_cast<const PackEntry*>(rest.data()), header.entry_count};
  pack.names_ = {reinterpret_cast<const char*>(rest.data() + index_size), header.names_size};
  if (const Status status = pack.check_entries(); !status) {
    return status;
  }
  return pack;
}

std::size_t Pack::index_end() const {
  return sizeof(PackHeader) + entries_.size_bytes() + names_.size();
}

Status Pack::check_entries() const {
  std::uint64_t last_key = 0;
  // Entries that overlapped could make verifying them cost far more than the pack's size.
  std::uint64_t unclaimed = bytes_.size();
  for (const PackEntry& entry : entries_) {
    if (entry.key <= last_key || entry.offset % pack_alignment != 0 || entry.offset < index_end() ||
        entry.offset > bytes_.size() || entry.size > bytes_.size() - entry.offset ||
        entry.size > unclaimed ||
        (entry.codec == Codec::stored && entry.plain_size != entry.size) ||
        std::uint64_t{entry.name_offset} + entry.name_size > names_.size() ||
        (entry.type == need_entry_type && !is_pack_name(name(entry)))) {
      return failure(ErrorCode::damaged, "entry %td of the pack's index is damaged",
                     &entry - entries_.data());
    }
    last_key = entry.key;
    unclaimed -= entry.size;
  }
  return {};
}

const PackEntry* Pack::find(std::uint64_t key) const {
  const auto found = std::partition_point(entries_.begin(), entries_.end(),
                                          [&](const PackEntry& entry) { return entry.key < key; });
  return found != entries_.end() && found->key == key ? &*found : nullptr;
}

std::string_view Pack::name(const PackEntry& entry) const {
  return names_.substr(entry.name_offset, entry.name_size);
}

std::string_view Pack::base_name() const {
  const PackEntry* entry = find(base_entry_id.hash);
  return entry != nullptr && entry->type == base_entry_type ? name(*entry) : std::string_view();
}

Result<std::span<const std::byte>> Pack::read(const PackEntry& entry, EntryBuffer* buffer) const {
  std::span<const std::byte> plain = stored(entry);
  if (entry.codec == Codec::zstd && buffer != nullptr) {
    if (const Status status = decompress_entry(plain, entry.plain_size, *buffer); !status) {
      return status;
    }
    plain = *buffer;
  } else if (entry.codec != Codec::stored) {
    return failure(ErrorCode::unsupported, "it is stored with codec %u, which this Kiln lacks",
                   static_cast<unsigned>(entry.codec));
  }
  if (hash_bytes(plain) != entry.hash ||
      (entry.type == blob_entry_type && entry.hash != entry.key)) {
    return failure(ErrorCode::damaged,
                   "the %" PRIu64 " bytes at offset %" PRIu64 " fail their hash", entry.size,
                   entry.offset);
  }
  return plain;
}

Status Pack::verify_padding(std::span<const PackEntry*> scratch) const {
  std::transform(entries_.begin(), entries_.end(), scratch.begin(),
                 [](const PackEntry& entry) { return &entry; });
  std::sort(scratch.begin(), scratch.end(), [](const PackEntry* a, const PackEntry* b) {
    return std::pair(a->offset, a->size) < std::pair(b->offset, b->size);
  });
  std::uint64_t at = index_end();
  for (std::size_t index = 0; index <= scratch.size(); ++index) {
    const bool past_last = index == scratch.size();
    const std::uint64_t next = past_last ? bytes_.size() : scratch[index]->offset;
    if (next < at) {
      return failure(ErrorCode::damaged, "two entries overlap at offset %" PRIu64, next);
    }
    for (; at < next; ++at) {
      if (bytes_[at] != std::byte{0}) {
        return failure(ErrorCode::damaged, "the padding at offset %" PRIu64 " is damaged", at);
      }
    }
    at += past_last ? 0 : scratch[index]->size;
  }
  return {};
}

}  // namespace kiln
