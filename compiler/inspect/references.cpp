#include "inspect/references.h"

#include "inspect/record_slots.h"

namespace kiln {

std::vector<Reference> references_of(const PackedDefinition& definition, Tables& tables) {
  std::vector<Reference> found;
  const auto note = [&](const std::byte* slot, Kind kind, std::string_view field) {
    if (kind == Kind::link) {
      found.push_back({layout::Slot<Link<void>>::read(slot).name, field});
    } else if (kind == Kind::asset) {
      found.push_back({layout::Slot<std::string_view>::read(slot), field, true});
    }
  };
  for_each_leaf(definition.record, *definition.type, tables, note);
  return found;
}

}  // namespace kiln
