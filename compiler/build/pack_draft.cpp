#include "build/pack_draft.h"

#include <unordered_set>

#include "build/layout_pins.h"
#include "pack/hash.h"
#include "pack/layout_pins.h"
#include "types/lock.h"

namespace kiln {
namespace {

std::unordered_set<std::uint64_t> server_blobs(const PackContent& content) {
  std::unordered_set<std::uint64_t> kept;
  for (const PackDefinition& definition : content.definitions) {
    kept.insert(definition.server_blobs.begin(), definition.server_blobs.end());
  }
  return kept;
}

/// A game's own schemas go into its packs, so that tools can read those without the project.
/// They are rewritten first, since how a file was saved must not change a pack.
void add_schema(const Schema& schema, PackDraft& draft) {
  const auto keep = [&](std::string text) {
    return std::as_bytes(std::span(draft.texts.emplace_back(std::move(text))));
  };
  const auto add_file = [&](std::string_view path, std::span<const std::byte> bytes) {
    draft.add({hash_bytes(bytes, Id(path).hash), schema_entry_type, path, bytes, hash_bytes(bytes)},
              bytes.size());
  };
  const std::vector<std::uint64_t> pins = layout_pins_of(schema);
  const std::span<const std::byte> bytes =
      keep({reinterpret_cast<const char*>(pins.data()), std::span(pins).size_bytes()});
  draft.add(
      {layout_pins_id.hash, layout_pins_entry_type, layout_pins_id.name, bytes, hash_bytes(bytes)},
      bytes.size());
  add_file(project_lock_name, keep(write_lock(schema)));
  for (const SchemaFile& file : schema.files()) {
    add_file(file.source.path, keep(to_flow_text(*file.root)));
  }
}

}  // namespace

PackDraft draft_pack(const PackSource& source, const PlannedPack& plan) {
  const auto kept =
      source.server ? server_blobs(source.content) : std::unordered_set<std::uint64_t>();
  const auto is_packed = [&](std::uint64_t blob) { return !source.server || kept.contains(blob); };
  PackDraft draft;
  draft.facts.flags = source.server ? server_pack_flag : 0;
  draft.facts.packer = packer_of(plan.zstd_level);
  draft.items.reserve(plan.blobs.size() + plan.definitions.size() + plan.needs.size());
  draft.sizes.reserve(draft.items.capacity());

  // The blobs come first, so that an item's index finds its plan.
  std::vector<PlannedBlob> blobs;
  for (const PlannedBlob& each : plan.blobs) {
    if (is_packed(each.blob.hash)) {
      blobs.push_back(each);
      draft.add({each.blob.hash, blob_entry_type, {}, {}, each.blob.hash}, each.blob.size);
    }
  }
  draft.read = [&content = source.content, planned = std::move(blobs)](
                   std::size_t item, std::vector<std::byte>& buffer) {
    if (item >= planned.size()) {
      throw DamagedCache("a record is no longer in the last packs");
    }
    return content.read_blob(planned[item].definition, planned[item].blob, buffer);
  };
  bool has_own_types = false;
  for (const std::uint32_t index : plan.definitions) {
    const PackDefinition& each = source.content.definitions[index];
    draft.add({each.key, each.type, each.id, each.record, each.hash, each.source_hash},
              each.record_size);
    has_own_types |= each.has_own_type;
  }
  for (const PackNeed& need : plan.needs) {
    if (!need.is_blob || is_packed(need.key)) {
      draft.add_note(need.key, need_entry_type, need.pack);
    }
  }
  if (has_own_types) {
    add_schema(source.project.schema(), draft);
  }
  return draft;
}

}  // namespace kiln
