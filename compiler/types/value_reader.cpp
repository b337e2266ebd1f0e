#include "types/value_reader.h"

#include <unordered_map>
#include <utility>

#include "diagnostics/flood.h"
#include "diagnostics/suggestion.h"
#include "pack/verifier.h"
#include "types/field_hints.h"
#include "types/scalars.h"
#include "types/short_vectors.h"

namespace kiln {
namespace {

bool is_empty_collection(const Node& node) {
  return node.is_blank() && !comment_meant_as_value(node);
}

/// Whether `node` is the record's main field alone.
bool is_short_form(const Node& node, const NamedType& type) {
  if (type.main == nullptr || (node.is_blank() && !comment_meant_as_value(node))) {
    return false;
  }
  const auto is_field = [&](const Pair& pair) { return type.find(pair.key->text) != nullptr; };
  return !node.is_mapping() ||
         (!node.pairs.empty() && std::none_of(node.pairs.begin(), node.pairs.end(), is_field) &&
          takes_key(type.main->type, node.pairs[0].key->text));
}

}  // namespace

bool is_directive(const Node& node, std::string_view word) {
  if (node.is_scalar()) {
    return !node.quoted && node.text == word;
  }
  return node.pairs.size() == 1 && node.pairs[0].key->text == word &&
         parse_bool(node.pairs[0].value->text).value_or(false);
}

bool takes_key(TypeRef type, std::string_view key) {
  type = type.without_optional();
  if (type.kind() == Kind::list) {
    return key == "$append";
  }
  if (type.kind() != Kind::record && type.kind() != Kind::choice) {
    return is_part_name(key, type.kind());
  }
  return type.named->find(key) != nullptr ||
         std::any_of(
             type.named->members.begin(), type.named->members.end(),
             [&](const Member& each) { return each.is_inline && takes_key(each.type, key); });
}

bool hint_at_accidental_key(Diagnostic& error, Pair pair) {
  const std::string_view key = pair.key->text;
  if (!pair.value->is_blank() || pair.key->quoted) {
    return false;
  }
  if (const std::size_t colon = key.find(':'); colon != std::string_view::npos) {
    const std::string spaced = fmt::format("{}: {}", key.substr(0, colon), key.substr(colon + 1));
    error.help = "a key needs a space after its colon: " + quote(spaced);
    error.fix = {pair.key->span, spaced};
    return true;
  }
  if (parse_duration(key)) {
    error.help = "inside `{...}` a comma ends a value: write a number with a point, as in `1.5`";
    return true;
  }
  return false;
}

Value* ValueReader::read(const Node& node, const Expected& expected, const Value* inherited) {
  // Short forms nest deeper than the text does. The margin is for the defaults within.
  constexpr int max_depth = max_record_depth - 20;
  if (depth_ >= max_depth) {
    diagnostics_.report(Code::limit_exceeded, node.span, "values are nested more than {} deep",
                        max_depth);
    return arena_.make(broken(node));
  }
  ++depth_;
  const bool usable = inherited != nullptr && !inherited->is_null();
  Value* value = arena_.make(read_unwrapped(node, expected, usable ? inherited : nullptr));
  --depth_;
  return value;
}

Value* ValueReader::read_record(const Node& node, const NamedType& type, const Value* inherited,
                                std::span<const std::string_view> reserved) {
  return arena_.make(read_fields(node, {type.name, type.ref()}, inherited, reserved));
}

Value ValueReader::read_unwrapped(const Node& node, const Expected& expected,
                                  const Value* inherited) {
  switch (expected.type.kind()) {
    case Kind::optional:
      // A module with nothing under it might mean on or off, so it is not taken for null.
      if (node.is_null() ||
          (is_empty_collection(node) && expected.type.inner().kind() != Kind::record)) {
        return {.span = node.span};
      }
      return read_unwrapped(node, expected.inner(), inherited);
    case Kind::list:
      return read_list(node, expected, inherited);
    case Kind::map:
      return read_map(node, expected, inherited);
    case Kind::record:
      return read_fields(node, expected, inherited);
    case Kind::choice:
      return read_choice(node, expected, inherited);
    default:
      return read_leaf(node, expected, arena_, diagnostics_);
  }
}

Value ValueReader::wrong_form(const Node& node, const Expected& expected) {
  report_wrong_form(node, expected, diagnostics_);
  return broken(node);
}

Value ValueReader::read_list(const Node& node, const Expected& expected, const Value* inherited) {
  const Node* appended = node.pairs.size() == 1 ? node.find("$append") : nullptr;
  const Node& list = appended != nullptr ? *appended : node;
  if (!list.is_sequence() && !is_empty_collection(list)) {
    return wrong_form(list, expected);
  }
  const Values kept = appended != nullptr && inherited != nullptr ? inherited->items() : Values();
  const auto items = arena_.make_array<const Value*>(kept.size() + list.items.size());
  auto out = std::copy(kept.begin(), kept.end(), items.begin());
  for (const Node* item : list.items) {
    if (is_flooded(diagnostics_)) {
      return broken(node);
    }
    *out++ = read(*item, expected.inner(), nullptr);
  }
  return {Values(items), node.span};
}

Value ValueReader::read_map(const Node& node, const Expected& expected, const Value* inherited,
                            const NamedType* checked_as) {
  if (!node.is_mapping() && !is_empty_collection(node)) {
    return wrong_form(node, expected);
  }
  std::vector<MapEntry> entries;
  std::vector<std::string_view> inherited_keys;
  std::unordered_map<std::string_view, std::size_t> inherited_index;
  for (const MapEntry& entry :
       inherited != nullptr ? inherited->entries() : std::span<MapEntry>()) {
    inherited_index.emplace(entry.key, entries.size());
    inherited_keys.push_back(entry.key);
    entries.push_back(entry);
  }
  for (const auto [key, written] : node.pairs) {
    if (is_flooded(diagnostics_)) {
      return broken(node);
    }
    const auto known = inherited_index.find(key->text);
    MapEntry& entry = known != inherited_index.end() ? entries[known->second]
                                                     : entries.emplace_back(MapEntry{key->text});
    if (!is_directive(*written, "$remove")) {
      Value* value =
          checked_as != nullptr
              ? read_checked_entry({key, written}, *checked_as, expected.type.inner(), entry.value)
              : read(*written, {key->text, expected.type.inner(), expected.range}, entry.value);
      value->key = key->span;
      entry.value = value;
    } else if (std::exchange(entry.value, nullptr) == nullptr) {
      Diagnostic& error =
          diagnostics_.report(Code::unknown_value, key->span, "{} inherits no entry {} to remove",
                              quote(expected.name), quote(key->text));
      if (inherited_keys.empty()) {
        error.help = "`$remove` takes away only what comes through `Extends`";
      } else {
        suggest(error, key->text, inherited_keys);
      }
    }
  }
  std::erase_if(entries, [](const MapEntry& entry) { return entry.value == nullptr; });
  return {std::span<const MapEntry>(arena_.copy<MapEntry>(entries)), node.span};
}

Value ValueReader::read_fields(const Node& node, const Expected& expected, const Value* inherited,
                               std::span<const std::string_view> reserved) {
  const NamedType& type = *expected.type.named;
  const bool is_short = reserved.empty() && is_short_form(node, type);
  if (!is_short && !node.is_mapping()) {
    return wrong_form(node, expected);
  }
  const auto fields = arena_.make_array<const Value*>(type.fields.size());
  Value record{Values(fields), node.span};
  if (inherited != nullptr) {
    std::copy(inherited->items().begin(), inherited->items().end(), fields.begin());
    record.broken = inherited->broken;
  }
  if (is_short) {
    Expected main = expected.within(*type.main);
    main.name = expected.name;
    fields[type.main->index] = read(node, main, fields[type.main->index]);
  }
  const std::span<const Pair> pairs = is_short ? std::span<const Pair>() : node.pairs;
  for (const Pair& pair : pairs) {
    const Member* field = type.find(pair.key->text);
    if (field != nullptr && !field->baked) {
      if (field->named_by.empty()) {
        fields[field->index] = read_field(pair, *field, expected, fields[field->index]);
      }
    } else if (std::find(reserved.begin(), reserved.end(), pair.key->text) == reserved.end()) {
      record.broken = true;
      if (is_flooded(diagnostics_)) {
        break;
      }
      report_unknown_field(pair, type, reserved);
    }
  }
  for (const Member* field : type.fields) {
    if (!field->named_by.empty()) {
      const Pair* pair = is_short ? nullptr : node.find_pair(field->name);
      fields[field->index] = read_named_field(pair, *field, expected, record);
    }
  }
  return record;
}

const Value* ValueReader::read_field(Pair pair, const Member& field, const Expected& record,
                                     const Value* inherited) {
  if (is_directive(*pair.value, "$reset")) {
    return nullptr;
  }
  // A record adjusts the field's default, and `$append` extends it.
  const Kind kind = field.type.without_optional().kind();
  if (inherited == nullptr && (kind == Kind::record || kind == Kind::list)) {
    inherited = field.default_value;
  }
  Value* value = nullptr;
  if (field.checked_as != nullptr && field.named_by.empty()) {
    const Value* before = inherited != nullptr && !inherited->is_null() ? inherited : nullptr;
    value = arena_.make(read_map(*pair.value, record.within(field), before, field.checked_as));
  } else {
    const Node* whole = expand_short_form(*pair.value, field, arena_);
    value = read(whole != nullptr ? *whole : *pair.value, record.within(field), inherited);
    value->is_short = whole != nullptr;
  }
  value->key = pair.key->span;
  return value;
}

void ValueReader::report_unknown_field(Pair pair, const NamedType& type,
                                       std::span<const std::string_view> reserved) {
  const std::string_view key = pair.key->text;
  Diagnostic& error = diagnostics_.report(Code::unknown_field, pair.key->span,
                                          "`{}` has no field {}", type.name, quote(key));
  for (const NamedType* level = &type; level != nullptr; level = level->base) {
    for (const auto [name, reason] : level->refused) {
      if (name->text == key) {
        error.help = reason->text;
        return;
      }
    }
  }
  if (type.find(key) != nullptr) {
    error.message = fmt::format("{} cannot be written: the compiler fills it in", quote(key));
  } else if (!hint_at_accidental_key(error, pair)) {
    std::vector<std::string_view> names = type.member_names();
    names.insert(names.end(), reserved.begin(), reserved.end());
    if (!suggest(error, key, names)) {
      hint_at_field(error, pair, type);
    }
  }
}

}  // namespace kiln
