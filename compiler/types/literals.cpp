#include "types/literals.h"

#include "source/path.h"
#include "source/table_numbers.h"
#include "types/scalars.h"

namespace kiln {
namespace {

Kind kind_of_number(std::string_view text) {
  text.remove_prefix(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
  const bool is_hexadecimal = text.starts_with("0x") || text.starts_with("0X");
  text.remove_prefix(is_hexadecimal ? 2 : 0);
  const char* const digits = is_hexadecimal ? "0123456789abcdefABCDEF" : "0123456789";
  if (!text.empty() && text.find_first_not_of(digits) == std::string_view::npos) {
    return Kind::int64;
  }
  // `Infinity` and `Nan` are words.
  const bool is_real = !is_hexadecimal && text.find_first_of(".0123456789") == 0;
  return is_real && parse_number(text) ? Kind::real : Kind::text;
}

Kind kind_of_scalar(const Node& node) {
  if (node.quoted) {
    return Kind::text;
  }
  if (node.is_null()) {
    return Kind::none;
  }
  // `no` and `on` are far more often words than truths.
  if (const std::string word = lower_case(node.text); word == "true" || word == "false") {
    return Kind::boolean;
  }
  if (node.cell == CellStyle::none) {
    return kind_of_number(node.text);
  }
  // An ambiguous number is reported when it is read as one.
  Diagnostics ignored;
  const std::optional<std::string> plain = plain_number(node, ignored);
  return plain ? kind_of_number(*plain) : Kind::real;
}

Kind kind_of_list(const Node& node) {
  constexpr Kind vectors[] = {Kind::list, Kind::list, Kind::vector2, Kind::vector3, Kind::vector4};
  const auto is_number = [](const Node* item) {
    const Kind kind = item->is_scalar() ? kind_of_scalar(*item) : Kind::list;
    return kind == Kind::int64 || kind == Kind::real;
  };
  return node.items.size() < std::size(vectors) && std::ranges::all_of(node.items, is_number)
             ? vectors[node.items.size()]
             : Kind::list;
}

}  // namespace

const Member* inline_case(const NamedType& type, Kind kind) {
  const auto found = std::ranges::find_if(type.members, [&](const Member& member) {
    return member.type.kind() == kind && (member.is_inline || kind == Kind::none);
  });
  return found != type.members.end() ? &*found : nullptr;
}

const Member* literal_case(const Node& node, const NamedType& type, const Value* inherited) {
  if (node.is_blank()) {
    return nullptr;
  }
  const Member* word = node.quoted ? nullptr : type.find(node.text);
  if (word != nullptr && word->type.kind() == Kind::none) {
    return word;
  }
  const Kind kind = node.is_scalar() ? kind_of_scalar(node) : kind_of_list(node);
  const Member* before = inherited != nullptr ? &type.members[inherited->held().index] : nullptr;
  const Kind wider = kind == Kind::int64 ? Kind::real : node.is_sequence() ? Kind::list : kind;
  return before != nullptr && before == inline_case(type, wider) ? before : inline_case(type, kind);
}

}  // namespace kiln
