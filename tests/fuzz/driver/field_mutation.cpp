// Changes content as its schema allows, so that every field is tried though no seed has it.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "check/project.h"
#include "fuzz/driver/mutation.h"
#include "fuzz/targets/files.h"
#include "source/text_file.h"
#include "source/yaml.h"

namespace kiln::fuzz {
namespace {

constexpr int max_value_depth = 5;

/// Writes values as flow text.
class ValueMaker {
 public:
  ValueMaker(const Schema& schema, const Node& file, std::string_view text, Dice& dice)
      : schema_(schema), file_(file), words_(words_in(text)), dice_(dice) {}

  /// Null unless it or a definition that it extends says.
  const NamedType* type_of(const Node& definition, int depth = 0) const {
    if (const Node* name = definition.find("Type")) {
      return schema_.find(name->text);
    }
    const Node* link = definition.find("Extends");
    const Node* parent = link != nullptr ? file_.find(link->text) : nullptr;
    return parent != nullptr && depth < max_value_depth ? type_of(*parent, depth + 1) : nullptr;
  }

  /// `node` with one value within it changed or added.
  std::string changed(const Node& node, TypeRef type, const Range& range) {
    type = type.without_optional();
    if (type.kind() == Kind::list && !node.items.empty()) {
      return changed_list(node, type.inner(), range);
    }
    if (type.kind() == Kind::map && !node.pairs.empty()) {
      const Pair& pair = dice_.pick(node.pairs);
      return with(node, dice_.one_in(8) ? dice_.pick(words_) : pair.key->text,
                  changed(*pair.value, type.inner(), range));
    }
    const bool is_record = type.kind() == Kind::record && !type.named->fields.empty();
    if (!node.is_mapping() || !(is_record || type.kind() == Kind::choice)) {
      return fresh(type, range, 0);
    }
    const Member* member =
        node.pairs.empty() ? nullptr : type.named->find(dice_.pick(node.pairs).key->text);
    // What holds other values is mostly entered, and a plain one mostly gives way to a new field.
    if (is_record && (member == nullptr || (!member->type.is_container() && !dice_.one_in(3)))) {
      member = dice_.pick(type.named->fields);
    }
    if (member == nullptr || member->baked) {
      return is_record ? to_flow_text(node) : fresh(type, range, 0);
    }
    const Node* old = node.find(member->name);
    return with(node, member->name,
                old != nullptr ? changed(*old, member->type, member->range)
                               : fresh(member->type, member->range, 0));
  }

  std::string fresh_definition() {
    std::vector<const NamedType*> types = schema_.all_types();
    std::erase_if(types, [](auto* type) { return !type->is_definition || type->is_abstract; });
    const NamedType& type = *dice_.pick(types);
    return fmt::format("{{Type: {}, {}", type.name, fresh_record(type, {}, 0).substr(1));
  }

 private:
  static std::string with(const Node& mapping, std::string_view key, const std::string& value) {
    std::string text = "{";
    for (const Pair& pair : mapping.pairs) {
      if (pair.key->text != key) {
        text += fmt::format("{}: {}, ", to_flow_text(*pair.key), to_flow_text(*pair.value));
      }
    }
    return fmt::format("{}{}: {}}}", text, key, value);
  }

  std::string changed_list(const Node& list, TypeRef item, const Range& range) {
    std::vector<std::string> items;
    for (const Node* each : list.items) {
      items.push_back(to_flow_text(*each));
    }
    const std::size_t at = dice_.below(items.size());
    if (dice_.one_in(3)) {
      items.insert(items.begin() + static_cast<std::ptrdiff_t>(at), fresh(item, range, 1));
    } else {
      items[at] = changed(*list.items[at], item, range);
    }
    return fmt::format("[{}]", fmt::join(items, ", "));
  }

  std::string number(const Range& range, bool is_whole) {
    constexpr double usual[] = {0, 0.05, 0.2, 0.5, 1, 2, 3, 10, 90, -1};
    const double most = is_whole ? 2147483647 : 3.4e38;
    const double wanted =
        dice_.one_in(3) ? std::stod(std::string(edge_number(dice_))) : dice_.pick(usual);
    const double value = std::clamp(std::clamp(wanted, -most, most), range.least(),
                                    std::max(range.least(), range.max));
    return is_whole ? fmt::format("{:.0f}", std::ceil(value)) : fmt::format("{}", value);
  }

  std::string several(std::size_t count, const auto& make) {
    std::string text;
    for (std::size_t index = 0; index < count; ++index) {
      text += (index == 0 ? "" : ", ") + make(index);
    }
    return text;
  }

  std::string keys(Kind kind, const Range& range) {
    constexpr std::string_view times[][3] = {
        {"0", "0.5", "1"}, {"0", "0", "1"}, {"0", "1e-38", "1"}, {"0.3", "0.3", "0.3"}};
    const auto& chosen = dice_.pick(times);
    const bool has_tangents = dice_.one_in(2);
    return several(1 + dice_.below(3), [&](std::size_t index) {
      return fmt::format("[{}, {}]", chosen[index],
                         kind == Kind::gradient ? fresh({{Kind::color}}, {}, 0)
                         : has_tangents         ? fmt::format("{}, {}, {}", number(range, false),
                                                              number({}, false), number({}, false))
                                                : number(range, false));
    });
  }

