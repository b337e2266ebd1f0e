// Differences as text and as JSON.
#include "diagnostics/render.h"
#include "inspect/differences.h"
#include "inspect/dump.h"

namespace kiln {
namespace {

using What = FieldChange::What;

/// What became of a definition or a field.
struct Fate {
  std::string_view name;
  char sign;
};
constexpr Fate fates[] = {{"added", '+'}, {"removed", '-'}, {"changed", '~'}};

const Fate& fate_of(bool was_there, bool is_there) {
  return fates[!was_there ? 0 : !is_there ? 1 : 2];
}

const Fate& fate_of(const DefinitionChange& change) {
  return fate_of(!change.type_before.empty(), !change.type_after.empty());
}

const Fate& fate_of(const FieldChange& change) {
  return fate_of(change.before.slot != nullptr, change.after.slot != nullptr);
}

/// "a -> b", or just the one that there is.
std::string transition(std::string_view before, std::string_view after) {
  if (before.empty() || after.empty()) {
    return std::string(before.empty() ? after : before);
  }
  return fmt::format("{} -> {}", before, after);
}

std::string describe(const FieldChange& change) {
  if (change.what == What::data) {
    return "its data differs";
  }
  if (change.what == What::order) {
    return "its keys are in another order";
  }
  const auto side = [](const PackedValue& value) {
    return value.slot != nullptr ? one_line(value) : "";
  };
  return transition(side(change.before), side(change.after));
}

void write_side(std::string_view key, const PackedValue& value, What what, JsonWriter& json) {
  if (value.slot == nullptr || what == What::data) {
    return;
  }
  if (what == What::value) {
    dump_value(value.slot, value.type, *value.tables, json.key(key));
    return;
  }
  json.key(key).begin_array();
  for (const std::string_view name : keys_of(value)) {
    json.text(name);
  }
  json.end();
}

void write_fields(const DefinitionChange& change, JsonWriter& json) {
  const auto begin = [&](std::string_view path, std::string_view kind) -> JsonWriter& {
    return json.begin_object(JsonWriter::Flow::line).key("path").text(path).key("kind").text(kind);
  };
  json.key("fields").begin_array();
  if (change.type_before != change.type_after) {
    begin("Type", "changed").key("before").text(change.type_before);
    json.key("after").text(change.type_after).end();
  }
  for (const FieldChange& field : change.fields) {
    begin(field.path, field.what == What::value  ? fate_of(field).name
                      : field.what == What::data ? "data"
                                                 : "order");
    write_side("before", field.before, field.what, json);
    write_side("after", field.after, field.what, json);
    json.end();
  }
  json.end();
}

}  // namespace

std::string differences_as_text(const std::vector<DefinitionChange>& changes) {
  if (changes.empty()) {
    return "no differences\n";
  }
  std::string text;
  for (const DefinitionChange& change : changes) {
    const bool keeps_type = change.type_before == change.type_after;
    text += fmt::format("{} {} ({})\n", fate_of(change).sign, printable(change.id),
                        transition(change.type_before, keeps_type ? "" : change.type_after));
    for (const FieldChange& field : change.fields) {
      text += fmt::format("    {} {}: {}\n", fate_of(field).sign, printable(field.path),
                          printable(describe(field)));
    }
  }
  for (const Fate& fate : fates) {
    const auto count = std::ranges::count_if(
        changes, [&](const DefinitionChange& change) { return &fate_of(change) == &fate; });
    text += fmt::format("{} {}{}", count, fate.name, &fate == std::end(fates) - 1 ? "\n" : ", ");
  }
  return text;
}

void write_differences(const std::vector<DefinitionChange>& changes, JsonWriter& json) {
  json.begin_object();
  for (const Fate& fate : fates) {
    json.key(fate.name).begin_array();
    for (const DefinitionChange& change : changes) {
      if (&fate_of(change) != &fate) {
        continue;
      }
      const bool is_in_both = !change.type_before.empty() && !change.type_after.empty();
      json.begin_object(is_in_both ? JsonWriter::Flow::block : JsonWriter::Flow::line);
      json.key("id").text(change.id);
      json.key("type").text(change.type_after.empty() ? change.type_before : change.type_after);
      if (is_in_both) {
        write_fields(change, json);
      }
      json.end();
    }
    json.end();
  }
  json.end();
}

}  // namespace kiln
