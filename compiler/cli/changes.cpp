#include "cli/changes.h"

#include "cli/output.h"
#include "diagnostics/render.h"
#include "source/path.h"

namespace kiln {

std::string changes_as_text(const std::vector<FileChange>& changes, const std::string& root) {
  const std::string folder = shown_path(root);
  std::string text;
  for (const FileChange& change : changes) {
    text += printable(fmt::format("{}:{}:{}: {} → {}", join_path(folder, change.file), change.line,
                                  change.column, quote(change.before), quote(change.after))) +
            '\n';
  }
  return text;
}

void write_changes(const std::vector<FileChange>& changes, JsonWriter& json) {
  json.key("changes").begin_array();
  for (const FileChange& change : changes) {
    json.begin_object(JsonWriter::Flow::line).key("file").text(change.file);
    json.key("line").number(change.line).key("column").number(change.column);
    json.key("before").text(change.before).key("after").text(change.after).end();
  }
  json.end();
}

}  // namespace kiln
