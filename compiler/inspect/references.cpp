#include "inspect/references.h"

#include "inspect/record_slots.h"

namespace kiln {
namespace {

using layout::follow;
using layout::load;

struct ReferenceFinder {
  Tables& tables;
  std::vector<Reference> found;

  void fields(const std::byte* record, const NamedType& type) {
    for_each_field(record, type, tables, [&](const Member& field, const std::byte* slot) {
      value(slot, field.type, field.name);
    });
  }

  void value(const std::byte* slot, TypeRef type, std::string_view field) {
    const Kind kind = type.kind();
    if (kind == Kind::link) {
      found.push_back({layout::Slot<Link<void>>::read(slot).name, field});
    } else if (kind == Kind::asset) {
      found.push_back({layout::Slot<std::string_view>::read(slot), field, true});
    } else if (kind == Kind::optional && load<std::uint32_t>(slot) != 0) {
      value(follow(slot), type.inner(), field);
    } else if (kind == Kind::list || kind == Kind::map) {
      for_each_item(slot, type, [&](std::string_view /*key*/, const std::byte* item) {
        value(item, type.inner(), field);
      });
    } else if (kind == Kind::record) {
      fields(follow(slot), *type.named);
    } else if (kind == Kind::choice) {
      const Member& held = *type.named->find_number(load<std::uint32_t>(slot));
      value(follow(slot + 4), held.type, held.name);
    }
  }
};

}  // namespace

std::vector<Reference> references_of(const PackedDefinition& definition, Tables& tables) {
  ReferenceFinder finder{tables};
  finder.fields(definition.record, *definition.type);
  return std::move(finder.found);
}

}  // namespace kiln
