#include "types/emit/json_forms.h"

#include <cmath>

#include "diagnostics/json_writer.h"
#include "source/path.h"
#include "types/emit/facts.h"
#include "types/scalars.h"

namespace kiln {
namespace {

/// An editor sees a string where a number is quoted, or is spelled as its YAML does not know.
constexpr std::string_view digits = R"((\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)";

/// A part of a vector, colour or key.
struct Part {
  std::string_view name;
  std::string form;
};

/// A pattern for `word` in any letter case. JSON Schema has no flag for that.
std::string any_case(std::string_view word) {
  std::string pattern;
  for (const char letter : lower_case(word)) {
    pattern += fmt::format("[{}{}]", static_cast<char>(letter - 'a' + 'A'), letter);
  }
  return pattern;
}

std::string pattern_keys(std::string_view pattern, std::string_view expected) {
  return fmt::format(R"("pattern": {}, "patternErrorMessage": {})",
                     json_string(fmt::format("^({})$", pattern)),
                     json_string(fmt::format("Expected {}.", expected)));
}

/// `spelling` names a shared form. A bound does not apply to a string, but its sign can.
std::string number_form(std::string_view spelling, const Range& range) {
  std::string out = fmt::format(
      R"({{"allOf": [{}])",
      reference_to(fmt::format("kiln.{}{}", spelling, range.min >= 0 ? ".unsigned" : "")));
  if (std::isfinite(range.min)) {
    out += fmt::format(R"(, "{}": {})", range.excludes_min ? "exclusiveMinimum" : "minimum",
                       range.min);
  }
  return out + (std::isfinite(range.max) ? fmt::format(R"(, "maximum": {}}})", range.max) : "}");
}

std::string real_form(const Range& range) {
  return number_form(range.is_seconds ? "time" : "number", range);
}

std::string integer_form(Range range, double least, double most) {
  range.excludes_min &= range.min >= least;
  range.min = std::max(range.min, least);
  range.max = std::min(range.max, most);
  return number_form("integer", range);
}

/// A list of the first `needed` parts or of all, or a mapping with their names in any letter case.
std::string parts_form(const std::vector<Part>& parts, std::size_t needed) {
  std::vector<std::string> items;
  std::vector<std::string> names;
  std::vector<std::string> patterns;
  for (const Part& part : parts) {
    items.push_back(part.form);
    names.push_back(fmt::format(R"("{}": {{}})", part.name));
    patterns.push_back(fmt::format(R"("^{}$": {})", any_case(part.name), part.form));
  }
  return fmt::format(
      R"({{"type": ["array", "object"], "items": [{0}], "minItems": {1}, "maxItems": {2}, )"
      R"("properties": {{{3}}}, "patternProperties": {{{4}}}, "minProperties": {1}, )"
      R"("additionalProperties": false}})",
      joined(items), needed, parts.size(), joined(names), joined(patterns));
}

std::string vector_form(std::size_t size, const Range& range) {
  const std::string number = real_form(range);
  std::vector<Part> parts{{"X", number}, {"Y", number}, {"Z", number}, {"W", number}};
  parts.resize(size);
  return parts_form(parts, size);
}

std::string keys_form(const std::vector<Part>& parts) {
  return fmt::format(R"({{"type": "array", "minItems": 1, "items": {}}})", parts_form(parts, 2));
}

std::string color_form() {
  std::string pattern = "#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})";
  std::vector<std::string> examples;
  for (const std::string_view name : color_names()) {
    pattern += '|' + any_case(name);
    if (const std::size_t gray = name.find("Gray"); gray != std::string_view::npos) {
      pattern += '|' + any_case(std::string(name).replace(gray, 4, "Grey"));
    }
    examples.push_back(json_string(name));
  }
  const std::string level = real_form({0});
  return any_of(
      {fmt::format(R"({{"type": "string", {}, "examples": [{}]}})",
                   pattern_keys(pattern, "a colour such as \"#ff8800\" or Orange"),
                   joined(examples)),
       parts_form({{"R", level}, {"G", level}, {"B", level}, {"A", real_form({0, 1})}}, 3)});
}

std::string enum_form(const NamedType& type) {
  std::string one = name_form(type.stored);
  if (type.kind == Kind::enumeration) {
    return one;
  }
  return any_of({fmt::format(R"({{"type": ["array", "null"], "items": {}}})", one), one});
}

/// `$word`, or `{$word: true}`. An editor does not offer it for every field.
std::string directive_form(std::string_view word) {
  return fmt::format(
      R"({{"type": ["string", "object"], "pattern": "^\\${0}$", "required": ["${0}"], )"
      R"("maxProperties": 1, "doNotSuggest": true}})",
      word);
}

}  // namespace

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string out;
  for (const std::string& part : parts) {
    out += out.empty() ? "" : separator;
    out += part;
  }
  return out;
}

std::string any_of(const std::vector<std::string>& forms) {
  return forms.size() == 1 ? forms.front() : fmt::format(R"({{"anyOf": [{}]}})", joined(forms));
}

