#include "types/tables.h"

#include "types/encoder.h"

namespace kiln {

layout::Member table_row(const Member& member) {
  return {.place = member.place,
          .shape = member.type.shape,
          .min = member.range.least(),
          .max = member.range.max,
          .inherits_range = member.inherits_range,
          .contains = member.contains,
          .required = member.baked || (member.required && member.type.kind() != Kind::optional)};
}

std::vector<std::uint32_t> fallback_words(const NamedType& type) {
  RecordWriter out(system_allocator());
  encode_fallback(type, out);
  std::vector<std::uint32_t> words(out.bytes().size() / 4);
  std::memcpy(words.data(), out.bytes().data(), out.bytes().size());
  return words;
}

const layout::Type& Tables::of(const NamedType& type) {
  const auto [entry, is_new] = tables_.try_emplace(&type);
  Table& table = entry->second;
  if (!is_new) {
    return table.type;
  }
  for (const Member& member : type.members) {
    layout::Member row = table_row(member);
    row.name = names_.emplace_back(member.name).c_str();
    row.type = member.type.named != nullptr ? &of(*member.type.named) : nullptr;
    table.members.push_back(row);
  }
  if (type.kind == Kind::record) {
    table.fallback = fallback_words(type);
  }
  table.type = {names_.emplace_back(type.name).c_str(), type.id,
                type.base != nullptr ? &of(*type.base) : nullptr, table.members,
                table.fallback.data()};
  return table.type;
}

}  // namespace kiln
