#include "diagnostics/render.h"

namespace kiln {
namespace {

void write_place(Span span, Locator& locator, JsonWriter& json) {
  if (!span) {
    json.key("file").null().key("line").null().key("column").null();
    json.key("end_line").null().key("end_column").null();
    return;
  }
  const Position position = locator.locate(span);
  json.key("file").text(span.file->path);
  json.key("line").number(position.line);
  json.key("column").number(position.column);
  const Position end = locator.locate_end(span);
  json.key("end_line").number(end.line).key("end_column").number(end.column);
}

void write_fix(const std::optional<Fix>& fix, Locator& locator, JsonWriter& json) {
  if (!fix) {
    json.null();
    return;
  }
  write_place(fix->span, locator, json.begin_object(JsonWriter::Flow::line));
  json.key("replacement").text(fix->replacement).end();
}

}  // namespace

std::string_view severity_name(Severity severity) {
  return severity == Severity::error ? "error" : "warning";
}

std::string message_with_help(const Diagnostic& diagnostic) {
  return diagnostic.message + (diagnostic.help.empty() ? "" : "\nhelp: " + diagnostic.help);
}

void render_json(const Diagnostics& diagnostics, JsonWriter& json) {
  Locator locator;
  json.key("diagnostics").begin_array();
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    json.begin_object();
    json.key("severity").text(severity_name(diagnostic.severity));
    json.key("code").text(code_name(diagnostic.code));
    json.key("message").text(diagnostic.message);
    json.key("help").text(diagnostic.help);
    write_place(diagnostic.span, locator, json);
    json.key("related").begin_array();
    for (const Related& related : diagnostic.related) {
      json.begin_object(JsonWriter::Flow::line);
      write_place(related.span, locator, json);
      json.key("message").text(related.message).end();
    }
    write_fix(diagnostic.fix, locator, json.end().key("fix"));
    json.end();
  }
  json.end();
}

}  // namespace kiln
