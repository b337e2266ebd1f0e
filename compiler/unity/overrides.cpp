#include "unity/overrides.h"

#include <vector>

#include "source/tree_builder.h"
#include "unity/unity_file.h"

namespace kiln::unity {
namespace {

struct Overrider {
  const Node& value;
  Arena& arena;
  std::size_t& work;

  const Node* change(const Node& tree, std::string_view path) const {
    if (path.empty()) {
      return &value;
    }
    constexpr std::string_view list_step = "Array.";
    const bool is_list = path.starts_with(list_step);
    path.remove_prefix(is_list ? list_step.size() : 0);
    const std::string_view step = path.substr(0, path.find('.'));
    const std::string_view rest = path.substr(std::min(step.size() + 1, path.size()));
    work += tree.items.size() + tree.pairs.size() + 1;
    if (!is_list) {
      return change_field(tree, step, rest);
    }
    return step == "size" ? resize(tree) : change_item(tree, step, rest);
  }

  const Node* change_field(const Node& tree, std::string_view key, std::string_view rest) const {
    std::vector<Pair> pairs(tree.pairs.begin(), tree.pairs.end());
    const Pair* old = tree.find_pair(key);
    Pair& pair = old != nullptr ? pairs[old - tree.pairs.data()] : pairs.emplace_back();
    pair.value = change(old != nullptr ? *old->value : Node{.span = value.span}, rest);
    // A warning about the value then points at the override.
    pair.key = old != nullptr && !rest.empty() ? old->key
                                               : arena.make(Node{.span = value.span, .text = key});
    return pair.value == nullptr ? nullptr
                                 : arena.make(Node{.kind = Node::Kind::mapping,
                                                   .span = tree.span,
                                                   .pairs = arena.copy<Pair>(pairs)});
  }

  /// As in Unity, a list grows by copies of its last item.
  const Node* resize(const Node& tree) const {
    const std::optional<std::size_t> size = parse_count(value.text);
    if (!size) {
      return nullptr;
    }
    std::vector<const Node*> items(tree.items.begin(), tree.items.end());
    items.resize(*size, items.empty() ? blank() : items.back());
    return list_of(items, tree);
  }

  const Node* change_item(const Node& tree, std::string_view step, std::string_view rest) const {
    constexpr std::string_view opening = "data[";
    const std::optional<std::size_t> index =
        step.starts_with(opening) && step.ends_with(']')
            ? parse_count(step.substr(opening.size(), step.size() - opening.size() - 1))
            : std::nullopt;
    if (!index) {
      return nullptr;
    }
    if (*index >= tree.items.size()) {
      return arena.make(tree);  // Unity keeps the overrides of items that have since been removed.
    }
    std::vector<const Node*> items(tree.items.begin(), tree.items.end());
    items[*index] = change(*items[*index], rest);
    return items[*index] != nullptr ? list_of(items, tree) : nullptr;
  }

  static std::optional<std::size_t> parse_count(std::string_view text) {
    const auto count = static_cast<std::size_t>(parse_file_id(text).value_or(-1));
    return count <= max_overridden_items ? std::optional(count) : std::nullopt;
  }

  const Node* blank() const {
    return arena.make(Node{.kind = Node::Kind::mapping, .span = value.span});
  }

  const Node* list_of(const std::vector<const Node*>& items, const Node& old) const {
    work += items.size();
    return arena.make(Node{
        .kind = Node::Kind::sequence, .span = old.span, .items = arena.copy<const Node*>(items)});
  }
};

}  // namespace

const Node* with_override(const Node& tree, std::string_view path, const Node& value, Arena& arena,
                          std::size_t& work) {
  if (path.empty() || static_cast<std::size_t>(std::ranges::count(path, '.')) > max_nesting) {
    return nullptr;
  }
  return Overrider{value, arena, work}.change(tree, path);
}

}  // namespace kiln::unity
