#include "source/yaml_traps.h"

#include "source/lines.h"
#include "source/lookalikes.h"
#include "source/yaml_mistakes.h"

namespace kiln {
namespace {

/// Whether a later line of the scalar is a `Key:` that is indented too little to be part of it.
bool swallows_key(Span span) {
  const std::string_view text = span.file->text;
  const std::string_view whole = span.text();
  std::size_t at = whole.find_first_of("\r\n");
  const std::size_t indent = at == std::string_view::npos ? 0 : indent_at(text, span.begin);
  for (; at != std::string_view::npos; at = whole.find_first_of("\r\n", at)) {
    at = skip_over(whole, at, " \t\r\n");
    const std::size_t word_end = std::min(whole.find_first_of(" \r\n", at), whole.size());
    if (whole[word_end - 1] == ':' && indent_at(text, span.begin + at) <= indent) {
      return true;
    }
  }
  return false;
}

/// Where the first lookalike is, if the rest is ASCII.
std::size_t lookalike_among_ascii(std::string_view text) {
  std::size_t first = std::string_view::npos;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (const Lookalike* found = lookalike_at(text.substr(at))) {
      first = std::min(first, at);
      at += found->spelling.size() - 1;
    } else if (static_cast<unsigned char>(text[at]) >= 0x80) {
      return std::string_view::npos;
    }
  }
  return first;
}

}  // namespace

std::optional<Diagnostic> find_runaway_quote(Span span) {
  const std::string& text = span.file->text;
  // To libyaml, the rest of `"#ff8800"` is a comment once its first quote has closed something.
  const bool opens_colour = text[span.end] == '#' && text[span.end + 1] > ' ';
  if (!opens_colour && !swallows_key(span)) {
    return std::nullopt;
  }
  const MistakeScene scene{*span.file, {}, outline_yaml(text)};
  Guess guess = guess_unclosed_quote(scene, span);
  if (!guess.certain) {
    guess.error.fix.reset();
  }
  return guess.error;
}

std::optional<Diagnostic> find_misplaced_lookalike(Span span, bool in_brackets) {
  const std::string_view text = span.text();
  const auto is_ascii = [](unsigned char letter) { return letter < 0x80; };
  const std::size_t first = std::find_if_not(text.begin(), text.end(), is_ascii) - text.begin();
  const Lookalike* found = lookalike_at(text.substr(first));
  if (found == nullptr) {
    return std::nullopt;
  }
  const std::string_view before = text.substr(0, first);
  const std::string_view file = span.file->text;
  const std::size_t previous =
      span.begin == 0 ? std::string_view::npos : file.find_last_not_of(" \t", span.begin - 1);
  const bool starts_line =
      previous == std::string_view::npos || file[previous] == '\n' || file[previous] == '\r';
  const bool may_be_key =
      starts_line || (in_brackets && (file[previous] == ',' || file[previous] == '{'));
  const bool among_ascii = lookalike_among_ascii(text) != std::string_view::npos;
  bool is_misplaced = false;
  if (found->is_invisible()) {
    const bool at_edge = first == 0 || first + found->spelling.size() == text.size();
    is_misplaced =
        (may_be_key && (before.empty() || before.ends_with(':'))) || (among_ascii && at_edge);
  } else if (found->meant == ":") {
    is_misplaced = may_be_key && !before.empty() && before.find(' ') == std::string_view::npos &&
                   file.substr(span.end, 1) != ":";
  } else if (found->meant == ",") {
    is_misplaced = in_brackets && among_ascii;
  }
  return is_misplaced ? std::optional(describe_lookalike(*span.file, span.begin + first))
                      : std::nullopt;
}

}  // namespace kiln
