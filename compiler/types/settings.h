// Reads a mapping whose keys are fixed, as in a schema file. Each getter reports a wrong value
// and returns its fallback.
#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <vector>

#include "diagnostics/diagnostic.h"
#include "source/node.h"

namespace kiln {

class Settings {
 public:
  /// Reports every key of `node` that is not among `keys`.
  Settings(const Node& node, std::initializer_list<std::string_view> keys,
           Diagnostics& diagnostics);

  /// Null if it is not written.
  const Node* node(std::string_view key) const { return node_.find(key); }
  const Node* scalar(std::string_view key) const;
  std::string_view text(std::string_view key) const;
  bool flag(std::string_view key, bool fallback = false) const;
  std::optional<double> number(std::string_view key) const;
  std::span<const Pair> pairs(std::string_view key) const;

 private:
  void expected(const Node& node, std::string_view what) const;

  const Node& node_;
  Diagnostics& diagnostics_;
};

}  // namespace kiln
