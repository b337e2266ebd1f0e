#include "preview/stand_ins.h"

#include <algorithm>

#include "kiln/content/models.h"
#include "kiln/content/units.h"
#include "pack/hash.h"
#include "pack/pack_writer.h"
#include "pack/record_writer.h"

namespace kiln::preview {
namespace {

/// A record that ends after `Model`, so its other fields read as their fallbacks.
std::vector<std::byte> unit_record(std::string_view model) {
  const std::uint32_t slot = std::ranges::find(content::GameDataUnit::layout_type.members,
                                               std::string_view("Model"), &layout::Member::name)
                                 ->place;
  RecordWriter out(system_allocator());
  const std::size_t block = out.begin_block(slot + layout::Slot<std::optional<Id>>::size);
  out.put_link(out.begin_value(block + slot, layout::Slot<Link<content::GameDataModel>>::size),
               model);
  return {out.bytes().begin(), out.bytes().end()};
}

}  // namespace

std::vector<std::string_view> models_in(const PackSet& packs) {
  std::vector<std::string_view> models;
  for (const Pack& pack : packs.packs()) {
    for (const PackEntry& entry : pack.entries()) {
      if (entry.type == content::GameDataModel::layout_type.id &&
          packs.locate(Id(entry.key)).entry == &entry) {
        models.push_back(pack.name(entry));
      }
    }
  }
  std::ranges::sort(models);
  return models;
}

std::string unit_of(std::string_view model) {
  return "$Unit." + std::string(model);
}

std::vector<std::byte> pack_units(std::span<const std::string_view> models) {
  std::deque<std::string> ids;
  std::deque<std::vector<std::byte>> records;
  std::vector<PackItem> items;
  for (const std::string_view model : models) {
    const Id id(ids.emplace_back(unit_of(model)));
    const std::span<const std::byte> record = records.emplace_back(unit_record(model));
    items.push_back(
        {id.hash, content::GameDataUnit::layout_type.id, id.name, record, hash_bytes(record)});
  }
  const Result<PackLayout> layout = lay_out_pack(items, system_allocator());
  require(layout.status());
  std::vector<std::byte> pack;
  for (const std::span<const std::byte> piece : layout->pieces) {
    pack.insert(pack.end(), piece.begin(), piece.end());
  }
  return pack;
}

}  // namespace kiln::preview
