#include "source/yaml_parser.h"

#include <algorithm>
#include <cstring>
#include <new>

#include "diagnostics/span.h"

namespace kiln {
namespace {

bool has_only_ascii(std::string_view text) {
  std::uint64_t all = 0;
  for (; text.size() >= sizeof all; text.remove_prefix(sizeof all)) {
    std::uint64_t word = 0;
    std::memcpy(&word, text.data(), sizeof word);
    all |= word;
  }
  for (const char byte : text) {
    all |= static_cast<unsigned char>(byte);
  }
  return (all & 0x8080808080808080) == 0;
}

}  // namespace

YamlParser::YamlParser(std::string_view text) : text_(text), is_ascii_(has_only_ascii(text)) {
  if (yaml_parser_initialize(&parser_) == 0) {
    throw std::bad_alloc();
  }
  yaml_parser_set_encoding(&parser_, YAML_UTF8_ENCODING);
  yaml_parser_set_input_string(&parser_, reinterpret_cast<const yaml_char_t*>(text.data()),
                               text.size());
}

YamlParser::~YamlParser() {
  yaml_event_delete(&event_);
  yaml_parser_delete(&parser_);
}

bool YamlParser::advance() {
  yaml_event_delete(&event_);
  const bool parsed = yaml_parser_parse(&parser_, &event_) != 0;
  if (parser_.error == YAML_MEMORY_ERROR) {
    throw std::bad_alloc();
  }
  return parsed;
}

YamlFailure YamlParser::failure() {
  const std::size_t offset =
      parser_.error == YAML_READER_ERROR ? parser_.problem_offset : offset_of(parser_.problem_mark);
  return {offset, parser_.context != nullptr ? offset_of(parser_.context_mark) : offset,
          parser_.problem};
}

/// libyaml counts characters. Its marks mostly move forward, so a cursor converts them cheaply.
std::size_t YamlParser::offset_of(const yaml_mark_t& mark) {
  if (is_ascii_) {
    return std::min(mark.index, text_.size());
  }
  while (cursor_character_ < mark.index && cursor_byte_ < text_.size()) {
    ++cursor_byte_;
    cursor_character_ +=
        cursor_byte_ == text_.size() || starts_character(text_[cursor_byte_]) ? 1 : 0;
  }
  while (cursor_character_ > mark.index) {
    cursor_character_ -= starts_character(text_[--cursor_byte_]) ? 1 : 0;
  }
  return cursor_byte_;
}

}  // namespace kiln
