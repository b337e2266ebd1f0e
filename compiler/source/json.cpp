#include "source/json.h"

#include <utf8proc.h>

#include "source/escapes.h"
#include "source/lines.h"
#include "source/lookalikes.h"
#include "source/tree_builder.h"

namespace kiln {
namespace {

constexpr std::string_view spaces = " \t\r\n";

bool is_number(std::string_view word) {
  std::size_t at = word.starts_with('-') ? 1 : 0;
  const auto take = [&](std::string_view letters) {
    const bool found = at < word.size() && letters.find(word[at]) != std::string_view::npos;
    at += found ? 1 : 0;
    return found;
  };
  const auto take_digits = [&] {
    const std::size_t start = at;
    at = skip_over(word, at, "0123456789");
    return at > start;
  };
  if (!take_digits() || (take(".") && !take_digits())) {
    return false;
  }
  if (take("eE")) {
    take("+-");
    return take_digits() && at == word.size();
  }
  return at == word.size();
}

/// A method that returns false has reported the file's one error.
class JsonReader {
 public:
  JsonReader(const SourceFile& file, Arena& arena, Diagnostics& diagnostics)
      : file_(file),
        text_(file.text),
        arena_(arena),
        diagnostics_(diagnostics),
        builder_(arena, diagnostics) {}

  std::optional<std::vector<const Node*>> read() {
    for (bool first = true; peek() != '\0'; first = false) {
      if (!(first || peek() == '{' ? value() : unexpected("the end of the file"))) {
        return std::nullopt;
      }
    }
    return builder_.take_documents();
  }

 private:
  /// The next character that is not a space; zero at the end.
  char peek() {
    at_ = skip_over(text_, at_, spaces);
    return file_.text[at_];
  }
  Span take(std::size_t size) {
    at_ += size;
    last_end_ = at_;
    return span_in(file_, at_ - size, at_);
  }
  std::string_view word() const {
    return text_.substr(at_, text_.find_first_of(" \t\r\n,:[]{}\"", at_) - at_);
  }
  bool fail(Span span, std::string message, std::string help, std::optional<std::string> fix = {}) {
    Diagnostic& error = diagnostics_.add(Code::syntax, span, std::move(message));
    error.help = std::move(help);
    if (fix) {
      error.fix = {span, std::move(*fix)};
    }
    return false;
  }

  bool unexpected(std::string_view wanted) {
    const std::string_view rest = text_.substr(at_);
    if (lookalike_at(rest) != nullptr) {
      diagnostics_.all().push_back(describe_lookalike(file_, at_));
      return false;
    }
    if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#')) {
      return fail(span_in(file_, at_, line_end(text_, at_)), "JSON has no comments",
                  "remove it, or write this file as YAML");
    }
    const Span span =
        word().empty() ? character_at(file_, at_) : span_in(file_, at_, at_ + word().size());
    return fail(span,
                fmt::format("expected {}, but found {}", wanted,
                            rest.empty() ? "the end of the file" : quote(span.text())),
                word().empty() ? "" : "in JSON, keys and text are written in double quotes");
  }

  bool value() {
    const char first = peek();
    if (first == '{' || first == '[') {
      return collection(first == '{');
    }
    if (first == '"') {
      return string();
    }
    const std::string_view found = word();
    if (found != "true" && found != "false" && found != "null" && !is_number(found)) {
      const auto odd = std::find_if(found.begin(), found.end(),
                                    [](unsigned char byte) { return byte >= 0x80; }) -
                       found.begin();
      at_ += lookalike_at(found.substr(odd)) != nullptr ? odd : 0;
      return unexpected("a value");
    }
    return builder_.scalar(take(found.size()), found, false, {});
  }

  bool member() {
    if (peek() != '"') {
      return unexpected("a key");
    }
    if (!string()) {
      return false;
    }
    if (peek() == ':') {
      take(1);
      return value();
    }
    return std::string_view("\"[{-0123456789tfn").find(peek()) != std::string_view::npos
               ? fail(span_in(file_, last_end_, last_end_), "a colon is missing after this key",
                      "write `\"Key\": value`", ":")
               : unexpected("`:`");
  }

