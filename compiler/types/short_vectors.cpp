#include "types/short_vectors.h"

#include "pack/verifier.h"
#include "source/path.h"
#include "types/scalars.h"

namespace kiln {
namespace {

/// What `node` gives for the part `name`, which is number `index` of `count`. Null if nothing.
const Node* written_part(const Node& node, std::string_view name, std::size_t index,
                         std::size_t count) {
  if (node.is_scalar()) {
    return count == 1 && !node.is_blank() && !node.is_null() ? &node : nullptr;
  }
  if (node.is_sequence()) {
    return count > 1 && node.items.size() == count ? node.items[index] : nullptr;
  }
  if (node.pairs.size() != count) {
    return nullptr;
  }
  const Node* part = node.find(name);
  return part != nullptr ? part : node.find(lower_case(name));
}

}  // namespace

bool has_valid_short_form(const Member& field) {
  const Kind kind = field.type.without_optional().kind();
  const std::span<const Node* const> parts = field.short_form->items;
  if ((kind != Kind::vector2 && kind != Kind::vector3 && kind != Kind::vector4) ||
      parts.size() != slot_size(kind) / sizeof(float)) {
    return false;
  }
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (parts[index]->text != std::string_view("XYZW").substr(index, 1) &&
        !parse_number(parts[index]->text)) {
      return false;
    }
  }
  const std::size_t named = short_parts(field).size();
  return named > 0 && named < parts.size();
}

std::vector<std::string_view> short_parts(const Member& field) {
  std::vector<std::string_view> names;
  for (const Node* part : field.short_form->items) {
    if (!parse_number(part->text)) {
      names.push_back(part->text);
    }
  }
  return names;
}

const Node* expand_short_form(const Node& node, const Member& field, Arena& arena) {
  if (field.short_form == nullptr || node.items.size() == field.short_form->items.size()) {
    return nullptr;
  }
  const std::vector<std::string_view> names = short_parts(field);
  const std::span<const Node*> parts = arena.copy(field.short_form->items);
  for (std::size_t index = 0; index < names.size(); ++index) {
    const Node* part = written_part(node, names[index], index, names.size());
    if (part == nullptr) {
      return nullptr;
    }
    parts[std::string_view("XYZW").find(names[index])] = part;
  }
  return arena.make(Node{.kind = Node::Kind::sequence, .span = node.span, .items = parts});
}

}  // namespace kiln
