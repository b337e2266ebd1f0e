#include "types/emit/facts.h"

#include "diagnostics/render.h"
#include "types/short_vectors.h"

namespace kiln {

std::string markdown_text(std::string_view text) {
  const std::string line = printable(text);
  std::string out;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::size_t close = line[at] == '`' ? line.find('`', at + 1) : std::string::npos;
    if (close != std::string::npos && close > at + 1) {
      out += markdown_code(std::string_view(line).substr(at + 1, close - at - 1));
      at = close;
      continue;
    }
    const bool is_markup = std::string_view("\\`*_[]<>&#~").find(line[at]) != std::string::npos;
    out += is_markup ? "\\" : "";
    out += line[at];
  }
  return out;
}

std::string markdown_code(std::string_view text) {
  std::string fence = "`";
  while (text.find(fence) != std::string_view::npos) {
    fence += '`';
  }
  return fmt::format("{0}{1}{2}{1}{0}", fence, fence.size() > 1 ? " " : "", printable(text));
}

std::string default_text(const Member& field) {
  if (field.default_value == nullptr || field.baked) {
    return "";
  }
  if (field.default_node != nullptr) {
    return to_flow_text(*field.default_node);
  }
  switch (field.type.kind()) {
    case Kind::boolean:
      return "false";
    case Kind::vector2:
      return "[0, 0]";
    case Kind::vector3:
      return "[0, 0, 0]";
    case Kind::vector4:
      return "[0, 0, 0, 0]";
    case Kind::color:
      return "White";
    case Kind::text:
      return "\"\"";
    case Kind::enumeration:
      return std::string(field.type.named->members.front().name);
    case Kind::optional:
      return "null";
    case Kind::flags:
    case Kind::list:
      return "[]";
    case Kind::map:
    case Kind::record:
      return "{}";
    default:
      return "0";
  }
}

std::string describe_member(const Member& member, const Range& range) {
  std::string out = markdown_text(member.doc);
  const auto add = [&](std::string_view label, const std::string& fact) {
    if (!fact.empty()) {
      out += fmt::format("{}{} {}.", out.empty() ? "" : " ", label, fact);
    }
  };
  const bool is_time = range.is_seconds || member.type.leaf().kind() == Kind::duration;
  add("Unit:", is_time ? "s" : markdown_text(member.unit));
  add("Range:", range.describe());
  if (member.short_form != nullptr) {
    add("Short form:", quote_all(short_parts(member), "and") + " alone, for " +
                           markdown_code(to_flow_text(*member.short_form)));
  }
  add("Not above", member.not_above.empty() ? "" : markdown_code(member.not_above));
  for (const Condition& condition : member.when) {
    add("Applies when", fmt::format("`{}` is {}", condition.field, quote_all(condition.values)));
  }
  return out;
}

}  // namespace kiln
