// GitHub Actions' workflow commands, which become annotations on a pull request.
#include "diagnostics/github.h"
#include "diagnostics/render.h"

namespace kiln {
namespace {

/// What a runner decodes in a command's message, and in the value of a property.
constexpr std::string_view special_in_message = "%\r\n";
constexpr std::string_view special_in_property = "%\r\n:,";

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char letter : text) {
    if (special.find(letter) == std::string_view::npos) {
      result += letter;
    } else {
      result += fmt::format("%{:02X}", static_cast<int>(letter));
    }
  }
  return printable(result);
}

/// The properties that place an annotation, each with a comma after it.
std::string place_of(Span span, std::string_view path_prefix, Locator& locator) {
  if (!span) {
    return "";
  }
  const std::string file = escaped(std::string(path_prefix) + span.file->path, special_in_property);
  if (span.file->text.empty()) {
    return fmt::format("file={},", file);
  }
  const Position begin = locator.locate(span);
  const Position end = locator.locate_end(span);
  // GitHub takes columns only within one line.
  const std::string columns =
      begin.line == end.line ? fmt::format("col={},endColumn={},", begin.column, end.column) : "";
  return fmt::format("file={},line={},endLine={},{}", file, begin.line, end.line, columns);
}

std::string message_of(const Diagnostic& diagnostic, std::string_view path_prefix,
                       Locator& locator) {
  std::string message = message_with_help(diagnostic);
  for (const auto& [span, note] : diagnostic.related) {
    message += '\n';
    if (span) {
      const Position position = locator.locate(span);
      message +=
          fmt::format("{}{}:{}:{}: ", path_prefix, span.file->path, position.line, position.column);
    }
    message += note;
  }
  return message;
}

}  // namespace

std::string render_annotation(const GithubAnnotation& annotation, std::string_view path_prefix,
                              Locator& locator) {
  return fmt::format("::{} {}title={}::{}\n", annotation.level,
                     place_of(annotation.span, path_prefix, locator),
                     escaped(annotation.title, special_in_property),
                     escaped(annotation.message, special_in_message));
}

std::string render_github(const Diagnostics& diagnostics, std::string_view path_prefix) {
  Locator locator;
  std::string out;
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    out += render_annotation(
        {severity_name(diagnostic.severity), diagnostic.span,
         std::string(code_name(diagnostic.code)), message_of(diagnostic, path_prefix, locator)},
        path_prefix, locator);
  }
  return out;
}

}  // namespace kiln
