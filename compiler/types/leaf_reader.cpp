#include "types/leaf_reader.h"

#include <cmath>

#include "diagnostics/suggestion.h"
#include "kiln/view.h"
#include "source/path.h"
#include "source/table_numbers.h"
#include "types/scalars.h"

namespace kiln {
namespace {

using Data = decltype(Value::data);

std::vector<std::string_view> part_names(Kind kind) {
  switch (kind) {
    case Kind::vector2:
      return {"X", "Y"};
    case Kind::vector3:
      return {"X", "Y", "Z"};
    case Kind::vector4:
      return {"X", "Y", "Z", "W"};
    case Kind::color:
      return {"R", "G", "B", "A"};
    case Kind::curve:
      return {"Time", "Value", "InTangent", "OutTangent"};
    case Kind::gradient:
      return {"Time", "Color"};
    default:
      return {};
  }
}

/// Each method reports what is wrong and carries on with a harmless value.
class LeafReader {
 public:
  LeafReader(const Expected& expected, Arena& arena, Diagnostics& diagnostics)
      : expected_(expected), arena_(arena), diagnostics_(diagnostics) {}

  Value read(const Node& node) {
    const Data data = read_data(node);
    return {failed_ ? Data() : data, node.span, {}, failed_};
  }

 private:
  using Parts = std::array<const Node*, 4>;

  Data read_data(const Node& node) {
    switch (const Kind kind = expected_.type.kind()) {
      case Kind::boolean:
        return boolean(node);
      case Kind::int32:
        return integer(node, INT32_MIN, INT32_MAX);
      case Kind::uint32:
        return integer(node, 0, UINT32_MAX);
      case Kind::int64:
        return integer(node, INT64_MIN, INT64_MAX);
      case Kind::real:
      case Kind::duration:
        return Floats{number(node, expected_.range, kind == Kind::duration)};
      case Kind::color:
        return color(node);
      case Kind::text:
      case Kind::link:
        return text(node);
      case Kind::asset:
        return asset(node);
      case Kind::enumeration:
        return named_number(node);
      case Kind::flags:
        return flags(node);
      case Kind::curve:
        return keys(node, &LeafReader::curve_key);
      case Kind::gradient:
        return keys(node, &LeafReader::gradient_key);
      default:
        return vector(node, kind);
    }
  }

  template <class... Arguments>
  Diagnostic& fail(Code code, const Node& node, fmt::format_string<Arguments...> format,
                   Arguments&&... arguments) {
    failed_ = true;
    return diagnostics_.report(code, node.span, format, std::forward<Arguments>(arguments)...);
  }

  /// `kind` is that of a part, such as one number of a vector; by default the whole is meant.
  Diagnostic& wrong_form(const Node& node, Kind kind = Kind::none) {
    failed_ = true;
    if (kind == Kind::none || kind == expected_.type.kind()) {
      return report_wrong_form(node, expected_, diagnostics_);
    }
    Diagnostic& error = report_wrong_form(node, {expected_.name, {{kind}}}, diagnostics_);
    if (!node.is_blank()) {
      error.message = fmt::format("{} needs {} here, but this is {}", quote(expected_.name),
                                  describe_form({{kind}}), describe(node));
    }
    return error;
  }

  std::int64_t boolean(const Node& node) {
    const std::optional<bool> truth = parse_bool(node.text);
    if (!truth) {
      Diagnostic& error = wrong_form(node);
      if (nearest(node.text, {"true", "false"})) {
        suggest(error, node.text, {"true", "false"});
      }
    }
    return truth.value_or(false) ? 1 : 0;
  }

  void out_of_range(const Node& node, std::string_view allowed) {
    fail(Code::out_of_range, node, "{} must be {}, but is {}", quote(expected_.name), allowed,
         describe(node));
  }

