#include "bake/model/whole_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "bake/encoded_file.h"
#include "source/path.h"

namespace kiln::model {
namespace {

/// Removes and returns the next word; empty at the end.
std::string_view next_word(std::string_view& text) {
  const auto is_blank = [](char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
  };
  const auto* first = std::ranges::find_if_not(text, is_blank);
  const std::string_view word(first, std::find_if(first, text.end(), is_blank));
  text = {word.end(), text.end()};
  return word;
}

template <class T>
std::optional<T> number_of(std::string_view word) {
  word.remove_prefix(word.starts_with('+') ? 1 : 0);
  T value{};
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  return error == std::errc() && end == word.data() + word.size() ? std::optional(value)
                                                                  : std::nullopt;
}

class PlyWalker {
 public:
  explicit PlyWalker(const Source& source) : source_(source), rest_(as_text(source.bytes)) {}

  void walk() {
    if (lower_case(rest_.substr(0, 3)) != "ply") {
      source_.fail("it is not a PLY file");
    }
    while (read_header_line()) {
    }
    for (const Element& element : elements_) {
      for (std::uint64_t item = 0; item < element.count && !element.properties.empty(); ++item) {
        if (!std::ranges::all_of(element.properties, [&](Property each) { return skip(each); })) {
          source_.fail(fmt::format("it is cut short or damaged at {} {} of {}",
                                   as_utf8(element.name), item + 1, element.count));
        }
      }
    }
  }

 private:
  struct Property {
    std::size_t count_size = 0;  ///< Zero unless it is a list.
    std::size_t size = 0;
  };
  struct Element {
    std::string_view name;
    std::uint64_t count = 0;
    std::vector<Property> properties;
  };

  std::size_t size_of(std::string_view type) const {
    constexpr std::array<std::pair<std::string_view, std::size_t>, 10> sizes{{{"char", 1},
                                                                              {"int8", 1},
                                                                              {"short", 2},
                                                                              {"int16", 2},
                                                                              {"int", 4},
                                                                              {"int32", 4},
                                                                              {"float", 4},
                                                                              {"float32", 4},
                                                                              {"double", 8},
                                                                              {"float64", 8}}};
    for (const auto& [name, size] : sizes) {
      if (name == type.substr(type.starts_with('u') ? 1 : 0)) {
        return size;
      }
    }
    source_.fail(fmt::format("its header has the unknown type `{}`", as_utf8(type.substr(0, 40))));
  }

  /// False after the last.
  bool read_header_line() {
    const std::size_t end = rest_.find('\n');
    if (end == std::string_view::npos) {
      source_.fail("it is cut short within its header");
    }
    std::string_view line = rest_.substr(0, end);
    rest_.remove_prefix(end + 1);
    const std::string_view keyword = next_word(line);
    const std::string_view first = next_word(line);
    if (keyword == "format") {
      format_ = first;
    } else if (keyword == "element") {
      const std::optional<std::uint64_t> count = number_of<std::uint64_t>(next_word(line));
      if (!count) {
        source_.fail("its header has an element with no count");
      }
      elements_.push_back({first, *count});
    } else if (keyword == "property" && !elements_.empty()) {
      const bool is_list = first == "list";
      const std::size_t count_size = is_list ? size_of(next_word(line)) : 0;
      elements_.back().properties.push_back(
          {count_size, size_of(is_list ? next_word(line) : first)});
    }
    return keyword != "end_header";
  }

  bool skip(Property property) {
    std::optional<std::uint64_t> count = 1;
    if (format_ == "ascii") {
      count = property.count_size > 0 ? number_of<std::uint64_t>(next_word(rest_)) : count;
      while (count > 0U && number_of<double>(next_word(rest_))) {
        --*count;
      }
      return count == 0U;
    }
    if (property.count_size > 0) {
      const EncodedFile file{std::as_bytes(std::span(rest_))};
      const std::size_t size = std::min<std::size_t>(property.count_size, 4);
      count =
          format_ == "binary_big_endian" ? file.big_endian(0, size) : file.little_endian(0, size);
    }
    const std::uint64_t size = property.count_size + *count * property.size;
    const bool fits = size <= rest_.size();
    rest_.remove_prefix(fits ? size : 0);
    return fits;
  }

  const Source& source_;
  std::string_view rest_;
  std::string_view format_;
  std::vector<Element> elements_;
};

void require_closed_braces(const Source& source) {
  std::int64_t depth = 0;
  char until = 0;  // What ends the string or comment that we are in.
  for (const char letter : as_text(source.bytes)) {
    if (until != 0) {
      until = letter == until ? '\0' : until;
    } else if (letter == '"' || letter == ';') {
      until = letter == '"' ? '"' : '\n';
    } else {
      depth += static_cast<int>(letter == '{') - static_cast<int>(letter == '}');
    }
  }
  if (depth > 0) {
    source.fail("it is cut short: a section never ends");
  }
}

}  // namespace

void require_whole_ply(const Source& source) {
  PlyWalker(source).walk();
}

void require_whole_stl(const Source& source) {
  constexpr std::size_t header_size = 84;
  constexpr std::uint64_t triangle_size = 50;
  const std::uint32_t count = EncodedFile{source.bytes}.little_endian(header_size - 4, 4);
  const std::uint64_t size = header_size + count * triangle_size;
  if (size == source.bytes.size()) {
    return;
  }
  // A binary file may begin with `solid` too.
  const std::string_view text = as_text(source.bytes);
  if (text.substr(0, header_size).find('\0') != std::string_view::npos) {
    source.fail(fmt::format("it is cut short or damaged: its {} triangles take {} bytes, not {}",
                            count, size, source.bytes.size()));
  }
  if (std::string_view start = text; !next_word(start).starts_with("solid")) {
    source.fail("it is not an STL file");
  }
  const std::size_t end = text.rfind("endsolid");
  if (end == std::string_view::npos || text.find("\nsolid", end) != std::string_view::npos ||
      text.find("vertex ", text.find('\n', end)) != std::string_view::npos) {
    source.fail("it is cut short: its last solid has no `endsolid`");
  }
}

void require_whole_fbx(const Source& source) {
  constexpr std::size_t version_offset = 23;
  const EncodedFile file{source.bytes};
  if (!file.has(0, "Kaydara FBX Binary")) {
    require_closed_braces(source);
    return;
  }
  // Each section begins with where it ends, and the last with zero.
  for (std::size_t at = version_offset + 4, end = 1; end != 0; at = end) {
    end = file.little_endian(at, 4);
    if (at + 4 > source.bytes.size() || end > source.bytes.size() || (end != 0 && end <= at)) {
      source.fail(fmt::format("it is cut short or damaged in the section at byte {}", at));
    }
  }
}

}  // namespace kiln::model
