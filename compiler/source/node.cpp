#include "source/node.h"

#include <algorithm>

#include "diagnostics/diagnostic.h"
#include "diagnostics/json_writer.h"

namespace kiln {
namespace {

/// Within brackets, the reader takes some other characters for mistyped punctuation.
bool stays_plain(std::string_view text) {
  return text.find_first_of(",[]{}:?#") == std::string_view::npos &&
         std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

/// A blank key or item needs a tag to hold its place.
std::string to_visible_text(const Node& node) {
  return node.is_blank() ? "!!null " : to_flow_text(node);
}

}  // namespace

std::string to_flow_text(const Node& node) {
  if (node.is_blank()) {
    return "";
  }
  if (node.is_scalar()) {
    return !node.quoted && stays_plain(node.text) ? std::string(node.text) : json_string(node.text);
  }
  std::string inside;
  for (const Node* item : node.items) {
    inside += (inside.empty() ? "" : ", ") + to_visible_text(*item);
  }
  for (const auto [key, value] : node.pairs) {
    inside += (inside.empty() ? "" : ", ") + to_visible_text(*key) + ": " + to_flow_text(*value);
  }
  return node.is_sequence() ? '[' + inside + ']' : '{' + inside + '}';
}

std::string describe(const Node& node) {
  if (node.is_scalar()) {
    return node.is_blank() ? "nothing" : quote(node.text);
  }
  return node.is_sequence() ? "a list" : "a mapping";
}

}  // namespace kiln
