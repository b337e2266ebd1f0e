// The YAML that an import writes, as a tree, and its layout as text.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::unity {

struct Yaml {
  enum class Kind : std::uint8_t { scalar, list, mapping };

  Kind kind = Kind::scalar;
  std::string spelling;  ///< A scalar as it is written, quotes included.
  std::string key;       ///< In the mapping that holds it; not yet quoted.
  std::vector<Yaml> items;
  /// A mapping takes a line for each entry, however short they are.
  bool is_spread = false;

  /// A word of YAML's or of the schema's own, which needs no quotes.
  static Yaml word(std::string_view word) { return {.spelling = std::string(word)}; }
  /// Any text, in quotes if it needs them.
  static Yaml text(std::string_view text);
  /// A finite number, to six digits.
  static Yaml number(double number);
  static Yaml numbers(std::span<const double> numbers);
  static Yaml list(std::vector<Yaml> items = {}) { return {Kind::list, "", "", std::move(items)}; }
  static Yaml mapping() { return {Kind::mapping}; }

  /// Adds an entry to a mapping, and returns the mapping.
  Yaml& add(std::string_view name, Yaml value);
  /// Null if a mapping has no such entry.
  Yaml* find(std::string_view name);
  const Yaml* find(std::string_view name) const;
  void erase(std::string_view name);

  /// On one line, however long.
  std::string flow() const;
};

/// A file that holds one definition, after a comment of one line for each of `notes`.
std::string definition_text(std::string_view id, Yaml definition,
                            std::span<const std::string> notes = {});

}  // namespace kiln::unity