  /// A table's cell with its number spelled as in YAML. Null after an error.
  const Node* respelled(const Node& cell) {
    const std::optional<std::string> text = plain_number(cell, diagnostics_);
    failed_ |= !text;
    return text ? arena_.make(Node{.span = cell.span, .text = arena_.copy_text(*text)}) : nullptr;
  }

  std::int64_t integer(const Node& node, std::int64_t least, std::int64_t most) {
    if (node.cell != CellStyle::none) {
      const Node* plain = respelled(node);
      return plain != nullptr ? integer(*plain, least, most) : 0;
    }
    const std::optional<std::int64_t> whole = parse_integer(node.text);
    const std::optional<double> real =
        whole ? static_cast<double>(*whole) : parse_number(node.text);
    const Range& range = expected_.range;
    if (real && !std::isfinite(*real)) {
      number(node, {});
    } else if (!real || *real != std::floor(*real)) {
      wrong_form(node);
    } else if (*real < range.least() || *real > range.max) {
      out_of_range(node, range.describe());
    } else if (!whole || *whole < least || *whole > most) {
      out_of_range(node, fmt::format("from {} to {}", least, most));
    }
    return whole.value_or(0);
  }

  float number(const Node& node, const Range& range, bool is_time = false) {
    if (node.cell != CellStyle::none) {
      const Node* plain = respelled(node);
      return plain != nullptr ? number(*plain, range, is_time) : 0;
    }
    is_time |= range.is_seconds;
    const std::optional<double> real =
        is_time ? parse_duration(node.text) : parse_number(node.text);
    if (!real) {
      wrong_form(node, is_time ? Kind::duration : Kind::real);
      return 0;
    }
    if (!(std::abs(*real) < 0x1.ffffffp127)) {  // From here on, a float rounds to infinity.
      fail(Code::not_finite, node, "{} must be a finite number, but is {}", quote(expected_.name),
           describe(node))
          .help = "numbers lie between -3.4e38 and 3.4e38";
      return 0;
    }
    const float single = static_cast<float>(*real) + 0.0F;
    if (single < static_cast<float>(range.least()) || single > static_cast<float>(range.max)) {
      out_of_range(node, range.describe());
    }
    return single;
  }

  /// The parts of a vector, colour or key, from a list or by name. The first `needed` must be
  /// there.
  std::optional<Parts> parts(const Node& node, Kind kind, std::size_t needed) {
    const std::vector<std::string_view> names = part_names(kind);
    Parts found{};
    if (node.is_sequence() && (node.items.size() == needed || node.items.size() == names.size())) {
      std::copy(node.items.begin(), node.items.end(), found.begin());
      return found;
    }
    if (!node.is_mapping()) {
      wrong_parts(node, kind);
      return std::nullopt;
    }
    for (const auto& [key, value] : node.pairs) {
      const std::string wanted = lower_case(key->text);
      const auto name = std::find_if(names.begin(), names.end(),
                                     [&](auto each) { return lower_case(each) == wanted; });
      if (name == names.end() || found[name - names.begin()] != nullptr) {
        Diagnostic& error = fail(Code::unknown_field, *key, "{} has no part {} to set",
                                 quote(expected_.name), quote(key->text));
        error.help = wanted.find(':') != std::string::npos
                         ? "a key needs a space after its colon"
                         : "its parts are " + quote_all(names, "and");
        return std::nullopt;
      }
      found[name - names.begin()] = value;
    }
    for (std::size_t index = 0; index < needed; ++index) {
      if (found[index] == nullptr) {
        fail(Code::missing_field, node, "{} needs `{}` here", quote(expected_.name), names[index]);
        return std::nullopt;
      }
    }
    return found;
  }

  void wrong_parts(const Node& node, Kind kind) {
    const std::string found =
        node.is_sequence() ? fmt::format("a list of {}", node.items.size()) : describe(node);
    if (kind == Kind::curve || kind == Kind::gradient) {
      fail(Code::wrong_type, node, "a key of {} must be {}, but is {}", quote(expected_.name),
           kind == Kind::curve ? "`[time, value]` or `[time, value, in, out]`" : "`[time, colour]`",
           found);
    } else if (node.is_sequence()) {
      fail(Code::wrong_type, node, "{} must be {}, but is {}", quote(expected_.name),
           describe_form({{kind}}), found);
    } else {
      wrong_form(node, kind);
    }
  }

