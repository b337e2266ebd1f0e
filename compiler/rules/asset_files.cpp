// An `Asset` that no baker reads, as in a game's own type, must still name a file.
#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "bake/problems.h"
#include "rules/rules.h"

namespace kiln {
namespace {

bool can_hold_asset(TypeRef type, std::unordered_set<const NamedType*>& seen) {
  const TypeRef leaf = type.leaf();
  if ((leaf.kind() != Kind::record && leaf.kind() != Kind::choice) ||
      !seen.insert(leaf.named).second) {
    return leaf.kind() == Kind::asset;
  }
  return (leaf.named->base != nullptr && can_hold_asset(leaf.named->base->ref(), seen)) ||
         std::ranges::any_of(leaf.named->members, [&](const Member& member) {
           return member.checked_as != nullptr || can_hold_asset(member.type, seen);
         });
}

/// The fields that may hold a path which the type's baker, if it has one, does not read.
std::vector<std::string_view> unread_fields(const NamedType& type) {
  const bool has_baker = std::ranges::any_of(type.fields, &Member::baked);
  std::vector<std::string_view> names;
  for (const Member* field : type.fields) {
    std::unordered_set<const NamedType*> seen;
    if (!(has_baker && field->name == "Asset") &&
        (field->checked_as != nullptr || can_hold_asset(field->type, seen))) {
      names.push_back(field->name);
    }
  }
  return names;
}

struct AssetSearch {
  const SourceDefinition* definition;
  const Files* files;
  Diagnostics* diagnostics;
  std::vector<std::string> place;  ///< The way from the definition to the value in hand.

  void search(const Typed& value, std::string_view step) {
    place.emplace_back(step);
    const Kind kind = value.type().kind();
    if (kind == Kind::asset) {
      check(value.text());
    } else if (kind == Kind::record) {
      for (const Member* field : value.type().named->fields) {
        search(value[field->name], field->name);
      }
    } else if (kind == Kind::choice) {
      search(value[value.text()], value.text());
    }
    std::size_t index = 0;
    for (const Typed& item : value.items()) {
      search(item, kind == Kind::map ? std::string(item.key()) : std::to_string(index++));
    }
    place.pop_back();
  }

  void check(std::string_view path) const {
    const system::FileKind kind = files->kind_of(path);
    if (kind != system::FileKind::file) {
      const std::string message = kind == system::FileKind::missing
                                      ? "there is no file " + quote(path)
                                      : quote(path) + " is not a file";
      report_problem({.code = Code::missing_asset, .message = message, .place = place}, *definition,
                     *files, *diagnostics);
    }
  }
};

}  // namespace

void check_asset_files(const Facts& facts, Diagnostics& diagnostics) {
  std::unordered_map<const NamedType*, std::vector<std::string_view>> fields_by_type;
  for (const SourceDefinition* definition : facts.sound()) {
    const auto [entry, is_new] = fields_by_type.try_emplace(definition->type);
    if (is_new) {
      entry->second = unread_fields(*definition->type);
    }
    AssetSearch assets{definition, &facts.files(), &diagnostics};
    for (const std::string_view field : entry->second) {
      assets.search(definition->typed()[field], field);
    }
  }
}

}  // namespace kiln