std::string reference_to(std::string_view name) {
  return fmt::format(R"({{"$ref": "#/definitions/{}"}})", name);
}

std::string described(std::string_view markdown, std::string_view schema) {
  return fmt::format(R"({{"description": {0}, "markdownDescription": {0}, {1})",
                     json_string(markdown), schema.substr(1));
}

std::string name_form(const std::vector<const Member*>& members) {
  std::vector<std::string> names;
  std::vector<std::string> docs;
  std::vector<std::string> misread;  // What an editor's YAML makes of `True`, `Off` or `Null`.
  for (const Member* member : members) {
    names.push_back(json_string(member->name));
    docs.push_back(json_string(markdown_text(member->doc)));
    if (const std::optional<bool> truth = parse_bool(member->name)) {
      misread.push_back(fmt::format(R"({{"const": {}, "doNotSuggest": true}})", *truth));
    } else if (Node{.text = member->name}.is_null()) {
      misread.emplace_back(R"({"type": "null", "doNotSuggest": true})");
    }
  }
  misread.insert(misread.begin(),
                 fmt::format(R"({{"enum": [{}], "markdownEnumDescriptions": [{}]}})", joined(names),
                             joined(docs)));
  return any_of(misread);
}

std::string leaf_form(TypeRef type, const Range& range) {
  switch (type.kind()) {
    case Kind::boolean:
      return reference_to("kiln.bool");
    case Kind::int32:
      return integer_form(range, INT32_MIN, INT32_MAX);
    case Kind::uint32:
      return integer_form(range, 0, UINT32_MAX);
    case Kind::int64:
      return integer_form(range, -0x1p63, 0x1p63);
    case Kind::real:
      return real_form(range);
    case Kind::duration:
      return number_form("time", range);
    case Kind::vector2:
      return vector_form(2, range);
    case Kind::vector3:
      return vector_form(3, range);
    case Kind::vector4:
      return vector_form(4, range);
    case Kind::color:
      return reference_to("kiln.color");
    case Kind::text:
      return reference_to("kiln.text");
    case Kind::asset:
    case Kind::link:
      return reference_to("kiln.name");
    case Kind::curve:
      return keys_form({{"Time", real_form({})},
                        {"Value", real_form(range)},
                        {"InTangent", real_form({})},
                        {"OutTangent", real_form({})}});
    case Kind::gradient:
      return keys_form({{"Time", real_form({0, 1})}, {"Color", reference_to("kiln.color")}});
    case Kind::enumeration:
    case Kind::flags:
      return enum_form(*type.named);
    default:
      return R"({"not": {}})";
  }
}

std::string short_vector_form(const std::vector<std::string_view>& names, const Range& range) {
  std::vector<Part> parts;
  parts.reserve(names.size());
  for (const std::string_view name : names) {
    parts.push_back({name, real_form(range)});
  }
  const std::string form = parts_form(parts, parts.size());
  return parts.size() > 1
             ? form
             : any_of({parts[0].form, fmt::format(R"({{"type": "object", "allOf": [{}]}})", form)});
}

std::vector<std::pair<std::string, std::string>> shared_forms() {
  std::vector<std::string> truths;
  for (const std::string_view word : {"true", "false", "yes", "no", "on", "off"}) {
    truths.push_back(any_case(word));
  }
  std::vector<std::pair<std::string, std::string>> forms{
      {"kiln.bool", fmt::format(R"({{"type": ["boolean", "string"], {}}})",
                                pattern_keys(joined(truths, "|"), "true or false"))},
      {"kiln.color", color_form()},
      {"kiln.text", any_of({R"({"type": "string"})",
                            R"({"type": ["number", "boolean", "null"], "doNotSuggest": true})"})},
      {"kiln.name", any_of({R"({"type": "string", "minLength": 1})",
                            R"({"type": ["number", "boolean"], "doNotSuggest": true})"})},
      {"kiln.reset", directive_form("reset")},
      {"kiln.remove", directive_form("remove")}};
  for (const bool is_signed : {true, false}) {
    const auto add = [&](std::string_view name, std::string_view type, const std::string& pattern,
                         std::string_view expected) {
      const std::string whole = is_signed ? fmt::format("[-+]?({})", pattern)
                                          : fmt::format(R"(\+?({})|-[0.]+[a-z ]*)", pattern);
      forms.emplace_back(
          fmt::format("kiln.{}{}", name, is_signed ? "" : ".unsigned"),
          fmt::format(R"({{"type": ["{}", "string"], {}}})", type,
                      pattern_keys(
                          whole, fmt::format("{}{}", expected, is_signed ? "" : ", not below 0"))));
    };
    add("integer", "integer", fmt::format(R"(0[xX][0-9a-fA-F]+|\d+(\.0*)?|[\d.]+[eE][-+]?\d+)"),
        "a whole number");
    add("number", "number", std::string(digits), "a number");
    add("time", "number", fmt::format(R"({}( ?(ms|s|min|h))?|(\d+\.)?\d+:\d+:\d+\.?\d*)", digits),
        "a time such as 1.5s or 200ms");
  }
  return forms;
}

}  // namespace kiln