  Floats vector(const Node& node, Kind kind) {
    Floats result{};
    const Parts found = parts(node, kind, part_names(kind).size()).value_or(Parts());
    for (std::size_t index = 0; index < found.size() && found[index] != nullptr; ++index) {
      result[index] = number(*found[index], expected_.range);
    }
    return result;
  }

  Floats color(const Node& node) {
    if (node.is_scalar()) {
      const std::optional<Floats> parsed = parse_color(node.text);
      if (!parsed) {
        explain_color(wrong_form(node, Kind::color), node.text);
      }
      return parsed.value_or(Floats());
    }
    Floats result{1, 1, 1, 1};
    const Parts found = parts(node, Kind::color, 3).value_or(Parts());
    const std::size_t reported = diagnostics_.all().size();
    for (std::size_t index = 0; index < found.size() && found[index] != nullptr; ++index) {
      result[index] = number(*found[index], index == 3 ? Range{0, 1} : Range{0});
    }
    const auto is_byte = [](float level) { return level <= 255 && level == std::floor(level); };
    const bool looks_like_bytes = std::all_of(result.begin(), result.end(), is_byte) &&
                                  *std::max_element(result.begin(), result.end()) >= 64;
    if (looks_like_bytes) {
      Diagnostic& problem =
          diagnostics_.all().size() > reported
              ? diagnostics_.all().back()
              : diagnostics_.report(Code::suspicious_value, node.span,
                                    "{} is far brighter than white", quote(expected_.name));
      problem.help = "the parts of a colour run from 0 to 1, not to 255";
    }
    return result;
  }

  static void explain_color(Diagnostic& error, std::string_view text) {
    if (const std::string with_hash = '#' + std::string(text); parse_color(with_hash)) {
      error.help = fmt::format("did you mean `\"{}\"`?", with_hash);
    } else if (text.starts_with('#')) {
      error.help = "after `#` come 3, 4, 6 or 8 hexadecimal digits";
    } else if (!text.empty()) {
      suggest(error, text, color_names());
    }
  }

  std::string_view text(const Node& node) {
    const bool needs_some = expected_.type.kind() != Kind::text;
    const bool is_text = node.is_scalar() || (node.cell != CellStyle::none && !needs_some);
    if (!is_text || comment_meant_as_value(node) ||
        (needs_some && (node.text.empty() || node.is_null()))) {
      wrong_form(node);
    } else if (node.is_null() && node.cell == CellStyle::none) {
      wrong_form(node).help = R"(write `""` for no text, or put this word in quotes)";
    } else if (!needs_some) {
      warn_of_lost_number(node);
    }
    return node.text;
  }

  /// `Wave #1` is only `Wave`.
  void warn_of_lost_number(const Node& node) {
    if (node.quoted || node.cell != CellStyle::none || !node.span) {
      return;
    }
    const std::string_view rest = std::string_view(node.span.file->text).substr(node.span.end);
    if (rest.size() > 2 && rest.starts_with(" #") && rest[2] >= '0' && rest[2] <= '9') {
      diagnostics_
          .report(Code::suspicious_value, node.span, "{} is only {}, because `#` starts a comment",
                  quote(expected_.name), quote(node.text))
          .help = "put the whole text in quotes, or a space after the `#` of a comment";
    }
  }

