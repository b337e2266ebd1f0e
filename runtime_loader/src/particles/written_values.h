// Visits every value of an effect's definition by its layout tables, so that a check of some kind
// of value covers each module, present or to come.
#pragma once

#include <optional>
#include <string_view>

#include "kiln/content/particles.h"
#include "kiln/view.h"
#include "pack/verifier.h"

namespace kiln::particles {

/// One value within a definition. It lasts for its visit.
struct WrittenValue {
  const WrittenValue* outer = nullptr;  ///< What holds it; null for a field of the definition.
  std::string_view name;                ///< Of its field or case, or its key in a map.
  std::optional<std::uint32_t> item;    ///< Its place in a list.
  const layout::Member* member = nullptr;
  std::size_t level = 0;  ///< How far into the member's shape it is.
  const std::byte* slot = nullptr;

  layout::Kind kind() const { return member->shape[level]; }
  /// Its view, if it is a record or union of type `T`.
  template <class T>
  std::optional<T> as() const {
    const bool is_named = kind() == layout::Kind::record || kind() == layout::Kind::choice;
    return is_named && member->type == &T::layout_type
               ? std::optional<T>(layout::Slot<T>::read(slot))
               : std::nullopt;
  }
};

/// The number or colour that `value` is a form or a part of, or else `value` itself.
inline const WrittenValue& field_of(const WrittenValue& value) {
  for (const WrittenValue* at = &value; at != nullptr; at = at->outer) {
    if (at->as<content::ParticleValue>() || at->as<content::ParticleColor>()) {
      return *at;
    }
  }
  return value;
}

template <class Visit>
void visit_value(WrittenValue value, const Visit& visit);

/// Calls `visit` with each `WrittenValue` that a verified record holds, the outer ones first.
/// No type within may have a base or hold itself, as none of an effect does.
template <class Visit>
void visit_fields(const std::byte* record, const layout::Type& type, const Visit& visit,
                  const WrittenValue* outer = nullptr) {
  for (const layout::Member& field : type.members) {
    if (field.place < layout::load<std::uint32_t>(record)) {
      visit_value({outer, field.name, {}, &field, 0, record + field.place}, visit);
    }
  }
}

template <class Visit>
void visit_items(const WrittenValue& list, const Visit& visit) {
  const bool has_keys = list.kind() == layout::Kind::map;
  const std::byte* at = layout::follow(list.slot);
  for (std::uint32_t index = 0; index < layout::load<std::uint32_t>(list.slot + 4); ++index) {
    WrittenValue item{.outer = &list, .member = list.member, .level = list.level + 1};
    if (has_keys) {
      item.name = layout::Slot<std::string_view>::read(at);
      at += slot_size(layout::Kind::text);
    } else {
      item.item = index;
    }
    item.slot = at;
    visit_value(item, visit);
    at += slot_size(item.kind());
  }
}

template <class Visit>
void visit_value(WrittenValue value, const Visit& visit) {
  using layout::Kind;
  if (value.kind() == Kind::optional) {
    if (layout::load<std::uint32_t>(value.slot) == 0) {
      return;
    }
    value.slot = layout::follow(value.slot);
    ++value.level;
  }
  visit(value);
  if (value.kind() == Kind::record) {
    visit_fields(layout::follow(value.slot), *value.member->type, visit, &value);
  } else if (value.kind() == Kind::list || value.kind() == Kind::map) {
    visit_items(value, visit);
  } else if (value.kind() == Kind::choice) {
    for (const layout::Member& held : value.member->type->members) {
      if (held.place == layout::load<std::uint32_t>(value.slot) && held.shape[0] != Kind::none) {
        visit_value({&value, held.name, {}, &held, 0, layout::follow(value.slot + 4)}, visit);
      }
    }
  }
}

}  // namespace kiln::particles
