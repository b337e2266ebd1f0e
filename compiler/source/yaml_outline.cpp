#include "source/yaml_outline.h"

#include <fmt/core.h>

#include "source/escapes.h"
#include "source/lines.h"

namespace kiln {
namespace {

using Kind = YamlToken::Kind;

class Outliner {
 public:
  explicit Outliner(std::string_view text) : text_(text) {}

  std::vector<YamlToken> run() {
    start_line();
    while (at_ < text_.size()) {
      if (text_[at_] == '\n' || text_[at_] == '\r') {
        ++at_;
        start_line();
      } else {
        take_token();
        at_ = skip_over(text_, at_, " \t");
      }
    }
    abandon_brackets(0);
    return std::move(tokens_);
  }

 private:
  bool is_one_of(std::size_t at, std::string_view letters) const {
    return at < text_.size() && letters.find(text_[at]) != std::string_view::npos;
  }
  bool is_gap(std::size_t at) const { return at >= text_.size() || is_one_of(at, " \t\r\n"); }

  void start_line() {
    line_ = at_;
    at_ = skip_over(text_, at_, " \t");
    indent_ = at_ - line_;
    starts_line_ = true;
    // A line that is indented no more than the one with the bracket is not meant to be inside it.
    if (!brackets_.empty() && indent_ <= bracket_indent_ && !bracket_starts_line_ && !is_gap(at_) &&
        !is_one_of(at_, "]}#")) {
      abandon_brackets(0);
    }
  }

  void abandon_brackets(std::size_t kept) {
    for (; brackets_.size() > kept; brackets_.pop_back()) {
      tokens_[brackets_.back()].unmatched = true;
    }
  }

  char bracket(std::size_t outward = 0) const {
    return outward < brackets_.size()
               ? text_[tokens_[brackets_.rbegin()[static_cast<std::ptrdiff_t>(outward)]].begin]
               : '\0';
  }

  YamlToken& add(Kind kind, std::size_t end) {
    tokens_.push_back({kind, at_, end, bracket(), starts_line_});
    at_ = end;
    starts_line_ = false;
    return tokens_.back();
  }

  void take_token() {
    const char letter = text_[at_];
    const bool in_flow = !brackets_.empty();
    if (letter == '#') {
      add(Kind::comment, line_end(text_, at_));
    } else if (letter == '"' || letter == '\'') {
      take_quoted();
    } else if (letter == '[' || letter == '{') {
      take_opener();
    } else if (letter == ']' || letter == '}') {
      take_closer();
    } else if (letter == ',' && in_flow) {
      add(Kind::comma, at_ + 1);
    } else if (letter == ':' && (in_flow || is_gap(at_ + 1))) {
      add(Kind::colon, at_ + 1);
    } else if (letter == '-' && is_gap(at_ + 1)) {
      add(Kind::dash, at_ + 1);
    } else if (letter == '&' || letter == '!') {
      at_ = std::min(text_.find_first_of(" \t\r\n,]}", at_), text_.size());
    } else if ((letter == '|' || letter == '>') && !in_flow) {
      take_block_text();
    } else {
      take_plain();
    }
  }

  void take_quoted() {
    const char mark = text_[at_];
    for (std::size_t at = at_ + 1; at < text_.size(); ++at) {
      if (mark == '"' ? text_[at] == '\\' : text_.substr(at).starts_with("''")) {
        ++at;
      } else if (text_[at] == mark) {
        add(Kind::quoted, at + 1);
        return;
      }
    }
    add(Kind::quoted, text_.size()).unmatched = true;
  }

  void take_opener() {
    if (brackets_.empty()) {
      bracket_indent_ = indent_;
      bracket_starts_line_ = starts_line_;
    }
    add(Kind::open, at_ + 1);
    brackets_.push_back(tokens_.size() - 1);
  }

  void take_closer() {
    const char wanted = text_[at_] == ']' ? '[' : '{';
    if (bracket() != wanted && bracket(1) == wanted) {
      abandon_brackets(brackets_.size() - 1);
    }
    const bool fits = bracket() == wanted;
    add(Kind::close, at_ + 1).unmatched = !fits;
    if (fits) {
      brackets_.pop_back();
    }
  }

  void take_block_text() {
    std::size_t end = line_end(text_, at_);
    // The first line of text sets the indentation, which is deeper than that of the header.
    for (std::size_t least = 0;;) {
      const std::size_t next = skip_over(text_, end, " \t\r\n");
      const std::size_t indent = indent_at(text_, next);
      if (next == text_.size() || indent <= indent_ || indent < least) {
        break;
      }
      least = least == 0 ? indent : least;
      end = line_end(text_, next);
    }
    add(Kind::block_text, end);
  }

  void take_plain() {
    const std::string_view stops = brackets_.empty() ? "\r\n" : "\r\n,[]{}";
    std::size_t end = at_ + 1;
    for (std::size_t at = end; at < text_.size() && !is_one_of(at, stops); ++at) {
      if ((text_[at] == ':' && is_gap(at + 1)) || (text_[at] == '#' && is_gap(at - 1))) {
        break;
      }
      end = is_gap(at) ? end : at + 1;
    }
    add(Kind::plain, end);
  }

  std::string_view text_;
  std::vector<YamlToken> tokens_;
  std::vector<std::size_t> brackets_;
  std::size_t at_ = 0;
  std::size_t line_ = 0;
  std::size_t indent_ = 0;
  std::size_t bracket_indent_ = 0;
  bool bracket_starts_line_ = false;
  bool starts_line_ = true;
};

void respell_surrogates(std::string& text, const YamlToken& token) {
  for (std::size_t at = token.begin; at < token.end; ++at) {
    if (text[at] != '\\') {
      continue;
    }
    const std::optional<UnicodeEscape> escape =
        unicode_escape_at(std::string_view(text).substr(at));
    if (escape && escape->code > 0xffff) {
      text.replace(at, escape->size, fmt::format("\\U{:08x}\\0", escape->code));
    }
    ++at;
  }
}

/// Replaces the tabs of each line that starts between `begin` and `end` and has no content.
void respell_tabs(std::string& text, std::size_t begin, std::size_t end) {
  for (std::size_t line = begin; line < end; line = line_end(text, line) + 1) {
    const std::size_t content = skip_over(text, line, " \t");
    if (content == text.size() || text[content] == '#' || content == line_end(text, content)) {
      text.replace(line, content - line, content - line, ' ');
    }
    if (content >= end) {
      break;
    }
  }
}

}  // namespace

std::vector<YamlToken> outline_yaml(std::string_view text) {
  return Outliner(text).run();
}

std::string respell_for_libyaml(std::string_view text) {
  if (text.find('\t') == std::string_view::npos && text.find("\\u") == std::string_view::npos) {
    return {};
  }
  std::string result(text);
  std::size_t gap = 0;
  for (const YamlToken& token : outline_yaml(text)) {
    respell_tabs(result, gap, token.begin);
    gap = token.end;
    if (token.kind == Kind::quoted && text[token.begin] == '"') {
      respell_surrogates(result, token);
    }
  }
  respell_tabs(result, gap, text.size());
  return result;
}

std::string without_padding(std::string_view value) {
  std::string result;
  for (std::size_t at = 0; at < value.size(); ++at) {
    const bool follows_pair = at >= 4 && static_cast<unsigned char>(value[at - 4]) >= 0xf0;
    if (value[at] != '\0' || !follows_pair) {
      result += value[at];
    }
  }
  return result;
}

}  // namespace kiln
