#include "diagnostics/suggestion.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <string>

namespace kiln {
namespace {

constexpr std::size_t longest_compared = 255;

/// Letter case and separators are the commonest slips, so they cost nothing.
constexpr bool is_separator(char letter) {
  return letter == '_' || letter == '-' || letter == ' ';
}

constexpr char without_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::string folded(std::string_view name) {
  std::string result;
  for (const char letter : name) {
    if (!is_separator(letter)) {
      result += without_case(letter);
    }
  }
  return result;
}

/// A bit for each letter of the folded name. Some letters share a bit.
std::uint64_t letters_in(std::string_view name) {
  static constexpr auto bits = [] {
    std::array<std::uint64_t, 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte) {
      const char letter = without_case(static_cast<char>(byte));
      // The digits are moved clear of the alphabet.
      const int place = letter >= '0' && letter <= '9' ? letter - '0' : letter & 63;
      table[byte] = is_separator(letter) ? 0 : std::uint64_t{1} << place;
    }
    return table;
  }();
  std::uint64_t letters = 0;
  for (const unsigned char byte : name) {
    letters |= bits[byte];
  }
  return letters;
}

/// No edit distance is less, as each letter that only one name has takes a slip of its own.
std::size_t fewest_slips(std::uint64_t letters, std::uint64_t others) {
  return std::max(std::popcount(letters & ~others), std::popcount(others & ~letters));
}

/// How many insertions, deletions, changes and swaps turn `a` into `b`, or any number above
/// `limit` if it takes more than that.
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t limit) {
  const auto [shorter, longer] = std::minmax({a.size(), b.size()});
  if (longer - shorter > limit || longer > longest_compared) {
    return limit + 1;
  }
  // The names of a family share a long start and end, which add nothing.
  for (; !a.empty() && !b.empty() && a.front() == b.front(); b.remove_prefix(1)) {
    a.remove_prefix(1);
  }
  for (; !a.empty() && !b.empty() && a.back() == b.back(); b.remove_suffix(1)) {
    a.remove_suffix(1);
  }
  std::array<std::array<std::size_t, longest_compared + 1>, 3> rows;
  std::iota(rows[0].begin(), rows[0].begin() + b.size() + 1, 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    auto& row = rows[i % 3];
    const auto& above = rows[(i + 2) % 3];
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], rows[(i + 1) % 3][j - 2] + 1);
      }
    }
    if (*std::min_element(row.begin(), row.begin() + b.size() + 1) > limit) {
      return limit + 1;
    }
  }
  return rows[a.size() % 3][b.size()];
}

/// Whether the names differ in a digit. `Sword3` for `Sword2` is more likely a thing that is
/// missing than a slip of the finger.
bool digits_differ(std::string a, std::string b) {
  const auto is_other = [](char letter) { return letter < '0' || letter > '9'; };
  std::erase_if(a, is_other);
  std::erase_if(b, is_other);
  return a != b;
}

/// Whether names that are one slip apart may well be two things: `hand_l` and `hand_r`, `Smell`
/// and `Small`, `Spark` and `SparkB`. A swapped, doubled or dropped letter within a word is not so.
bool could_be_siblings(std::string_view a, std::string_view b) {
  const std::string first = folded(a);
  const std::string second = folded(b);
  if (first.size() == second.size()) {
    return !std::is_permutation(first.begin(), first.end(), second.begin());
  }
  std::string_view longer = first.size() > second.size() ? a : b;
  longer = longer.substr(0, longer.rfind('.'));
  return longer.size() < 2 || (longer.back() >= 'A' && longer.back() <= 'Z') ||
         folded(longer.substr(longer.size() - 2)).size() == 1;
}

/// Whether `name` can stand in YAML, JSON or CSV wherever another plain word did.
bool is_plain_word(std::string_view name) {
  return name.find_first_of("\"'\\#:,;[]{}&*!|>%@`\t\r\n") == std::string_view::npos;
}

}  // namespace

std::optional<Suggestion> nearest(std::string_view written,
                                  const std::vector<std::string_view>& candidates) {
  const std::string wanted = folded(written);
  std::size_t least = std::min<std::size_t>((wanted.size() + 1) / 3, 4);
  const std::uint64_t letters = letters_in(wanted);
  std::optional<Suggestion> best;
  for (const std::string_view candidate : candidates) {
    if (fewest_slips(letters, letters_in(candidate)) > least) {
      continue;
    }
    const std::string other = folded(candidate);
    const std::size_t distance = edit_distance(wanted, other, least);
    if (distance > least || candidate == written) {
      continue;
    }
    if (best && distance == least) {
      best = {std::min(best->name, candidate), false};
    } else {
      const bool one_slip = distance == 1 && wanted.size() > 3 && !digits_differ(wanted, other) &&
                            !could_be_siblings(written, candidate);
      best = {candidate, distance == 0 || one_slip};
      least = distance;
    }
  }
  return best;
}

std::optional<std::string_view> suggest(Diagnostic& diagnostic, std::string_view written,
                                        const std::vector<std::string_view>& candidates) {
  const std::optional<Suggestion> found = nearest(written, candidates);
  if (!found) {
    if (!candidates.empty() && candidates.size() <= 17) {
      diagnostic.help = "expected " + quote_all(candidates);
    }
    return std::nullopt;
  }
  diagnostic.help = fmt::format("did you mean {}?", quote(found->name));
  const Span span = diagnostic.span;
  if (found->certain && span && is_plain_word(found->name)) {
    // The span may hold quotes around the name, which stay.
    const std::size_t margin = (span.text().size() - written.size()) / 2;
    if (margin <= 1 && span.text().substr(margin, written.size()) == written) {
      const auto inset = static_cast<std::uint32_t>(margin);
      diagnostic.fix = {{span.file, span.begin + inset, span.end - inset},
                        std::string(found->name)};
    }
  }
  return found->name;
}

ContentError unknown_id_error(std::string_view id, const std::vector<std::string_view>& known) {
  const std::optional<Suggestion> near = nearest(id, known);
  return ContentError(fmt::format("nothing has the id {}{}", quote(id),
                                  near ? "; did you mean " + quote(near->name) + '?' : ""),
                      Code::unknown_id);
}

}  // namespace kiln
