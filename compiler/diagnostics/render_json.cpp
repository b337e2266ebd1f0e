#include "diagnostics/render.h"

namespace kiln {
namespace {

void write_place(Span span, Locator& locator, JsonWriter& json) {
  if (!span) {
    json.key("file").null().key("line").null().key("column").null();
    return;
  }
  const Position position = locator.locate(span);
  json.key("file").text(span.file->path);
  json.key("line").number(position.line);
  json.key("column").number(position.column);
}

}  // namespace

std::string_view severity_name(Severity severity) {
  return severity == Severity::error ? "error" : "warning";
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
    json.end().end();
  }
  json.end();
}

}  // namespace kiln
