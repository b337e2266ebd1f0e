// Diagnostics as text for people and as JSON for programs.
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

/// `text` with nothing that a terminal would obey: controls and bad bytes become visible.
std::string printable(std::string_view text);

std::string_view severity_name(Severity severity);

}  // namespace kiln
