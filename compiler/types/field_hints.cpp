#include "types/field_hints.h"

#include <algorithm>

namespace kiln {
namespace {

/// Whether the key has no colon and follows a comma, as `world` does in `{Text: Hello, world}`.
bool is_rest_of_text(Pair pair) {
  const Span span = pair.key->span;
  if (!span || span.begin == 0 || pair.key->quoted || !pair.value->is_blank()) {
    return false;
  }
  const std::string& text = span.file->text;
  const std::size_t before = text.find_last_not_of(' ', span.begin - 1);
  const std::size_t after = text.find_first_not_of(' ', span.end);
  return before != std::string::npos && text[before] == ',' && after != std::string::npos &&
         (text[after] == ',' || text[after] == '}');
}

/// The first few fields that have `key` within their name, or whose name begins it.
std::vector<std::string_view> fields_named_like(std::string_view key, const NamedType& type) {
  constexpr std::size_t shortest = 4;
  constexpr std::size_t most = 3;
  std::vector<std::string_view> names = type.member_names();
  std::erase_if(names, [&](std::string_view name) {
    return std::min(name.size(), key.size()) < shortest ||
           (name.find(key) == std::string_view::npos && !key.starts_with(name));
  });
  names.resize(std::min(names.size(), most));
  return names;
}

/// The fields of `type` that hold a record with the field `key`.
std::vector<std::string_view> fields_holding(std::string_view key, const NamedType& type) {
  std::vector<std::string_view> names;
  for (const Member* field : type.fields) {
    const TypeRef held = field->type.without_optional();
    if (!field->baked && held.kind() == Kind::record && held.named->find(key) != nullptr) {
      names.push_back(field->name);
    }
  }
  return names;
}

}  // namespace

void hint_at_field(Diagnostic& error, Pair pair, const NamedType& type) {
  const std::string_view key = pair.key->text;
  const std::vector<std::string_view> alike = fields_named_like(key, type);
  const std::vector<std::string_view> holders = fields_holding(key, type);
  if (is_rest_of_text(pair)) {
    error.help = "inside `{...}` a comma ends a value: put text in quotes, and a list in `[...]`";
  } else if (alike.empty() && !holders.empty()) {
    error.help = "it is a field of " + quote_all(holders) + ": put it there";
  } else if (error.help.empty() && !alike.empty()) {
    error.help = fmt::format("did you mean {}?", quote_all(alike));
  } else if (error.help.empty() && !type.fields.empty()) {
    error.help = "expected " + quote_all(type.member_names());
  }
}

}  // namespace kiln
