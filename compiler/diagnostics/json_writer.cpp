#include "diagnostics/json_writer.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "diagnostics/render.h"

namespace kiln {

std::string json_string(std::string_view text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::all_of(text.begin(), text.end(), is_plain) && text.find("##") == text.npos) {
    return fmt::format("\"{}\"", text);
  }
  // JSON allows much that terminals and logs obey. `printable` escapes that as JSON would.
  return printable(
      nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

JsonWriter& JsonWriter::open(char opener, char closer, Flow flow) {
  literal({&opener, 1});
  const bool within_line = !levels_.empty() && levels_.back().flow == Flow::line;
  levels_.push_back({closer, within_line ? Flow::line : flow});
  return *this;
}

JsonWriter& JsonWriter::end() {
  const Level level = levels_.back();
  levels_.pop_back();
  if (!level.empty && level.flow == Flow::block) {
    break_line();
  }
  output_ += level.closer;
  if (levels_.empty()) {
    output_ += '\n';
  }
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  text(name);
  output_ += ": ";
  after_key_ = true;
  return *this;
}

JsonWriter& JsonWriter::text(std::string_view value) {
  return literal(json_string(value));
}

JsonWriter& JsonWriter::number(float value) {
  return std::isfinite(value) ? literal(fmt::format("{}", value + 0.0F)) : null();
}

JsonWriter& JsonWriter::number(double value) {
  return std::isfinite(value) ? literal(fmt::format("{}", value + 0.0)) : null();
}

JsonWriter& JsonWriter::numbers(std::span<const float> values) {
  begin_array(Flow::line);
  for (const float value : values) {
    number(value);
  }
  return end();
}

JsonWriter& JsonWriter::literal(std::string_view spelling) {
  if (!std::exchange(after_key_, false) && !levels_.empty()) {
    Level& level = levels_.back();
    const bool first = std::exchange(level.empty, false);
    output_ += first ? "" : level.flow == Flow::line ? ", " : ",";
    if (level.flow == Flow::block) {
      break_line();
    }
  }
  output_ += spelling;
  return *this;
}

void JsonWriter::break_line() {
  output_ += '\n';
  output_.append(levels_.size() * 2, ' ');
}

}  // namespace kiln
