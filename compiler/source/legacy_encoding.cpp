#include "source/legacy_encoding.h"

namespace kiln {
namespace {

/// What the bytes above ASCII look like when they are taken two at a time.
struct Tally {
  std::size_t pairs = 0;
  std::size_t japanese = 0;  ///< Kana and common kanji, as Shift-JIS has them.
  std::size_t doubled = 0;   ///< Both bytes are high: a Chinese character, or Cyrillic letters.
  std::size_t cyrillic = 0;  ///< The second is a small letter of Windows-1251, the first a letter.

  void count(unsigned char first, unsigned char second) {
    ++pairs;
    // Windows-1252 has its curly quotes and dashes from 0x91 to 0x97, beside ASCII.
    const bool is_punctuation = first >= 0x91 && first <= 0x97 && second < 0x80;
    japanese += first > 0x80 && first < 0xa0 && second >= 0x40 && !is_punctuation ? 1 : 0;
    doubled += first > 0xa0 && second > 0xa0 ? 1 : 0;
    cyrillic += first >= 0xc0 && (second >= 0xe0 || second < 0x80) ? 1 : 0;
  }
};

}  // namespace

std::string_view likely_legacy_encoding(std::string_view bytes) {
  Tally tally;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (const auto first = static_cast<unsigned char>(bytes[at]); first >= 0x80) {
      tally.count(first, ++at < bytes.size() ? bytes[at] : '\n');
    }
  }
  if (tally.japanese * 2 > tally.pairs) {
    return "Shift-JIS";
  }
  if (tally.doubled * 2 < tally.pairs) {
    return "Windows-1252";
  }
  return tally.cyrillic * 4 >= tally.pairs * 3 ? "Windows-1251" : "GBK";
}

}  // namespace kiln
