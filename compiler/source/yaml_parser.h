// libyaml's stream of events, with its places as byte offsets.
#pragma once

#include <yaml.h>

#include <string_view>

namespace kiln {

/// Where libyaml gave up. The cause often lies before it.
struct YamlFailure {
  std::size_t offset = 0;
  std::size_t context = 0;   ///< Where what it was reading starts.
  std::string_view problem;  ///< In libyaml's words.
};

class YamlParser {
 public:
  /// `text` is valid UTF-8, and must outlive the parser.
  explicit YamlParser(std::string_view text);
  YamlParser(const YamlParser&) = delete;
  YamlParser& operator=(const YamlParser&) = delete;
  ~YamlParser();

  /// Moves to the next event. False after a syntax error.
  bool advance();
  /// Valid until the next `advance`.
  const yaml_event_t& event() const { return event_; }
  /// Why `advance` returned false.
  YamlFailure failure();
  /// The byte at which one of an event's marks stands.
  std::size_t offset_of(const yaml_mark_t& mark);
  /// Whether the whole text is ASCII.
  bool is_ascii() const { return is_ascii_; }

 private:
  std::string_view text_;
  yaml_parser_t parser_{};
  yaml_event_t event_{};
  bool is_ascii_;
  std::size_t cursor_character_ = 0;
  std::size_t cursor_byte_ = 0;
};

}  // namespace kiln
