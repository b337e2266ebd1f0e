#include "inspect/record_slots.h"

namespace kiln {
namespace {

using layout::follow;
using layout::load;

void visit_leaves(const std::byte* slot, TypeRef type, std::string_view field, Tables& tables,
                  const LeafVisitor& visit) {
  const Kind kind = type.kind();
  if (kind == Kind::optional) {
    if (load<std::uint32_t>(slot) != 0) {
      visit_leaves(follow(slot), type.inner(), field, tables, visit);
    }
  } else if (kind == Kind::list || kind == Kind::map) {
    for_each_item(slot, type, [&](std::string_view /*key*/, const std::byte* item) {
      visit_leaves(item, type.inner(), field, tables, visit);
    });
  } else if (kind == Kind::record) {
    for_each_leaf(follow(slot), *type.named, tables, visit);
  } else if (kind == Kind::choice) {
    const Member& held = *type.named->find_number(load<std::uint32_t>(slot));
    visit_leaves(follow(slot + 4), held.type, held.name, tables, visit);
  } else if (kind != Kind::none) {
    visit(slot, kind, field);
  }
}

}  // namespace

void for_each_leaf(const std::byte* record, const NamedType& type, Tables& tables,
                   const LeafVisitor& visit) {
  for_each_field(record, type, tables, [&](const Member& field, const std::byte* slot) {
    visit_leaves(slot, field.type, field.name, tables, visit);
  });
}

}  // namespace kiln
