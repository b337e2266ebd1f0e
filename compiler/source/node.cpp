#include "source/node.h"

#include "diagnostics/diagnostic.h"
#include "diagnostics/json_writer.h"

namespace kiln {

std::string to_flow_text(const Node& node) {
  if (node.is_blank()) {
    return "";
  }
  if (node.is_scalar()) {
    const bool safe = !node.quoted && node.text.find_first_of(",[]{}:?#\n") == std::string::npos;
    return safe ? std::string(node.text) : json_string(node.text);
  }
  std::string inside;
  for (const Node* item : node.items) {
    inside += (inside.empty() ? "" : ", ") + to_flow_text(*item);
  }
  for (const auto [key, value] : node.pairs) {
    inside += (inside.empty() ? "" : ", ") + to_flow_text(*key) + ": " + to_flow_text(*value);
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
