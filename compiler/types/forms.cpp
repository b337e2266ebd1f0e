// What each type looks like when written, and what to say when a value looks otherwise.

#include <algorithm>

#include "types/leaf_reader.h"
#include "types/scalars.h"

namespace kiln {
namespace {

/// Whether `text` is a number with letters or a percent sign behind it, as `30cm` is.
bool is_number_with_unit(std::string_view text) {
  const std::size_t unit = text.find_first_not_of("+-.0123456789");
  const auto is_of_unit = [](char c) { return (c >= 'a' && c <= 'z') || c == '%' || c == ' '; };
  return unit != std::string_view::npos && parse_number(text.substr(0, unit)) &&
         std::ranges::all_of(text.substr(unit), is_of_unit);
}

/// For one word where a module belongs: `Noise: true`, or `Shape: Sphere`.
std::string hint_for_module(std::string_view word, const NamedType& type) {
  if (type.switch_field != nullptr && parse_bool(word)) {
    return fmt::format("write `{{}}` to turn it on, or `{{{}: false}}` to turn it off",
                       type.switch_field->name);
  }
  for (const Member* field : type.fields) {
    if (field->type.kind() == Kind::enumeration && field->type.named->find(word) != nullptr) {
      return fmt::format("did you mean `{{{}: {}}}`?", field->name, word);
    }
  }
  return "";
}

/// For a scalar that is written as another tool would take it.
std::string hint_for_habit(std::string_view text, const Expected& expected) {
  switch (expected.type.kind()) {
    case Kind::real:
      return is_number_with_unit(text) && !expected.range.is_seconds
                 ? "it takes no unit: lengths are in metres, angles in degrees, and a half is `0.5`"
                 : "";
    case Kind::vector2:
    case Kind::vector3:
    case Kind::vector4:
      return text.starts_with('(') ? "its brackets are square" : "";
    case Kind::record:
      return hint_for_module(text, *expected.type.named);
    case Kind::choice: {
      const std::size_t space = text.find(' ');
      const bool lacks_colon = space != std::string_view::npos &&
                               expected.type.named->find(text.substr(0, space)) != nullptr;
      return lacks_colon ? "a key needs a colon: " + quote(std::string(text).insert(space, ":"))
                         : "";
    }
    default:
      return "";
  }
}

std::string hint_for(const Node& node, const Expected& expected) {
  const Kind kind = expected.type.kind();
  if (kind == Kind::list && node.pairs.size() == 1 && node.pairs[0].key->text.starts_with('$')) {
    return "did you mean `$append`?";
  }
  if (kind == Kind::list && node.text.starts_with('-') && !parse_number(node.text)) {
    return "the dash of a list's item needs a space after it";
  }
  if (node.is_scalar() && kind == Kind::list && node.text.find(',') != std::string_view::npos) {
    return fmt::format("a list is written {}", quote(fmt::format("[{}]", node.text)));
  }
  if (node.is_mapping() && kind == Kind::list) {
    return "put it in `[...]`, or start each item with a dash";
  }
  if (node.is_scalar() && kind == Kind::list) {
    return fmt::format("a list of one is written {}", quote(fmt::format("[{}]", node.span.text())));
  }
  std::string dotted(node.text);
  std::replace(dotted.begin(), dotted.end(), ',', '.');
  if (node.is_scalar() && (kind == Kind::real || kind == Kind::duration) &&
      parse_duration(dotted) && dotted != node.text) {
    return "write a number with a point and without separators, as in `1250.5`";
  }
  if (!node.is_scalar() && (kind == Kind::text || kind == Kind::asset)) {
    return "text that starts with `[` or `{`, or has `: ` in it, needs quotes";
  }
  if (node.is_scalar() && node.text.find(':') != std::string_view::npos &&
      (kind == Kind::record || kind == Kind::map || kind == Kind::choice)) {
    return "a key needs a space after its colon";
  }
  if (kind == Kind::enumeration || kind == Kind::flags) {
    return "expected " + quote_all(expected.type.named->member_names());
  }
  return node.is_scalar() ? hint_for_habit(node.text, expected) : "";
}

std::string describe_case(const Member& member) {
  if (!member.is_inline) {
    return member.type.kind() == Kind::none ? quote(member.name)
                                            : fmt::format("`{{{}: ...}}`", member.name);
  }
  if (member.type.kind() != Kind::record) {
    return describe_form(member.type);
  }
  std::string keys;
  for (const Member* field : member.type.named->fields) {
    if (field->required || keys.empty()) {
      keys += fmt::format("{}{}: ...", keys.empty() ? "" : ", ", field->name);
    }
  }
  return fmt::format("`{{{}}}`", keys);
}

std::string describe_cases(const NamedType& type) {
  if (type.members.size() > 6) {
    return fmt::format("a `{}`, such as {}", type.name, describe_case(type.members.front()));
  }
  std::string forms;
  for (const Member& member : type.members) {
    forms += forms.empty() ? "" : &member == &type.members.back() ? " or " : ", ";
    forms += describe_case(member);
  }
  return forms;
}

}  // namespace

std::string describe_form(TypeRef type) {
  switch (type.kind()) {
    case Kind::boolean:
      return "`true` or `false`";
    case Kind::int32:
    case Kind::uint32:
    case Kind::int64:
      return "a whole number";
    case Kind::real:
      return "a number";
    case Kind::duration:
      return "a time such as `1.5s` or `200ms`";
    case Kind::vector2:
      return "two numbers `[x, y]`";
    case Kind::vector3:
      return "three numbers `[x, y, z]`";
    case Kind::vector4:
      return "four numbers `[x, y, z, w]`";
    case Kind::color:
      return "a colour such as `\"#ff8800\"`, `Orange` or `[1, 0.5, 0]`";
    case Kind::text:
      return "text";
    case Kind::asset:
      return "the path of a file";
    case Kind::curve:
      return "a list of keys `[time, value]`";
    case Kind::gradient:
      return "a list of keys `[time, colour]`";
    case Kind::link:
      return fmt::format("the id of a `{}`", type.named->name);
    case Kind::enumeration:
    case Kind::flags:
      return fmt::format("a `{}`", type.named->name);
    case Kind::choice:
      return describe_cases(*type.named);
    case Kind::optional:
      return describe_form(type.inner());
    case Kind::list:
      return "a list";
    case Kind::map:
      return "a mapping of names to values";
    case Kind::record:
      return fmt::format("a mapping with the fields of `{}`", type.named->name);
    default:
      return "nothing";
  }
}

Span comment_meant_as_value(const Node& node) {
  if (!node.is_blank() || !node.span) {
    return {};
  }
  const std::string& text = node.span.file->text;
  const std::size_t hash = text.find_first_not_of(" \t", node.span.end);
  if (hash == std::string::npos || text[hash] != '#') {
    return {};
  }
  const std::size_t end = std::min(text.find_first_of(" \t\r\n", hash), text.size());
  return end > hash + 1 ? Span{node.span.file, static_cast<std::uint32_t>(hash),
                               static_cast<std::uint32_t>(end)}
                        : Span();
}

Diagnostic& report_wrong_form(const Node& node, const Expected& expected,
                              Diagnostics& diagnostics) {
  if (const Span comment = comment_meant_as_value(node)) {
    const std::string quoted = fmt::format("\"{}\"", comment.text());
    Diagnostic& error =
        diagnostics.report(Code::missing_value, comment,
                           "{} has no value, because `#` starts a comment", quote(expected.name));
    error.help = "put it in quotes: " + quote(quoted);
    if (parse_color(comment.text())) {
      error.fix = {comment, quoted};
    }
    return error;
  }
  if (node.is_blank()) {
    Diagnostic& error =
        diagnostics.report(Code::missing_value, node.span, "{} has no value", quote(expected.name));
    error.help = expected.type.kind() == Kind::record
                     ? "indent its fields below it, or write `{}` for its defaults"
                     : "write " + describe_form(expected.type) + ", or remove the key";
    return error;
  }
  Diagnostic& error =
      diagnostics.report(Code::wrong_type, node.span, "{} must be {}, but is {}",
                         quote(expected.name), describe_form(expected.type), describe(node));
  error.help = hint_for(node, expected);
  return error;
}

}  // namespace kiln
