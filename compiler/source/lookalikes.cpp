#include "source/lookalikes.h"

#include "source/lines.h"

namespace kiln {
namespace {

constexpr Lookalike lookalikes[] = {
    {"\uff1a", "a full-width colon", ":"},   {"\uff0c", "a full-width comma", ","},
    {"\u3001", "an ideographic comma", ","}, {"\uff3b", "a full-width bracket", "["},
    {"\uff3d", "a full-width bracket", "]"}, {"\u3010", "a full-width bracket", "["},
    {"\u3011", "a full-width bracket", "]"}, {"\uff5b", "a full-width brace", "{"},
    {"\uff5d", "a full-width brace", "}"},   {"\u201c", "a curly quote", "\""},
    {"\u201d", "a curly quote", "\""},       {"\u00a0", "a non-breaking space", " "},
    {"\u202f", "a non-breaking space", " "}, {"\u3000", "a full-width space", "  "},
    {"\u200b", "a zero-width space", ""},    {"\ufeff", "a byte-order mark", ""}};

}  // namespace

const Lookalike* lookalike_at(std::string_view text) {
  if (text.empty() || static_cast<unsigned char>(text[0]) < 0x80) {
    return nullptr;
  }
  const auto* found =
      std::find_if(std::begin(lookalikes), std::end(lookalikes),
                   [&](const Lookalike& each) { return text.starts_with(each.spelling); });
  return found == std::end(lookalikes) ? nullptr : found;
}

Diagnostic describe_lookalike(const SourceFile& file, std::size_t offset) {
  const std::string_view text = file.text;
  const Lookalike& found = *lookalike_at(text.substr(offset));
  std::string replacement;
  std::size_t end = offset;
  while (text.substr(end).starts_with(found.spelling)) {
    replacement += found.meant;
    end += found.spelling.size();
  }
  // The full-width forms have their gap built in.
  if ((replacement == ":" || replacement == ",") && end < line_end(text, end) && text[end] != ' ') {
    replacement += ' ';
  }
  Diagnostic error{.span = span_in(file, offset, end)};
  if (found.is_invisible()) {
    error.message = fmt::format("there is {} here, which is not read as a space", found.name);
    error.help = found.meant.empty() ? "delete it" : "type an ordinary space in its place";
  } else {
    error.message = fmt::format("`{}` is {}, which is not read as `{}`", found.spelling, found.name,
                                found.meant);
    error.help = fmt::format("type `{}` in its place; if it is part of a text, put that in quotes",
                             found.meant);
  }
  error.fix = {error.span, replacement};
  return error;
}

}  // namespace kiln
