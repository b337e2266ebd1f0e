#include "build/packing.h"

#include "build/layout_pins.h"
#include "kiln/id.h"
#include "pack/hash.h"
#include "pack/layout_pins.h"
#include "pack/pack_writer.h"
#include "source/path.h"
#include "types/lock.h"

namespace kiln {
namespace {

/// A game's own schemas go into its packs, so that tools can read those without the project.
/// They are rewritten first, since how a file was saved must not change a pack.
PackItem schema_item(std::string_view path, std::string_view text) {
  const std::span<const std::byte> bytes = std::as_bytes(std::span(text));
  return {hash_bytes(bytes, Id(path).hash), schema_entry_type, path, bytes, hash_bytes(bytes)};
}

template <class Write>
void assemble(const Compilation& compilation, const PlannedPack& plan, Write write) {
  std::vector<PackItem> items;
  items.reserve(plan.definitions.size());
  bool has_own_types = false;
  for (const SourceDefinition* definition : plan.definitions) {
    const CompiledDefinition& compiled = compilation.compiled(*definition);
    items.push_back({Id(definition->id).hash, definition->type->id, definition->id, compiled.record,
                     compiled.hash});
    has_own_types |= !definition->type->file->builtin;
    if (compiled.bake) {
      for (const BakedBlob& blob : compiled.bake->blobs) {
        items.push_back({blob.hash, blob_entry_type, {}, blob.bytes, blob.hash});
      }
    }
  }
  const Schema& schema = compilation.project().schema();
  const std::string lock = has_own_types ? write_lock(schema) : "";
  std::deque<std::string> texts;
  std::vector<std::uint64_t> pins;
  if (has_own_types) {
    pins = layout_pins_of(schema);
    const std::span<const std::byte> bytes = std::as_bytes(std::span(pins));
    items.push_back({layout_pins_id.hash, layout_pins_entry_type, layout_pins_id.name, bytes,
                     hash_bytes(bytes)});
    items.push_back(schema_item(project_lock_name, lock));
    for (const SchemaFile& file : schema.files()) {
      items.push_back(schema_item(file.source.path, texts.emplace_back(to_flow_text(*file.root))));
    }
  }
  const Result<PackLayout> layout = lay_out_pack(items, system_allocator());
  if (!layout) {
    throw EnvironmentError(fmt::format("cannot pack {}: {}", quote(plan.name), layout.message()));
  }
  for (const std::span<const std::byte> piece : layout->pieces) {
    write(piece);
  }
}

}  // namespace

std::vector<WrittenPack> write_packs(const Compilation& compilation) {
  std::vector<WrittenPack> written;
  std::deque<system::ReplacementFile> files;
  for (const PlannedPack& plan : compilation.packs()) {
    WrittenPack& pack = written.emplace_back(WrittenPack{
        join_path(compilation.output_folder(), plan.name + ".kpak"), 0, plan.definitions.size()});
    system::ReplacementFile& file = files.emplace_back(pack.path);
    assemble(compilation, plan, [&](std::span<const std::byte> bytes) {
      file.write(bytes);
      pack.size += bytes.size();
    });
    file.flush();
  }
  for (system::ReplacementFile& file : files) {
    file.commit();
  }
  return written;
}

std::uint64_t pack_size(const Compilation& compilation, const PlannedPack& plan) {
  std::uint64_t size = 0;
  assemble(compilation, plan, [&](std::span<const std::byte> bytes) { size += bytes.size(); });
  return size;
}

std::vector<std::byte> pack_in_memory(const Compilation& compilation, const PlannedPack& plan) {
  static_assert(__STDCPP_DEFAULT_NEW_ALIGNMENT__ >= pack_alignment);
  std::vector<std::byte> pack;
  assemble(compilation, plan, [&](std::span<const std::byte> bytes) {
    pack.insert(pack.end(), bytes.begin(), bytes.end());
  });
  return pack;
}

}  // namespace kiln
