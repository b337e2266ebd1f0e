#include "types/settings.h"

#include <algorithm>
#include <cmath>

#include "diagnostics/suggestion.h"
#include "types/scalars.h"

namespace kiln {

Settings::Settings(const Node& node, std::initializer_list<std::string_view> keys,
                   Diagnostics& diagnostics)
    : node_(node), diagnostics_(diagnostics) {
  if (!node.is_mapping() && !node.is_blank()) {
    expected(node, "a mapping");
  }
  for (const Pair& pair : node.pairs) {
    const std::string_view key = pair.key->text;
    if (std::find(keys.begin(), keys.end(), key) == keys.end()) {
      Diagnostic& error = diagnostics.report(Code::invalid_schema, pair.key->span,
                                             "{} is not a key that belongs here", quote(key));
      if (!suggest(error, key, keys) && pair.value->is_blank()) {
        error.help = "inside `{...}`, text that has a comma needs quotes";
      }
    }
  }
}

void Settings::expected(const Node& node, std::string_view what) const {
  diagnostics_.report(Code::invalid_schema, node.span, "expected {}, but found {}", what,
                      describe(node));
}

const Node* Settings::scalar(std::string_view key) const {
  const Node* found = node(key);
  if (found != nullptr && !found->is_scalar()) {
    expected(*found, "text");
    return nullptr;
  }
  return found;
}

std::string_view Settings::text(std::string_view key) const {
  const Node* found = scalar(key);
  return found != nullptr ? found->text : "";
}

bool Settings::flag(std::string_view key, bool fallback) const {
  const Node* found = node(key);
  if (found != nullptr && !parse_bool(found->text)) {
    expected(*found, "`true` or `false`");
  }
  return found != nullptr ? parse_bool(found->text).value_or(fallback) : fallback;
}

std::optional<double> Settings::number(std::string_view key) const {
  const Node* found = node(key);
  if (found == nullptr) {
    return std::nullopt;
  }
  const std::optional<double> value = parse_duration(found->text);
  if (!value || !std::isfinite(*value)) {
    expected(*found, "a number");
    return std::nullopt;
  }
  return value;
}

std::span<const Pair> Settings::pairs(std::string_view key) const {
  const Node* found = node(key);
  if (found != nullptr && !found->is_mapping() && !found->is_blank()) {
    expected(*found, "a mapping");
  }
  return found != nullptr ? found->pairs : std::span<const Pair>();
}

}  // namespace kiln
