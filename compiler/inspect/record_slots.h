// Steps through the slots of a verified record, by its type.
#pragma once

#include <functional>

#include "kiln/view.h"
#include "pack/verifier.h"
#include "types/tables.h"

namespace kiln {

/// Calls `visit(field, slot)` for each field, the bases' first, and returns what follows the
/// blocks. A field that the record is too old for has its fallback's slot.
template <class Visitor>
const std::byte* for_each_field(const std::byte* block, const NamedType& type, Tables& tables,
                                const Visitor& visit) {
  if (type.base != nullptr) {
    block = for_each_field(block, *type.base, tables, visit);
  }
  for (const Member& field : type.members) {
    const bool stored = field.place < layout::load<std::uint32_t>(block);
    const std::byte* from =
        stored ? block : reinterpret_cast<const std::byte*>(tables.of(type).fallback);
    visit(field, from + field.place);
  }
  return layout::follow(block);
}

/// Calls `visit(key, slot)` for each entry of a map, or with an empty key for each item of a list.
template <class Visitor>
void for_each_item(const std::byte* slot, TypeRef type, const Visitor& visit) {
  const bool is_map = type.kind() == Kind::map;
  const std::size_t key_size = is_map ? slot_size(Kind::text) : 0;
  const std::byte* at = layout::follow(slot);
  for (auto left = layout::load<std::uint32_t>(slot + 4); left > 0; --left) {
    visit(is_map ? layout::Slot<std::string_view>::read(at) : std::string_view(), at + key_size);
    at += key_size + slot_size(type.inner().kind());
  }
}

/// Takes a slot, its kind, and the name of the nearest field or case that holds it.
using LeafVisitor = std::function<void(const std::byte*, Kind, std::string_view)>;

/// Visits each value within a record that holds no others, in the order of the schema's fields.
void for_each_leaf(const std::byte* record, const NamedType& type, Tables& tables,
                   const LeafVisitor& visit);

}  // namespace kiln