  std::string_view asset(const Node& node) {
    const std::string_view written = text(node);
    if (failed_) {
      return {};
    }
    if (std::any_of(written.begin(), written.end(), [](unsigned char c) { return c < ' '; })) {
      fail(Code::invalid_path, node, "the path {} has a control character", quote(written)).help =
          "in double quotes `\\` starts an escape, as in `\\n`: write `/`, or use single quotes";
      return {};
    }
    const bool from_root = written.starts_with('/') || written.starts_with('\\');
    const auto path = follow_path(from_root ? "" : folder_of(node.span.file->path), written);
    if (!path || names_another_root(written)) {
      fail(Code::invalid_path, node, "the path {} leaves the project", quote(written)).help =
          "a path starts from this file's folder, or from the project's if it begins with `/`";
      return {};
    }
    return arena_.copy_text(*path);
  }

  std::int64_t named_number(const Node& node) {
    const NamedType& type = *expected_.type.named;
    if (const Member* member = type.find(node.text)) {
      return member->place;
    }
    if (node.text.empty()) {
      wrong_form(node);
    } else {
      suggest(fail(Code::unknown_value, node, "{} cannot be {}", quote(expected_.name),
                   quote(node.text)),
              node.text, type.member_names());
    }
    return 0;
  }

  std::int64_t flags(const Node& node) {
    if (!node.is_sequence()) {
      return node.is_blank() ? 0 : std::int64_t{1} << named_number(node);
    }
    std::int64_t bits = 0;
    for (const Node* item : node.items) {
      bits |= std::int64_t{1} << named_number(*item);
    }
    return bits;
  }

  CurveKey curve_key(const Node& node) {
    const std::optional<Parts> found = parts(node, Kind::curve, 2);
    if (!found) {
      return {};
    }
    const auto [time, value, in, out] = *found;
    CurveKey key{number(*time, {}), number(*value, expected_.range)};
    if (in != nullptr || out != nullptr) {
      key.in_tangent = number(in != nullptr ? *in : *out, {});
      key.out_tangent = number(out != nullptr ? *out : *in, {});
      key.has_tangents = 1;
    }
    return key;
  }

  GradientKey gradient_key(const Node& node) {
    const std::optional<Parts> found = parts(node, Kind::gradient, 2);
    if (!found) {
      return {};
    }
    const float time = number(*(*found)[0], {0, 1});
    const auto [r, g, b, a] = color(*(*found)[1]);
    return {time, {r, g, b, a}};
  }

  template <class Key>
  std::span<const std::byte> keys(const Node& node, Key (LeafReader::*read_key)(const Node&)) {
    if (!node.is_sequence() || node.items.empty() || node.items[0]->is_scalar()) {
      Diagnostic& error = wrong_form(node);
      if (node.is_sequence()) {
        error.message = fmt::format("{} must be {}, but has none", quote(expected_.name),
                                    describe_form(expected_.type));
        error.help = "each key is a list of its own: `[[0, ...], [1, ...]]`";
      }
      return {};
    }
    const std::span<Key> result = arena_.make_array<Key>(node.items.size());
    for (std::size_t index = 0; index < result.size(); ++index) {
      result[index] = (this->*read_key)(*node.items[index]);
      if (!failed_ && index > 0 && result[index].time < result[index - 1].time) {
        Diagnostic& error = fail(Code::unsorted_keys, *node.items[index],
                                 "the key at time {} comes after the one at {}", result[index].time,
                                 result[index - 1].time);
        error.related.push_back({node.items[index - 1]->span, "the key before it"});
        error.help = "put the keys in order of time";
      }
    }
    return std::as_bytes(result);
  }

  const Expected& expected_;
  Arena& arena_;
  Diagnostics& diagnostics_;
  bool failed_ = false;
};

}  // namespace

Value read_leaf(const Node& node, const Expected& expected, Arena& arena,
                Diagnostics& diagnostics) {
  return LeafReader(expected, arena, diagnostics).read(node);
}

bool is_part_name(std::string_view key, Kind kind) {
  const std::vector<std::string_view> names = part_names(kind);
  return std::any_of(names.begin(), names.end(),
                     [&](std::string_view name) { return lower_case(name) == lower_case(key); });
}

}  // namespace kiln
