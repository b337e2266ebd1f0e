#include "actors/text_characters.h"

#include <algorithm>
#include <array>
#include <bit>
#include <span>

namespace kiln {
namespace {

struct Run {
  char32_t first;
  char32_t last;
};

constexpr char32_t zero_width_space = 0x200b;

constexpr std::array<Run, 9> invisible{{{0x00, 0x1f},  // Controls.
                                        {0x7f, 0x9f},
                                        {0xad, 0xad},      // The soft hyphen.
                                        {0x200b, 0x200f},  // Joiners, and marks of direction.
                                        {0x202a, 0x202e},
                                        {0x2060, 0x206f},
                                        {0xfe00, 0xfe0f},  // Variation selectors.
                                        {0xfeff, 0xfeff},
                                        {0xe0000, 0xe0fff}}};

/// These are written without spaces, so a line may break on either side of each.
constexpr std::array<Run, 7> ideographic{{{0x2e80, 0xa4cf},  // Radicals, punctuation, kana and Han.
                                          {0xac00, 0xd7a3},  // Hangul.
                                          {0xf900, 0xfaff},
                                          {0xfe30, 0xfe6f},
                                          {0xff00, 0xffef},    // Forms of full and half width.
                                          {0x1f300, 0x1faff},  // Emoji.
                                          {0x20000, 0x3ffff}}};

constexpr std::array<Run, 3> combining{{{0x300, 0x36f}, {0x3099, 0x309c}, {0x1f3fb, 0x1f3ff}}};

constexpr std::u32string_view never_first =
    U"!%),.:;?]}"
    U"°·’”‰′″℃›»—…‥、。〃々〉》」』】〕〗〙〛〜〞〟・ーゝゞヽヾ！％），．／：；？］｝～｡｣､"
    U"ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ";
constexpr std::u32string_view never_last = U"$([{£¥€‘“‹«〈《「『【〔〖〘〚〝＄（［｛｢￡￥";
/// These hold on to both neighbours. A straight quotation mark may open or close.
constexpr std::u32string_view glue = U"\"'\u00a0\u2007\u200d\u202f\u2060\ufeff";

bool is_in(std::span<const Run> runs, char32_t character) {
  return std::ranges::any_of(
      runs, [&](const Run& run) { return character >= run.first && character <= run.last; });
}

bool is_in(std::u32string_view set, char32_t character) {
  return set.find(character) != std::u32string_view::npos;
}

bool is_digit(char32_t character) {
  return character >= U'0' && character <= U'9';
}

}  // namespace

std::optional<char32_t> read_character(std::string_view text, std::size_t& at) {
  const auto lead = static_cast<unsigned char>(text[at++]);
  if (lead < 0x80) {
    return lead;
  }
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size < 2 || size > 4 || text.size() - at < size - 1) {
    return std::nullopt;
  }
  char32_t character = lead & (0x7fU >> size);
  for (const char letter : text.substr(at, size - 1)) {
    const auto byte = static_cast<unsigned char>(letter);
    if ((byte & 0xc0U) != 0x80) {
      return std::nullopt;
    }
    character = character << 6U | (byte & 0x3fU);
  }
  constexpr std::array<char32_t, 3> least{0x80, 0x800, 0x10000};
  const bool is_surrogate = character >= 0xd800 && character <= 0xdfff;
  if (character < least[size - 2] || character > 0x10ffff || is_surrogate) {
    return std::nullopt;
  }
  at += size - 1;
  return character;
}

bool ends_line(char32_t character) {
  return (character >= U'\n' && character <= U'\r') || character == 0x85 || character == 0x2028 ||
         character == 0x2029;
}

bool is_breaking_space(char32_t character) {
  return character == U' ' || character == U'\t' || character == 0x3000 ||
         (character >= 0x2000 && character <= 0x200a && character != 0x2007);
}

bool is_space(char32_t character) {
  return is_breaking_space(character) || character == 0xa0 || character == 0x2007 ||
         character == 0x202f;
}

bool is_invisible(char32_t character) {
  return (character < U' ' || character > U'~') && character != U'\t' &&
         is_in(invisible, character);
}

bool may_break(char32_t before, char32_t after) {
  if (before == zero_width_space) {
    return true;
  }
  const bool follows_space = is_breaking_space(before);
  const bool follows_dash =
      before == U'-' || before == 0x2010 || before == 0x2013 || before == 0x2014;
  const bool is_wanted = follows_space || (follows_dash && !is_digit(after)) ||
                         (std::max(before, after) >= ideographic[0].first &&
                          (is_in(ideographic, before) || is_in(ideographic, after)));
  return is_wanted && !is_in(never_first, after) && !is_in(never_last, before) &&
         !is_invisible(after) && !is_in(combining, after) &&
         (follows_space || (!is_in(glue, before) && !is_in(glue, after)));
}

}  // namespace kiln
