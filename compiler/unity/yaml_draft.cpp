#include "unity/yaml_draft.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "diagnostics/json_writer.h"
#include "source/path.h"
#include "types/scalars.h"
#include "unity/names.h"

namespace kiln::unity {
namespace {

constexpr std::size_t line_width = 100;

/// Whether every reader of YAML takes this for text when it has no quotes.
bool is_plain_text(std::string_view text) {
  const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
  const auto is_safe = [&](char c) {
    return is_letter(c) || (c >= '0' && c <= '9') ||
           std::string_view("_-./ ()").find(c) != std::string_view::npos;
  };
  return !text.empty() && (is_letter(text[0]) || text[0] == '_') && !text.ends_with(' ') &&
         std::ranges::all_of(text, is_safe) && !parse_bool(text) && lower_case(text) != "null";
}

/// Lays a tree out with as few lines as fit the width.
class Layout {
 public:
  std::string text;

  /// Writes the entries of a mapping, each on a line of its own.
  void entries(const Yaml& mapping, std::size_t indent) {
    for (const Yaml& entry : mapping.items) {
      start_line(indent);
      text += Yaml::text(entry.key).spelling + ':';
      value(entry, indent + 2);
    }
  }

 private:
  void start_line(std::size_t indent) {
    if (!std::exchange(after_dash_, false)) {
      text += std::string(indent, ' ');
    }
  }

  bool fits(std::size_t more) const {
    return text.size() - (text.rfind('\n') + 1) + more < line_width;
  }

  void value(const Yaml& yaml, std::size_t indent) {
    const std::string flow = yaml.is_spread ? "" : yaml.flow();
    if (yaml.items.empty() || (!yaml.is_spread && fits(flow.size()))) {
      text += ' ' + yaml.flow() + '\n';
    } else if (yaml.kind == Yaml::Kind::list) {
      text += '\n';
      for (const Yaml& item : yaml.items) {
        list_item(item, indent);
      }
    } else {
      text += '\n';
      entries(yaml, indent);
    }
  }

  void list_item(const Yaml& item, std::size_t indent) {
    start_line(indent);
    text += "- ";
    if (item.kind != Yaml::Kind::mapping || fits(item.flow().size())) {
      text += item.flow() + '\n';
    } else {
      after_dash_ = true;
      entries(item, indent + 2);
    }
  }

  bool after_dash_ = false;
};

}  // namespace

Yaml Yaml::text(std::string_view text) {
  return word(is_plain_text(text) ? std::string(text) : json_string(text));
}

Yaml Yaml::number(double number) {
  if (std::abs(number) < 1e-9) {
    return word("0");
  }
  std::string digits = fmt::format("{:.6g}", number);
  if (digits.find('e') != std::string::npos) {
    digits = fmt::format("{:.{}f}", number, std::abs(number) < 1 ? 9 : 0);
    digits.erase(std::abs(number) < 1 ? digits.find_last_not_of('0') + 1 : digits.size());
  }
  return word(digits);
}

Yaml Yaml::numbers(std::span<const double> numbers) {
  Yaml result = list();
  for (const double each : numbers) {
    result.items.push_back(number(each));
  }
  return result;
}

Yaml& Yaml::add(std::string_view name, Yaml value) {
  value.key = name;
  items.push_back(std::move(value));
  return *this;
}

Yaml* Yaml::find(std::string_view name) {
  const auto found = std::ranges::find(items, name, &Yaml::key);
  return found != items.end() ? &*found : nullptr;
}

const Yaml* Yaml::find(std::string_view name) const {
  const auto found = std::ranges::find(items, name, &Yaml::key);
  return found != items.end() ? &*found : nullptr;
}

void Yaml::erase(std::string_view name) {
  std::erase_if(items, [&](const Yaml& item) { return item.key == name; });
}

std::string Yaml::flow() const {
  if (kind == Kind::scalar) {
    return spelling;
  }
  std::string inside;
  for (const Yaml& item : items) {
    inside += inside.empty() ? "" : ", ";
    inside += kind == Kind::mapping ? text(item.key).spelling + ": " + item.flow() : item.flow();
  }
  return kind == Kind::list ? '[' + inside + ']' : '{' + inside + '}';
}

std::string definition_text(std::string_view id, Yaml definition,
                            std::span<const std::string> notes) {
  Layout layout;
  for (const std::string& note : notes) {
    layout.text += "# " + on_one_line(note) + '\n';
  }
  definition.is_spread = true;
  layout.entries(Yaml::mapping().add(id, std::move(definition)), 0);
  return std::move(layout.text);
}

}  // namespace kiln::unity
