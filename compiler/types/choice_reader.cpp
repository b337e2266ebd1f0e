// The part of `ValueReader` that decides which case of a union was written.

#include "diagnostics/suggestion.h"
#include "types/literals.h"
#include "types/value_reader.h"

namespace kiln {
namespace {

/// The inline case that takes most of the mapping's keys. A tie goes to the inherited one, so that
/// a child can change a field that two cases share.
const Member* best_inline_case(const Node& node, const NamedType& type, const Value* inherited) {
  const Member* best = nullptr;
  std::ptrdiff_t best_score = 1;
  for (const Member& member : type.members) {
    if (!member.is_inline) {
      continue;
    }
    const auto taken = std::count_if(node.pairs.begin(), node.pairs.end(), [&](const Pair& pair) {
      return takes_key(member.type, pair.key->text);
    });
    const bool is_inherited = inherited != nullptr && inherited->held().index == member.index;
    const std::ptrdiff_t score = taken * 2 + (is_inherited ? 1 : 0);
    if (score > best_score) {
      best = &member;
      best_score = score;
    }
  }
  return best;
}

/// Every key that can start a value of the union.
std::vector<std::string_view> leading_keys(const NamedType& type) {
  std::vector<std::string_view> keys;
  for (const Member& member : type.members) {
    if (!member.is_inline) {
      keys.push_back(member.name);
    } else if (member.type.kind() == Kind::record) {
      for (const std::string_view name : member.type.named->member_names()) {
        if (std::find(keys.begin(), keys.end(), name) == keys.end()) {
          keys.push_back(name);
        }
      }
    }
  }
  return keys;
}

/// A mapping with keys of the author's own may be meant for the case that holds a map.
void hint_at_map_case(Diagnostic& error, const NamedType& type, std::string_view key) {
  for (const Member& member : type.members) {
    if (member.type.kind() == Kind::map) {
      error.help = "values by name are written " +
                   quote(fmt::format("{{{}: {{{}: ...}}}}", member.name, key));
    }
  }
}

bool misses_form(const Diagnostics& trial, const Node& node) {
  return std::any_of(trial.all().begin(), trial.all().end(), [&](const Diagnostic& each) {
    return each.span == node.span &&
           (each.code == Code::wrong_type || each.code == Code::unknown_value);
  });
}

}  // namespace

Value ValueReader::read_choice(const Node& node, const Expected& expected, const Value* inherited) {
  if (!node.is_mapping()) {
    return read_untagged(node, expected, inherited);
  }
  if (const Member* member = best_inline_case(node, *expected.type.named, inherited)) {
    return read_case(node, &node, *member, expected, inherited);
  }
  return read_tagged(node, expected, inherited);
}

Value ValueReader::read_case(const Node& whole, const Node* node, const Member& member,
                             const Expected& choice, const Value* inherited) {
  HeldCase held{member.index};
  if (member.type.kind() != Kind::none) {
    const bool same_case = inherited != nullptr && inherited->held().index == member.index;
    held.value = read(*node, choice.within(member), same_case ? inherited->held().value : nullptr);
  }
  return {held, whole.span};
}

Value ValueReader::read_tagged(const Node& node, const Expected& expected, const Value* inherited) {
  if (node.pairs.empty()) {
    return wrong_form(node, expected);
  }
  const NamedType& type = *expected.type.named;
  const auto [tag, value] = node.pairs[0];
  const Member* member = type.find(tag->text);
  if (member == nullptr) {
    Diagnostic& error =
        diagnostics_.report(Code::unknown_field, tag->span, "{} has no form with {}",
                            quote(expected.name), quote(tag->text));
    if (!hint_at_accidental_key(error, node.pairs[0]) &&
        !suggest(error, tag->text, leading_keys(type))) {
      hint_at_map_case(error, type, tag->text);
    }
    return broken(node);
  }
  if (node.pairs.size() > 1) {
    const Node& extra = *node.pairs[1].key;
    Diagnostic& error =
        diagnostics_.report(Code::unknown_field, extra.span, "{} cannot stand beside {}",
                            quote(extra.text), quote(tag->text));
    if (!hint_at_accidental_key(error, node.pairs[1])) {
      error.help = takes_key(member->type, extra.text)
                       ? fmt::format("put it inside: `{}: {{{}: ...}}`", tag->text, extra.text)
                       : fmt::format("a `{}` has one key: give each its own item", type.name);
    }
    return broken(node);
  }
  if (member->type.kind() == Kind::none && !value->is_blank() && !value->is_null()) {
    diagnostics_.report(Code::wrong_type, value->span, "{} takes no value", quote(tag->text));
    return broken(node);
  }
  return read_case(node, value, *member, expected, inherited);
}

Value ValueReader::read_untagged(const Node& node, const Expected& expected,
                                 const Value* inherited) {
  const NamedType& type = *expected.type.named;
  if (const Member* member = type.is_literal ? literal_case(node, type, inherited) : nullptr) {
    return read_case(node, &node, *member, expected, inherited);
  }
  const Member* word = type.find(node.text);
  if (word != nullptr && word->type.kind() == Kind::none) {
    return read_case(node, nullptr, *word, expected, inherited);
  }
  std::optional<Diagnostic> first_miss;
  std::vector<std::string_view> words;
  for (const Member& member : type.members) {
    if (member.type.kind() == Kind::none) {
      words.push_back(member.name);
    }
    if (!member.is_inline || node.is_blank()) {
      continue;
    }
    Diagnostics trial;
    ValueReader reader(arena_, trial, schema_);
    reader.depth_ = depth_;
    const Value value = reader.read_case(node, &node, member, expected, inherited);
    if (!misses_form(trial, node)) {
      diagnostics_.append(std::move(trial));
      return value;
    }
    first_miss = first_miss.value_or(trial.all().front());
  }
  Diagnostic& error = report_wrong_form(node, expected, diagnostics_);
  if (word != nullptr && !word->is_inline) {
    error.help = fmt::format("`{}` needs {} after a colon", word->name, describe_form(word->type));
  } else if (nearest(node.text, words)) {
    suggest(error, node.text, words);
  } else if (first_miss && !first_miss->help.empty()) {
    error.help = first_miss->help;
    error.fix = first_miss->fix;
  }
  return broken(node);
}

}  // namespace kiln
