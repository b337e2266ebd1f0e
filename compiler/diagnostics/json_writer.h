// Streams JSON into a string. A dump has too many keys to build as a tree first.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kiln {

/// Indents by two spaces, but keeps a container on one line if it was opened as `Flow::line`.
class JsonWriter {
 public:
  enum class Flow : std::uint8_t { block, line };

  JsonWriter& begin_object(Flow flow = Flow::block) { return open('{', '}', flow); }
  JsonWriter& begin_array(Flow flow = Flow::block) { return open('[', ']', flow); }
  /// Closes the innermost object or array.
  JsonWriter& end();
  JsonWriter& key(std::string_view name);

  JsonWriter& null() { return literal("null"); }
  JsonWriter& boolean(bool value) { return literal(value ? "true" : "false"); }
  /// Bytes that are not UTF-8 become U+FFFD.
  JsonWriter& text(std::string_view value);
  /// The shortest digits that read back as the same value; null if it is not finite.
  JsonWriter& number(float value);
  JsonWriter& number(double value);
  template <std::integral T>
  JsonWriter& number(T value) {
    return literal(std::to_string(value));
  }
  /// An array on one line.
  JsonWriter& numbers(std::span<const float> values);
  JsonWriter& numbers(std::initializer_list<float> values) {
    return numbers(std::span(values.begin(), values.size()));
  }

  /// What has been written. A finished document ends in a newline.
  const std::string& output() const { return output_; }

 private:
  struct Level {
    char closer;
    Flow flow;
    bool empty = true;
  };

  JsonWriter& open(char opener, char closer, Flow flow);
  JsonWriter& literal(std::string_view spelling);
  void break_line();

  std::string output_;
  std::vector<Level> levels_;
  bool after_key_ = false;
};

/// `text` as a JSON string, which is also a YAML one.
std::string json_string(std::string_view text);

}  // namespace kiln