  bool collection(bool is_object) {
    const Span opener = take(1);
    const char closer = is_object ? '}' : ']';
    if (!builder_.open(is_object ? Node::Kind::mapping : Node::Kind::sequence, opener, {})) {
      return false;
    }
    while (peek() != closer) {
      if (peek() == '\0') {
        return unclosed(opener);
      }
      if (!(is_object ? member() : value()) || (peek() != closer && !separator(opener, closer))) {
        return false;
      }
    }
    // Braces pair up by count, so the indentation is what shows which one lacks its partner.
    if (!outdented_ && line_start(text_, at_) > opener.begin &&
        indent_at(text_, at_) < indent_at(text_, opener.begin)) {
      outdented_ = opener;
    }
    builder_.close(take(1));
    return true;
  }

  bool separator(Span opener, char closer) {
    const char next = peek();
    if (next == ',') {
      const Span comma = take(1);
      return peek() != closer ||
             fail(comma, "JSON allows no comma after the last item", "remove it", "");
    }
    if (next == '\0' || next == '}' || next == ']' || (next == ':' && closer == ']')) {
      return unclosed(opener);
    }
    if (std::string_view(closer == '}' ? "\"" : "\"[{-0123456789tfn").find(next) !=
        std::string_view::npos) {
      return fail(span_in(file_, last_end_, last_end_), "a comma is missing here",
                  "a comma follows each item but the last", ",");
    }
    return unexpected(fmt::format("`,` or `{}`", closer));
  }

  bool unclosed(Span innermost) {
    const Span opener = outdented_ && peek() == '\0' ? outdented_ : innermost;
    return fail(opener, fmt::format("this `{}` is never closed", opener.text()),
                fmt::format("add `{}` after its last item", opener.text() == "{" ? '}' : ']'));
  }

  bool string() {
    std::size_t end = at_ + 1;
    while (end < text_.size() && text_[end] != '"' && text_[end] != '\n' && text_[end] != '\r') {
      end += text_[end] == '\\' ? 2 : 1;
    }
    const bool is_closed = end < text_.size() && text_[end] == '"';
    const char after = is_closed ? file_.text[end + 1] : '\0';
    if (!is_closed || after == '#' || (after >= 'A' && after <= 'Z') ||
        (after >= 'a' && after <= 'z')) {
      return fail(character_at(file_, at_), "this quote is never closed",
                  "a string ends with `\"` on its own line; within it, write `\\\"` and `\\n`");
    }
    const Span span = take(end + 1 - at_);
    const std::string_view inside = span.text().substr(1, span.text().size() - 2);
    const std::optional<std::string_view> text =
        inside.find('\\') == std::string_view::npos ? inside : unescape(span);
    return text && builder_.scalar(span, *text, true, {});
  }

  std::optional<std::string_view> unescape(Span span) {
    constexpr std::string_view letters = "\"\\/bfnrt";
    constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
    std::string result;
    for (std::size_t at = span.begin + 1; at + 1 < span.end;) {
      if (text_[at] != '\\') {
        result += text_[at++];
      } else if (const std::size_t index = letters.find(text_[at + 1]);
                 index != std::string_view::npos) {
        result += meanings[index];
        at += 2;
      } else if (const std::optional<UnicodeEscape> escape = unicode_escape_at(text_.substr(at))) {
        utf8proc_uint8_t encoded[4];
        result.append(reinterpret_cast<const char*>(encoded),
                      utf8proc_encode_char(static_cast<utf8proc_int32_t>(escape->code), encoded));
        at += escape->size;
      } else {
        diagnostics_.all().push_back(describe_bad_escape(span, at));
        return std::nullopt;
      }
    }
    return arena_.copy_text(result);
  }

  const SourceFile& file_;
  std::string_view text_;
  Arena& arena_;
  Diagnostics& diagnostics_;
  TreeBuilder builder_;
  std::size_t at_ = 0;
  std::size_t last_end_ = 0;
  Span outdented_;
};

bool is_json_schema(const Node* document) {
  const Node* dialect = document->find("$schema");
  return dialect != nullptr && dialect->text.find("//json-schema.org/") != std::string_view::npos;
}

}  // namespace

std::optional<std::vector<const Node*>> read_json(const SourceFile& file, Arena& arena,
                                                  Diagnostics& diagnostics) {
  auto documents = JsonReader(file, arena, diagnostics).read();
  if (!documents) {
    return std::nullopt;
  }
  std::erase_if(*documents, is_json_schema);
  for (const Node*& document : *documents) {
    std::vector<Pair> pairs(document->pairs.begin(), document->pairs.end());
    if (std::erase_if(pairs, [](const Pair& pair) { return pair.key->text == "$schema"; }) > 0) {
      Node trimmed = *document;
      trimmed.pairs = arena.copy<Pair>(pairs);
      document = arena.make(trimmed);
    }
  }
  return documents;
}

}  // namespace kiln
