// Diagnostics as text for people, as JSON for programs and as commands for a CI runner.
#pragma once

#include <string>
#include <string_view>

#include "diagnostics/diagnostic.h"
#include "diagnostics/json_writer.h"

namespace kiln {

struct TextStyle {
  bool color = false;
  /// Put before each file's path, so that it can be opened from the working folder.
  std::string path_prefix;
};

/// Each diagnostic with its source line and a caret.
std::string render_text(const Diagnostics& diagnostics, const TextStyle& style = {});

/// Writes the `diagnostics` key of an object that is open.
void render_json(const Diagnostics& diagnostics, JsonWriter& json);

/// One workflow command of GitHub Actions for each diagnostic.
std::string render_github(const Diagnostics& diagnostics, std::string_view path_prefix);

/// The message, and on a second line the help, for a format that has no place for that.
std::string message_with_help(const Diagnostic& diagnostic);

/// `text` with nothing that a terminal or a CI runner would obey, unless it starts a line: controls
/// and bad bytes become visible.
std::string printable(std::string_view text);

std::string_view severity_name(Severity severity);

}  // namespace kiln
