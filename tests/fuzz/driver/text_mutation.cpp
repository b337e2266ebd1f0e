// Changes text by its tokens. It parses nothing, so it serves every format, and broken files too.
#include <algorithm>
#include <cctype>

#include "fuzz/driver/mutation.h"
#include "source/lines.h"

namespace kiln::fuzz {
namespace {

// clang-format off
constexpr std::string_view edge_numbers[] = {
    "0", "1", "2", "3", "4", "5", "7", "17", "-1", "-2", "-0", "0.5", "0.001", "1e-7", "1e-30",
    "1e-45", "0.9999999", "100", "255", "360", "4096", "65535", "65536", "1e6", "1e12", "1e19",
    "1e30", "-1e30", "3.4e38", "-3.4e38", "1e39", "1e308", "-1e308", "2147483647", "2147483648",
    "-2147483648", "4294967292", "4294967295", "4294967296", "4611686018427387906",
    "9223372036854775807", "-9223372036854775808", "18446744073709551615"};

constexpr std::string_view tokens[] = {
    ":", ": ", ",", ";", "|", ">", "|-\n", "- ", "? ", "#", " #", "[", "]", "{", "}", "[]", "{}", "\"",
    "\"\"", "'", "\\", "\\n", "\\0", "\\e", "\\ud83d", "\\ude00", "\\u0000", "\\x", "\t", " ", "\n",
    "\r", "\r\n", "&a ", "*a", "<<: *a", "!!str ", "!x ", "---\n", "...\n", "%YAML 1.1\n", "null",
    "~", "$remove", "$schema", ".inf", ".nan", "Infinity", "-Infinity", "NaN", "0x", "1,5",
    "1.234,5", "1,250", "ms", "00:00:01", "%", "/", "//", "/*", "../", "./", ".", "*", "**", "C:\\",
    "sep=;\n", "<<<<<<< a\n", "List<", "Map<", "Optional<", "Link<", ">>", "\xef\xbb\xbf",
    "\xef\xbc\x9a", "\xef\xbc\x8c", "\xc2\xa0", "\xc2\x85", "\xe2\x80\xa8", "\xe2\x80\x9c", "\xe6\x98\x9f",
    "e\xcc\x81", "\xf0\x9f\x98\x80", "\xff", "\x1b"};
// clang-format on

using Pieces = std::vector<std::string_view>;

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

bool is_word_part(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

Pieces find_runs(std::string_view text, bool numbers) {
  Pieces found;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t begin = at;
    const bool is_number = is_digit(text[at]);
    while (at < text.size() && (is_word_part(text[at]) || (is_number && text[at] == '.'))) {
      ++at;
    }
    if (at > begin && is_number == numbers) {
      const std::size_t sign = is_number && begin > 0 && text[begin - 1] == '-' ? 1 : 0;
      found.push_back(text.substr(begin - sign, at - begin + sign));
    }
  }
  return found;
}

/// A `key: value` whose value ends with its line, or its brackets. Empty if there is no colon.
std::string_view some_pair(std::string_view text, Dice& dice) {
  const std::size_t colon = text.find(':', dice.below(text.size()));
  if (colon == std::string_view::npos) {
    return text.substr(0, 0);
  }
  const std::size_t begin = text.find_last_of(" \n{[,", colon) + 1;
  std::size_t end = colon;
  for (int depth = 0; end < text.size(); ++end) {
    depth += static_cast<int>(text[end] == '[' || text[end] == '{');
    depth -= static_cast<int>(text[end] == ']' || text[end] == '}');
    if (depth < 0 || (depth == 0 && (text[end] == ',' || text[end] == '\n'))) {
      break;
    }
  }
  return text.substr(begin, end - begin);
}

std::string_view value_of(std::string_view pair) {
  return pair.substr(pair.find(':') + 1);
}

std::string_view some_line(std::string_view text, Dice& dice) {
  const std::size_t at = dice.below(text.size());
  const std::size_t begin = line_start(text, at);
  return text.substr(begin, line_end(text, at) + 1 - begin);
}

}  // namespace

std::string_view edge_number(Dice& dice) {
  return dice.pick(edge_numbers);
}

std::vector<std::string_view> words_in(std::string_view text) {
  return find_runs(text, false);
}

void mutate_text(std::string& text, const std::vector<std::string>& words, Dice& dice) {
  const std::string_view all = text;
  const auto offset_of = [&](std::string_view piece) {
    return static_cast<std::size_t>(piece.data() - all.data());
  };
  const auto replace = [&](std::string_view piece, std::string_view fresh) {
    text.replace(offset_of(piece), piece.size(), std::string(fresh));
  };
  const std::size_t way = dice.below(20);
  const Pieces runs = find_runs(all, way < 5);
  const std::string_view run = runs.empty() ? all.substr(0, 0) : dice.pick(runs);
  const std::string_view pair = some_pair(all, dice);
  const std::string_view other = some_pair(all, dice);
  if (way < 5) {
    replace(run, edge_number(dice));
  } else if (way < 7) {
    replace(run, dice.pick(words));
  } else if (way < 10) {
    replace(run, runs.empty() ? "" : dice.pick(runs));
  } else if (way < 13) {
    const std::string_view places[] = {run, run.substr(0, 0), run.substr(run.size()),
                                       all.substr(dice.below(all.size()), dice.below(2))};
    replace(dice.pick(places), dice.pick(tokens));
  } else if (way < 15 && !pair.empty()) {
    replace(value_of(pair), value_of(other));
  } else if (way < 17 && !pair.empty()) {
    const std::size_t start = line_start(all, offset_of(pair));
    const std::string_view before = all.substr(start, offset_of(pair) - start);
    const bool is_flow = before.find('{') != std::string_view::npos;
    replace(pair.substr(0, 0), std::string(other) + (is_flow ? ", " : "\n" + std::string(before)));
  } else if (way < 18 && !pair.empty()) {
    const bool has_comma = all.substr(offset_of(pair) + pair.size()).starts_with(',');
    replace(all.substr(offset_of(pair), pair.size() + (has_comma ? 1 : 0)), "");
  } else if (dice.one_in(3)) {
    replace(some_line(all, dice), "");
  } else {
    replace(some_line(all, dice).substr(0, 0), some_line(all, dice));
  }
}

}  // namespace kiln::fuzz
