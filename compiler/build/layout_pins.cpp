#include "build/layout_pins.h"

#include <algorithm>

#include "pack/layout_pins.h"
#include "types/tables.h"

namespace kiln {

std::vector<std::uint64_t> layout_pins_of(const Schema& schema) {
  Tables tables;
  std::vector<std::uint64_t> pins;
  for (const NamedType* type : schema.all_types()) {
    if (type->file->builtin) {
      continue;
    }
    const layout::Type& table = tables.of(*type);
    for (const layout::Member& member : table.members) {
      pins.insert(pins.end(), {name_pin(table, member), member_pin(table, member),
                               place_pin(table, member.place)});
    }
    if (type->kind == Kind::record) {
      pins.push_back(member_pin(table, base_as_member(table)));
      // Every word of the block is given away, also those of fields that the schema has dropped.
      for (std::uint32_t offset = 0; offset < type->block_size; offset += 4) {
        pins.push_back(place_pin(table, offset));
      }
    }
  }
  std::sort(pins.begin(), pins.end());
  pins.erase(std::unique(pins.begin(), pins.end()), pins.end());
  return pins;
}

}  // namespace kiln
