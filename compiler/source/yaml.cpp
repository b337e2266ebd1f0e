#include "source/yaml.h"

#include "source/lines.h"
#include "source/tree_builder.h"
#include "source/yaml_mistakes.h"
#include "source/yaml_traps.h"

namespace kiln {
namespace {

std::string_view as_text(const yaml_char_t* text) {
  return text == nullptr ? std::string_view() : reinterpret_cast<const char*>(text);
}

/// The `str` of `!!str`; empty for a tag that is not one of YAML's own.
std::string_view standard_name(std::string_view tag) {
  constexpr std::string_view prefix = "tag:yaml.org,2002:";
  return tag.starts_with(prefix) ? tag.substr(prefix.size()) : "";
}

class YamlReader {
 public:
  YamlReader(const SourceFile& file, Arena& arena, Diagnostics& diagnostics)
      : file_(file),
        arena_(arena),
        diagnostics_(diagnostics),
        builder_(arena, diagnostics),
        respelled_(respell_for_libyaml(file.text)),
        parsed_(respelled_.empty() ? file.text : respelled_),
        parser_(parsed_) {}

  std::optional<std::vector<const Node*>> read() {
    while (parser_.event().type != YAML_STREAM_END_EVENT) {
      if (!parser_.advance()) {
        accept(explain_yaml_failure(file_, parsed_, parser_.failure()));
        return std::nullopt;
      }
      if (!take_event()) {
        return std::nullopt;
      }
    }
    std::vector<const Node*> documents = builder_.take_documents();
    std::erase_if(documents, [](const Node* node) { return node->is_blank() || node->is_null(); });
    for (const Node*& document : documents) {
      document = anchors_.empty() ? document : without_anchor_holders(*document);
    }
    return documents;
  }

 private:
  /// Reports the mistake, if there is one, and returns whether reading may go on.
  bool accept(std::optional<Diagnostic> mistake) {
    if (mistake) {
      diagnostics_.all().push_back(std::move(*mistake));
      return false;
    }
    return true;
  }

  std::string_view keep(const yaml_char_t* anchor, Span span) {
    if (anchor == nullptr) {
      return {};
    }
    anchors_.push_back(span.begin);
    return arena_.copy_text(as_text(anchor));
  }

  bool take_event() {
    const yaml_event_t& event = parser_.event();
    const std::size_t begin = parser_.offset_of(event.start_mark);
    const Span span = span_in(file_, begin, parser_.offset_of(event.end_mark));
    const auto& data = event.data;
    switch (event.type) {
      case YAML_SCALAR_EVENT:
        return check_tag(data.scalar.tag, span) && take_scalar(span);
      case YAML_ALIAS_EVENT:
        return builder_.alias(span, as_text(data.alias.anchor));
      case YAML_SEQUENCE_START_EVENT:
        bracket_depth_ += data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE ? 1 : 0;
        return check_tag(data.sequence_start.tag, span) &&
               builder_.open(Node::Kind::sequence, span, keep(data.sequence_start.anchor, span));
      case YAML_MAPPING_START_EVENT:
        bracket_depth_ += data.mapping_start.style == YAML_FLOW_MAPPING_STYLE ? 1 : 0;
        return check_tag(data.mapping_start.tag, span) &&
               builder_.open(Node::Kind::mapping, span, keep(data.mapping_start.anchor, span));
      case YAML_SEQUENCE_END_EVENT:
      case YAML_MAPPING_END_EVENT:
        bracket_depth_ -= bracket_depth_ > 0 ? 1 : 0;
        builder_.close(span);
        return true;
      default:
        return true;
    }
  }

  /// The schema decides each value's type, so YAML's own tags change nothing and others are wrong.
  bool check_tag(const yaml_char_t* tag, Span span) {
    if (tag == nullptr) {
      return true;
    }
    for (const std::string_view known :
         {"str", "int", "float", "bool", "null", "seq", "map", "merge"}) {
      if (standard_name(as_text(tag)) == known) {
        return true;
      }
    }
    const std::size_t begin = file_.text.find('!', span.begin);
    const std::size_t end =
        std::min(file_.text.find_first_of(" \t\r\n,]}", begin), file_.text.size());
    const Span written = span_in(file_, begin, end);
    diagnostics_
        .report(Code::syntax, written, "{} is a YAML tag that Kiln does not know",
                quote(written.text()))
        .help = "remove it; text that starts with `!` needs quotes";
    return false;
  }

  /// A scalar's span without the anchor and tag before it.
  Span without_properties(Span span) const {
    while (span.text().starts_with('&') || span.text().starts_with('!')) {
      const std::size_t gap = std::min(span.text().find_first_of(" \t\r\n"), span.text().size());
      span.begin += static_cast<std::uint32_t>(skip_over(span.text(), gap, " \t\r\n"));
    }
    return span;
  }

  bool take_scalar(Span whole) {
    const auto& scalar = parser_.event().data.scalar;
    const Span span =
        scalar.anchor != nullptr || scalar.tag != nullptr ? without_properties(whole) : whole;
    const bool is_plain = scalar.style == YAML_PLAIN_SCALAR_STYLE;
    const bool in_quotes = scalar.style == YAML_DOUBLE_QUOTED_SCALAR_STYLE ||
                           scalar.style == YAML_SINGLE_QUOTED_SCALAR_STYLE;
    if (in_quotes && !accept(find_runaway_quote(span))) {
      return false;
    }
    if (is_plain && !parser_.is_ascii() &&
        !accept(find_misplaced_lookalike(span, bracket_depth_ > 0))) {
      return false;
    }
    std::string_view text(reinterpret_cast<const char*>(scalar.value), scalar.length);
    if (text == span.text()) {
      text = span.text();
    } else {
      text = respelled_.empty() ? arena_.copy_text(text) : arena_.copy_text(without_padding(text));
    }
    return builder_.scalar(span, text, !is_plain || standard_name(as_text(scalar.tag)) == "str",
                           keep(scalar.anchor, whole));
  }

  /// Drops the top-level keys that are there only to hold anchors: `.defaults` and `x-base`.
  const Node* without_anchor_holders(Node document) {
    std::vector<Pair> pairs(document.pairs.begin(), document.pairs.end());
    std::erase_if(pairs, [&](const Pair& pair) {
      const auto anchor = std::lower_bound(anchors_.begin(), anchors_.end(), pair.key->span.end);
      return (pair.key->text.starts_with('.') || pair.key->text.starts_with("x-")) &&
             anchor != anchors_.end() && *anchor < pair.value->span.end;
    });
    document.pairs = arena_.copy<Pair>(pairs);
    return arena_.make(document);
  }

  const SourceFile& file_;
  Arena& arena_;
  Diagnostics& diagnostics_;
  TreeBuilder builder_;
  std::string respelled_;
  std::string_view parsed_;
  YamlParser parser_;
  std::vector<std::uint32_t> anchors_;  ///< Their offsets, in order.
  int bracket_depth_ = 0;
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