  std::string link(const NamedType& wanted) {
    std::vector<std::string_view> ids;
    for (const Pair& pair : file_.pairs) {
      if (const NamedType* type = type_of(*pair.value); type != nullptr && type->is_a(wanted)) {
        ids.push_back(pair.key->text);
      }
    }
    return std::string(ids.empty() ? "null" : dice_.pick(ids));
  }

  std::string fresh_record(const NamedType& type, const Range& outer, int depth) {
    std::vector<std::string> fields;
    for (const Member* field : type.fields) {
      if (!field->baked && (field->required || dice_.below(type.fields.size()) < 2)) {
        const Range& range = field->inherits_range ? outer : field->range;
        fields.push_back(fmt::format("{}: {}", field->name, fresh(field->type, range, depth + 1)));
      }
    }
    return fmt::format("{{{}}}", fmt::join(fields, ", "));
  }

  std::string fresh_case(const NamedType& type, const Range& range, int depth) {
    const Member& member = dice_.pick(type.members);
    if (member.type.kind() == Kind::none) {
      return std::string(member.name);
    }
    const std::string value = fresh(member.type, range, depth + 1);
    return member.is_inline ? value : fmt::format("{{{}: {}}}", member.name, value);
  }

  std::string fresh(TypeRef type, const Range& range, int depth) {
    const auto floats = [&](std::size_t count, const Range& within) {
      return '[' + several(count, [&](std::size_t) { return number(within, false); }) + ']';
    };
    const auto item = [&](std::size_t) { return fresh(type.inner(), range, depth + 1); };
    const auto entry = [&](std::size_t) {
      return fmt::format("{}: {}", dice_.pick(words_), item(0));
    };
    const std::size_t count = depth < max_value_depth ? 1 + dice_.below(2) : 0;
    switch (depth < 2 * max_value_depth ? type.kind() : Kind::none) {
      case Kind::boolean:
        return dice_.one_in(3) ? "false" : "true";
      case Kind::int32:
      case Kind::int64:
        return number(range, true);
      case Kind::uint32:
        return number({std::max(range.least(), 0.0), range.max}, true);
      case Kind::real:
      case Kind::duration:
        return number(range, false);
      case Kind::vector2:
        return floats(2, range);
      case Kind::vector3:
        return floats(3, range);
      case Kind::vector4:
        return floats(4, range);
      case Kind::color:
        return floats(4, dice_.one_in(4) ? Range{0} : Range{0, 1});
      case Kind::text:
        return std::string(dice_.one_in(16) ? "''" : dice_.pick(words_));
      case Kind::asset:
        return "/assets/arm.glb";
      case Kind::curve:
      case Kind::gradient:
        return '[' + keys(type.kind(), range) + ']';
      case Kind::link:
        return link(*type.named);
      case Kind::enumeration:
      case Kind::flags:
        return std::string(dice_.pick(type.named->members).name);
      case Kind::record:
        return fresh_record(*type.named, range, depth);
      case Kind::choice:
        return fresh_case(*type.named, range, depth);
      case Kind::optional:
        return count > 0 ? fresh(type.inner(), range, depth) : "null";
      case Kind::list:
        return '[' + several(count, item) + ']';
      case Kind::map:
        return '{' + several(count, entry) + '}';
      default:
        return "null";
    }
  }

  const Schema& schema_;
  const Node& file_;
  std::vector<std::string_view> words_;
  Dice& dice_;
};

}  // namespace

bool mutate_field(const Parts& project, Part& file, Dice& dice) {
  // Aliases can stand for more text than is worth writing out.
  if (file.bytes.find("Type") == std::string::npos || file.bytes.starts_with("Types:") ||
      std::ranges::count(file.bytes, '*') > 8) {
    return false;
  }
  Diagnostics diagnostics;
  Arena arena;
  const Project settings({"/memory"}, std::make_shared<MemoryFiles>(project), diagnostics);
  SourceFile source;
  const Node* root = settings.is_usable() && decode_text(file.bytes, source, diagnostics)
                         ? read_yaml_mapping(source, arena, diagnostics)
                         : nullptr;
  if (root == nullptr || root->pairs.empty() || words_in(source.text).empty()) {
    return false;
  }
  ValueMaker maker(settings.schema(), *root, source.text, dice);
  // Of two definitions the longer has more to try.
  const Pair& chosen =
      *std::ranges::max({&dice.pick(root->pairs), &dice.pick(root->pairs)}, {},
                        [](auto* pair) { return pair->value->span.text().size(); });
  const NamedType* type = maker.type_of(*chosen.value);
  if (type == nullptr || !type->is_definition) {
    return false;
  }
  const bool adds = dice.one_in(12);
  file.bytes.clear();
  for (const Pair& pair : root->pairs) {
    file.bytes +=
        fmt::format("{}: {}\n", to_flow_text(*pair.key),
                    &pair == &chosen && !adds ? maker.changed(*pair.value, type->ref(), {})
                                              : to_flow_text(*pair.value));
  }
  if (adds) {
    const Node parent{.kind = Node::Kind::mapping};
    const std::string child = fmt::format("{{Extends: {}, {}", to_flow_text(*chosen.key),
                                          maker.changed(parent, type->ref(), {}).substr(1));
    file.bytes += fmt::format("N{}: {}\n", dice.below(100),
                              dice.one_in(2) ? child : maker.fresh_definition());
  }
  return true;
}

}  // namespace kiln::fuzz
