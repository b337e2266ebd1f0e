#include "snapshot/reach.h"

#include <unordered_set>

#include "inspect/pack_set.h"
#include "pack/pack_writer.h"

namespace kiln {

Reach::Reach(const PackContent& content, const Pack& whole) : whole_(whole) {
  for (const PackDefinition& definition : content.definitions) {
    if (!definition.is_template) {
      by_key_.emplace(definition.key, &definition);
    }
  }
}

Reach::Members Reach::from(std::initializer_list<std::string_view> ids) const {
  Members members;
  std::unordered_set<std::uint64_t> seen;
  const auto add = [&](std::uint64_t key) {
    if (const auto found = by_key_.find(key); found != by_key_.end() && seen.insert(key).second) {
      members.push_back(found->second);
    }
  };
  for (const std::string_view id : ids) {
    add(Id(id).hash);
  }
  for (std::size_t next = 0; next != members.size(); ++next) {
    for (const std::uint64_t key : members[next]->links) {
      add(key);
    }
  }
  return members;
}

std::span<const std::byte> Reach::pack_of(const Members& members,
                                          std::vector<std::byte>& buffer) const {
  std::vector<PackItem> items;
  std::uint64_t size = 0;
  const auto add = [&](std::uint64_t key) {
    if (const PackEntry* entry = whole_.find(key)) {
      items.push_back({key, entry->type, whole_.name(*entry), whole_.stored(*entry), entry->hash,
                       entry->source_hash});
      size += entry->size;
    }
  };
  for (const PackDefinition* member : members) {
    add(member->key);
    for (const PackBlob& blob : member->blobs) {
      add(blob.hash);
    }
  }
  // Mounting an entry costs about as much as copying this many bytes.
  constexpr std::uint64_t bytes_an_entry = 256;
  if (size > whole_.entries().size() * bytes_an_entry) {
    return whole_.bytes();
  }
  const Result<PackLayout> layout = lay_out_pack(items, system_allocator());
  require(layout.status());
  buffer.clear();
  for (const std::span<const std::byte> piece : layout->pieces) {
    buffer.insert(buffer.end(), piece.begin(), piece.end());
  }
  return buffer;
}

}  // namespace kiln
