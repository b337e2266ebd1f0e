// A forgiving look at the tokens of a YAML text. It follows what the author seems to mean, where a
// parser would stop, so that a mistake can be traced to its cause. Nothing is read through it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace kiln {

struct YamlToken {
  enum class Kind : std::uint8_t {
    plain,
    quoted,
    block_text,
    open,
    close,
    comma,
    colon,
    dash,
    comment
  };

  Kind kind = Kind::plain;
  std::size_t begin = 0;
  std::size_t end = 0;
  char within = 0;           ///< The bracket that it stands in, if any.
  bool starts_line = false;  ///< Only indentation comes before it.
  bool unmatched = false;    ///< A bracket or quote that has no partner.
};

/// The tokens in order. Anchors and tags are left out.
std::vector<YamlToken> outline_yaml(std::string_view text);

/// `text` with what libyaml wrongly refuses spelled otherwise, and every offset kept: tabs on a
/// line with no content become spaces, and `\ud83d\ude00` becomes `\U0001f600\0`. Empty if it has
/// neither.
std::string respell_for_libyaml(std::string_view text);

/// Takes the padding that `respell_for_libyaml` added out of a scalar's value.
std::string without_padding(std::string_view value);

}  // namespace kiln
