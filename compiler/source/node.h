// The one tree that every source format is read into. A scalar is only text: the schema decides
// what it means, so `no`, `010` and `1.10` stay as they were written.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "diagnostics/span.h"

namespace kiln {

struct Node;

struct Pair {
  const Node* key;  ///< A scalar.
  const Node* value;
};

/// Whether a node is a table's cell, and if so how that table's numbers mark their decimals.
enum class CellStyle : std::uint8_t {
  none,
  decimal_point,
  decimal_comma,
  likely_point,  ///< No number tells, and commas or tabs divide the cells.
  unknown        ///< No number tells, and semicolons divide the cells; or the numbers disagree.
};

/// Aliases share nodes, so a node may have several parents, but there are no loops.
struct Node {
  enum class Kind : std::uint8_t { scalar, sequence, mapping };

  Kind kind = Kind::scalar;
  bool quoted = false;  ///< A quoted scalar is never null, nor a directive.
  /// A cell that holds a list or mapping keeps its `text` too, for a field that wants text.
  CellStyle cell = CellStyle::none;
  Span span;
  std::string_view text;
  std::span<const Node* const> items;
  std::span<const Pair> pairs;  ///< In the order written, with `<<` merged.

  bool is_scalar() const { return kind == Kind::scalar; }
  bool is_sequence() const { return kind == Kind::sequence; }
  bool is_mapping() const { return kind == Kind::mapping; }
  /// Nothing was written, as after `Key:`.
  bool is_blank() const { return is_scalar() && !quoted && text.empty(); }
  /// `null` or `~` was written.
  bool is_null() const {
    return is_scalar() && !quoted &&
           (text == "null" || text == "~" || text == "Null" || text == "NULL");
  }

  /// Null if there is none.
  const Pair* find_pair(std::string_view key) const {
    for (const Pair& pair : pairs) {
      if (pair.key->text == key) {
        return &pair;
      }
    }
    return nullptr;
  }
  const Node* find(std::string_view key) const {
    const Pair* pair = find_pair(key);
    return pair != nullptr ? pair->value : nullptr;
  }
};

/// The node as one line of YAML that reads back the same.
std::string to_flow_text(const Node& node);

/// For a message: "`5`", "a list" or "a mapping".
std::string describe(const Node& node);

}  // namespace kiln
