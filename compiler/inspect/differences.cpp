#include "inspect/differences.h"

#include <unordered_map>

#include "inspect/dump.h"
#include "inspect/record_slots.h"
#include "kiln/id.h"

namespace kiln {
namespace {

using layout::follow;
using layout::load;
using What = FieldChange::What;

/// A field, an entry or an item.
struct Part {
  std::string_view name;
  PackedValue value;
  bool is_shown = true;
};

std::vector<Part> fields_of(const std::byte* record, const NamedType& type, Tables& tables) {
  std::vector<Part> parts;
  for_each_field(record, type, tables, [&](const Member& field, const std::byte* slot) {
    parts.push_back({field.name, {slot, field.type, &tables}, field.dumped});
  });
  return parts;
}

std::vector<Part> parts_of(const PackedValue& value) {
  if (value.type.kind() == Kind::record) {
    return fields_of(follow(value.slot), *value.type.named, *value.tables);
  }
  std::vector<Part> parts;
  for_each_item(value.slot, value.type, [&](std::string_view key, const std::byte* slot) {
    parts.push_back({key, {slot, value.type.inner(), value.tables}});
  });
  return parts;
}

PackedValue without_optional(PackedValue value) {
  while (value.type.kind() == Kind::optional && load<std::uint32_t>(value.slot) != 0) {
    value = {follow(value.slot), value.type.inner(), value.tables};
  }
  return value;
}

const Member& case_of(const PackedValue& choice) {
  return *choice.type.named->find_number(load<std::uint32_t>(choice.slot));
}

/// A list of plain values reads best as a whole.
bool has_compound_items(TypeRef list) {
  return list.leaf().kind() == Kind::record || list.leaf().kind() == Kind::choice;
}

std::string path_to(const std::string& path, std::string_view name) {
  if (name.empty() || name.find_first_of(".[]\": ") != std::string_view::npos) {
    return fmt::format("{}[{}]", path, json_string(name));
  }
  return fmt::format("{}{}{}", path, path.empty() ? "" : ".", name);
}

struct Comparison {
  std::vector<FieldChange> changes;

  /// True if the parts that both have are in the same order.
  bool named_parts(const std::string& path, const std::vector<Part>& before,
                   const std::vector<Part>& after) {
    std::unordered_map<std::string_view, const Part*> unmatched;
    for (const Part& part : after) {
      unmatched.emplace(part.name, &part);
    }
    bool in_order = true;
    const Part* last = after.data();
    for (const Part& part : before) {
      const auto match = unmatched.extract(part.name);
      named_part(path, part, match ? *match.mapped() : Part{part.name});
      if (match) {
        in_order &= match.mapped() >= last;
        last = match.mapped();
      }
    }
    for (const Part& part : after) {
      if (unmatched.contains(part.name)) {
        named_part(path, {part.name}, part);
      }
    }
    return in_order;
  }

  void named_part(const std::string& path, const Part& before, const Part& after) {
    const std::size_t count = changes.size();
    const std::string inner = path_to(path, before.name);
    values(inner, before.value, after.value);
    if (changes.size() > count && !(before.is_shown && after.is_shown)) {
      changes.resize(count);
      changes.push_back({inner, before.value, after.value, What::data});
    }
  }

  void values(const std::string& path, PackedValue before, PackedValue after) {
    if (before.slot == nullptr || after.slot == nullptr) {
      changes.push_back({path, before, after});
      return;
    }
    before = without_optional(before);
    after = without_optional(after);
    const Kind kind = before.type.kind() == after.type.kind() ? before.type.kind() : Kind::none;
    if (kind == Kind::record || kind == Kind::map) {
      if (!named_parts(path, parts_of(before), parts_of(after)) && kind == Kind::map) {
        changes.push_back({path, before, after, What::order});
      }
    } else if (kind == Kind::list && has_compound_items(before.type)) {
      items(path, parts_of(before), parts_of(after));
    } else if (kind == Kind::choice) {
      choices(path, before, after);
    } else if (one_line(before) != one_line(after)) {
      changes.push_back({path, before, after});
    }
  }

  void choices(const std::string& path, const PackedValue& before, const PackedValue& after) {
    const Member& first = case_of(before);
    const Member& second = case_of(after);
    const bool has_value = first.type.kind() != Kind::none;
    if (first.name != second.name || has_value != (second.type.kind() != Kind::none)) {
      changes.push_back({path, before, after});
    } else if (has_value) {
      values(first.is_inline ? path : path_to(path, first.name),
             {follow(before.slot + 4), first.type, before.tables},
             {follow(after.slot + 4), second.type, after.tables});
    }
  }

  /// Where the lengths differ, equal items at the end are matched first, so that one insertion
  /// does not show as a change to all that follow. An index is the newer list's, but for a removal.
  void items(const std::string& path, const std::vector<Part>& before,
             const std::vector<Part>& after) {
    std::size_t end_before = before.size();
    std::size_t end_after = after.size();
    while (end_before != end_after && end_before > 0 && end_after > 0 &&
           one_line(before[end_before - 1].value) == one_line(after[end_after - 1].value)) {
      --end_before;
      --end_after;
    }
    for (std::size_t index = 0; index < std::max(end_before, end_after); ++index) {
      values(fmt::format("{}[{}]", path, index),
             index < end_before ? before[index].value : PackedValue(),
             index < end_after ? after[index].value : PackedValue());
    }
    // They may still differ in what is not shown.
    for (; end_after < after.size(); ++end_before, ++end_after) {
      values(fmt::format("{}[{}]", path, end_after), before[end_before].value,
             after[end_after].value);
    }
  }
};

DefinitionChange compare(std::string_view id, PackSet& before, PackSet& after) {
  const PackedDefinition first = before.read(id);
  const PackedDefinition second = after.read(id);
  Comparison comparison;
  // A record names its blobs by their hashes. A game's own type is never shared by two sets.
  if (first.type != second.type || before.locate(id).entry->hash != after.locate(id).entry->hash) {
    comparison.named_parts("", fields_of(first.record, *first.type, before.tables()),
                           fields_of(second.record, *second.type, after.tables()));
  }
  return {id, first.type->name, second.type->name, std::move(comparison.changes)};
}

}  // namespace

std::string one_line(const PackedValue& value) {
  JsonWriter json;
  dump_value(value.slot, value.type, *value.tables, json.begin_array(JsonWriter::Flow::line));
  return json.output().substr(1);
}

std::vector<std::string_view> keys_of(const PackedValue& map) {
  std::vector<std::string_view> keys;
  for (const Part& entry : parts_of(map)) {
    keys.push_back(entry.name);
  }
  return keys;
}

std::vector<DefinitionChange> find_differences(PackSet& before, PackSet& after) {
  const std::vector<std::string_view> ids_before = before.ids();
  const std::vector<std::string_view> ids_after = after.ids();
  std::vector<std::string_view> ids;
  std::ranges::set_union(ids_before, ids_after, std::back_inserter(ids));
  std::vector<DefinitionChange> changes;
  for (const std::string_view id : ids) {
    if (!std::ranges::binary_search(ids_before, id)) {
      changes.push_back({.id = id, .type_after = after.read(id).type->name});
    } else if (!std::ranges::binary_search(ids_after, id)) {
      changes.push_back({.id = id, .type_before = before.read(id).type->name});
    } else if (DefinitionChange change = compare(id, before, after);
               !change.fields.empty() || change.type_before != change.type_after) {
      changes.push_back(std::move(change));
    }
  }
  return changes;
}

}  // namespace kiln
