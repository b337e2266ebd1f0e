#include "source/yaml.h"

#include <yaml.h>

#include <new>

#include "source/tree_builder.h"

namespace kiln {
namespace {

std::string_view as_text(const yaml_char_t* text) {
  return text == nullptr ? std::string_view() : reinterpret_cast<const char*>(text);
}

class YamlReader {
 public:
  YamlReader(const SourceFile& file, Arena& arena, Diagnostics& diagnostics)
      : file_(file), arena_(arena), diagnostics_(diagnostics), builder_(arena, diagnostics) {
    if (yaml_parser_initialize(&parser_) == 0) {
      throw std::bad_alloc();
    }
    is_ascii_ = std::all_of(file.text.begin(), file.text.end(), starts_character);
    yaml_parser_set_encoding(&parser_, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&parser_, reinterpret_cast<const yaml_char_t*>(file.text.data()),
                                 file.text.size());
  }
  YamlReader(const YamlReader&) = delete;
  YamlReader& operator=(const YamlReader&) = delete;
  ~YamlReader() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  std::optional<std::vector<const Node*>> read() {
    while (event_.type != YAML_STREAM_END_EVENT) {
      yaml_event_delete(&event_);
      if (yaml_parser_parse(&parser_, &event_) == 0) {
        report_syntax_error();
        return std::nullopt;
      }
      if (!take_event()) {
        return std::nullopt;
      }
    }
    std::vector<const Node*> documents = builder_.take_documents();
    std::erase_if(documents, [](const Node* node) { return node->is_blank() || node->is_null(); });
    return documents;
  }

 private:
  /// libyaml counts characters. Its marks mostly move forward, so a cursor converts them cheaply.
  std::uint32_t offset_of(const yaml_mark_t& mark) {
    const std::string& text = file_.text;
    if (is_ascii_) {
      return static_cast<std::uint32_t>(std::min(mark.index, text.size()));
    }
    while (cursor_character_ < mark.index && cursor_byte_ < text.size()) {
      cursor_character_ += starts_character(text[++cursor_byte_]) ? 1 : 0;
    }
    while (cursor_character_ > mark.index) {
      cursor_character_ -= starts_character(text[--cursor_byte_]) ? 1 : 0;
    }
    return cursor_byte_;
  }

  std::string_view keep(const yaml_char_t* anchor) {
    return anchor == nullptr ? std::string_view() : arena_.copy_text(as_text(anchor));
  }

  bool take_event() {
    const Span span{&file_, offset_of(event_.start_mark), offset_of(event_.end_mark)};
    const auto& data = event_.data;
    switch (event_.type) {
      case YAML_SCALAR_EVENT:
        take_scalar(span);
        return true;
      case YAML_ALIAS_EVENT:
        return builder_.alias(span, as_text(data.alias.anchor));
      case YAML_SEQUENCE_START_EVENT:
        return builder_.open(Node::Kind::sequence, span, keep(data.sequence_start.anchor));
      case YAML_MAPPING_START_EVENT:
        return builder_.open(Node::Kind::mapping, span, keep(data.mapping_start.anchor));
      case YAML_SEQUENCE_END_EVENT:
      case YAML_MAPPING_END_EVENT:
        builder_.close(span);
        return true;
      default:
        return true;
    }
  }

  void take_scalar(Span span) {
    const auto& scalar = event_.data.scalar;
    const std::string_view text(reinterpret_cast<const char*>(scalar.value), scalar.length);
    builder_.scalar(span, text == span.text() ? span.text() : arena_.copy_text(text),
                    scalar.style != YAML_PLAIN_SCALAR_STYLE, keep(scalar.anchor));
  }

  void report_syntax_error() {
    if (parser_.error == YAML_MEMORY_ERROR) {
      throw std::bad_alloc();
    }
    const std::uint32_t at = parser_.error == YAML_READER_ERROR
                                 ? static_cast<std::uint32_t>(parser_.problem_offset)
                                 : offset_of(parser_.problem_mark);
    Diagnostic& error = diagnostics_.add(Code::syntax, {&file_, at, at}, parser_.problem);
    if (parser_.context != nullptr) {
      const std::uint32_t opened = offset_of(parser_.context_mark);
      error.related.push_back({{&file_, opened, opened}, parser_.context});
    }
  }

  const SourceFile& file_;
  Arena& arena_;
  Diagnostics& diagnostics_;
  TreeBuilder builder_;
  yaml_parser_t parser_{};
  yaml_event_t event_{};
  bool is_ascii_ = true;
  std::size_t cursor_character_ = 0;
  std::uint32_t cursor_byte_ = 0;
};

}  // namespace

std::optional<std::vector<const Node*>> read_yaml(const SourceFile& file, Arena& arena,
                                                  Diagnostics& diagnostics) {
  return YamlReader(file, arena, diagnostics).read();
}

const Node* read_yaml_mapping(const SourceFile& file, Arena& arena, Diagnostics& diagnostics) {
  const auto documents = read_yaml(file, arena, diagnostics);
  if (!documents) {
    return nullptr;
  }
  std::vector<Pair> pairs;
  std::unordered_map<std::string_view, const Node*> keys;
  for (const Node* document : *documents) {
    if (!document->is_mapping()) {
      diagnostics.report(Code::wrong_type, document->span,
                         "this file must be a mapping of `Key: value` lines, but is {}",
                         describe(*document));
      return nullptr;
    }
    for (const Pair& pair : document->pairs) {
      const auto [first, is_new] = keys.emplace(pair.key->text, pair.key);
      if (is_new) {
        pairs.push_back(pair);
      } else {
        report_repeated_key(*first->second, *pair.key, diagnostics);
      }
    }
  }
  return arena.make(
      Node{.kind = Node::Kind::mapping, .span = {&file}, .pairs = arena.copy<Pair>(pairs)});
}

}  // namespace kiln
