#include <utf8proc.h>

#include <algorithm>

#include "diagnostics/render.h"

namespace kiln {
namespace {

/// Calls `take(code_point, bytes)` for each character. A byte that is not UTF-8 is code point -1.
template <class Take>
void each_character(std::string_view text, Take take) {
  while (!text.empty()) {
    utf8proc_int32_t code = -1;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &code);
    const std::size_t used = size > 0 ? size : 1;
    take(code, text.substr(0, used));
    text.remove_prefix(used);
  }
}

/// Controls, line separators, and the marks that reorder text.
bool is_obeyed(int code) {
  return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069);
}

/// What takes no room and joins nothing, so that a name with it looks right and is not.
bool is_invisible(int code) {
  return code == 0xad || code == 0x61c || code == 0x200b || code == 0x200e || code == 0x200f ||
         code == 0x2060 || code == 0xfeff;
}

/// Whether `code` after `text` would open a command of GitHub Actions, Azure Pipelines or TeamCity.
/// Their runners find `::` at the start of a line, and the others anywhere in it.
bool opens_command(std::string_view text, int code) {
  if (code == ':') {
    return text.ends_with(':') && text.find_first_not_of(' ') == text.size() - 1;
  }
  return code == '[' &&
         (text.ends_with("##") || text.ends_with("##vso") || text.ends_with("##teamcity"));
}

/// Source text as an excerpt shows it. Terminals disagree on the width of emoji that are joined
/// into one, so those are shown apart.
std::string shown_source(std::string_view text) {
  std::string apart;
  each_character(text, [&](int code, std::string_view bytes) {
    apart += code == 0x200d || code == 0xfe0f ? "" : bytes;
  });
  return printable(apart);
}

/// How many cells of a terminal `text` takes in an excerpt. A Chinese character takes two.
std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  each_character(shown_source(text), [&](int code, auto) { width += utf8proc_charwidth(code); });
  return width;
}

class TextRenderer {
 public:
  explicit TextRenderer(const TextStyle& style) : style_(style) {}

  std::string render(const Diagnostic& diagnostic) {
    const std::string_view color = diagnostic.severity == Severity::error ? red : yellow;
    const std::string label =
        fmt::format("{}[{}]", severity_name(diagnostic.severity), code_name(diagnostic.code));
    gutter_ = digits(diagnostic.span);
    for (const Related& related : diagnostic.related) {
      gutter_ = std::max(gutter_, digits(related.span));
    }
    std::string out = paint(color, label) + paint(bold, ": " + printable(diagnostic.message));
    out += '\n' + excerpt(diagnostic.span, '^', color, "");
    for (const Related& related : diagnostic.related) {
      out += excerpt(related.span, '-', blue, related.message);
    }
    if (!diagnostic.help.empty()) {
      out += margin("", '=') + paint(bold, " help") + ": " + printable(diagnostic.help) + '\n';
    }
    return out + '\n';
  }

 private:
  static constexpr std::string_view red = "1;31";
  static constexpr std::string_view yellow = "1;33";
  static constexpr std::string_view blue = "1;34";
  static constexpr std::string_view bold = "1";

  std::size_t digits(Span span) {
    return span ? std::to_string(locator_.locate(span).line).size() : 1;
  }

  std::string paint(std::string_view color, std::string_view text) const {
    return style_.color ? fmt::format("\x1b[{}m{}\x1b[0m", color, text) : std::string(text);
  }

  std::string margin(std::string_view number, char rule) const {
    return paint(blue, fmt::format("{:>{}} {}", number, gutter_, rule));
  }

  /// The place, and its line with `mark` under the span.
  std::string excerpt(Span span, char mark, std::string_view color, std::string_view note) {
    if (!span) {
      return note.empty() ? "" : margin("", '=') + " note: " + printable(note) + '\n';
    }
    const Position position = locator_.locate(span);
    const std::string place = std::string(gutter_, ' ') + paint(blue, "-->") + ' ' +
                              printable(style_.path_prefix + span.file->path);
    if (span.file->text.empty()) {
      return place + (note.empty() ? "" : ": " + printable(note)) + '\n';
    }
    const Span line = position.whole_line;
    const std::uint32_t begin = std::min(span.begin, line.end);
    const Span shown = window(line, begin);
    const std::string_view cut_before = shown.begin > line.begin ? "..." : "";
    const auto cell_of = [&](std::uint32_t offset) {
      return cut_before.size() + width_of(Span{span.file, shown.begin, offset}.text());
    };
    const std::size_t indent = cell_of(begin);
    const std::size_t length = cell_of(std::clamp(span.end, begin, shown.end)) - indent;
    const std::string marks = std::string(std::max<std::size_t>(length, 1), mark) +
                              (note.empty() ? "" : ' ' + printable(note));
    return fmt::format("{}:{}:{}\n{} {}{}{}\n{} {}{}\n", place, position.line, position.column,
                       margin(std::to_string(position.line), '|'), cut_before,
                       shown_source(shown.text()), shown.end < line.end ? "..." : "",
                       margin("", '|'), std::string(indent, ' '), paint(color, marks));
  }

  /// The part of a line around `at`: minified JSON may be one line of megabytes.
  static Span window(Span line, std::uint32_t at) {
    constexpr std::uint32_t reach = 120;
    const std::string& text = line.file->text;
    Span shown{line.file, at - std::min(reach, at - line.begin), std::min(line.end, at + reach)};
    while (shown.begin < at && !starts_character(text[shown.begin])) {
      ++shown.begin;
    }
    while (shown.end > at && !starts_character(text[shown.end])) {
      --shown.end;
    }
    return shown;
  }

  const TextStyle& style_;
  Locator locator_;
  std::size_t gutter_ = 1;
};

}  // namespace

std::string printable(std::string_view text) {
  std::string result;
  each_character(text, [&](int code, std::string_view bytes) {
    if (code == '\t') {
      result += "    ";
    } else if (code == '\n') {
      result += "\\n";
    } else if (code < 0) {
      result += "\ufffd";
    } else if (is_obeyed(code) || is_invisible(code) || opens_command(result, code)) {
      result += fmt::format("\\u{:04x}", code);
    } else {
      result += bytes;
    }
  });
  return result;
}

std::string render_text(const Diagnostics& diagnostics, const TextStyle& style) {
  TextRenderer renderer(style);
  std::string out;
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    out += renderer.render(diagnostic);
  }
  return out;
}

}  // namespace kiln
