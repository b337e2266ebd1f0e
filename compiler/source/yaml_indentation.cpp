// The guesses of yaml_mistakes.h that concern indentation.

#include <map>

#include "source/lines.h"
#include "source/yaml_mistakes.h"

namespace kiln {
namespace {

using Kind = YamlToken::Kind;

/// A line that starts outside all brackets.
struct Line {
  Span first;  ///< Its first token.
  std::size_t indent = 0;
  bool opens_block =
      false;  ///< It ends in a colon or starts with a dash, so deeper lines may follow.
  bool has_key = false;
};

std::vector<Line> lines_of(const MistakeScene& scene, const std::vector<YamlToken>& tokens) {
  std::vector<Line> lines;
  for (const YamlToken& token : tokens) {
    if (token.kind == Kind::comment) {
      continue;
    }
    if (token.starts_line && token.within == 0) {
      lines.push_back({scene.span_of(token), indent_at(scene.file.text, token.begin)});
    }
    if (!lines.empty()) {
      lines.back().opens_block = token.kind == Kind::colon || lines.back().first.text() == "-";
      lines.back().has_key |= token.kind == Kind::colon && token.within == 0;
    }
  }
  return lines;
}

/// By how much the file most often indents a block.
std::size_t usual_step(const std::vector<Line>& lines) {
  std::map<std::size_t, int> counts{{2, 2}};
  for (std::size_t at = 1; at < lines.size(); ++at) {
    if (lines[at].indent > lines[at - 1].indent && lines[at - 1].opens_block) {
      const std::size_t step = lines[at].indent - lines[at - 1].indent;
      counts[step] += step % 2 == 0 ? 3 : 1;
    }
  }
  return std::max_element(counts.begin(), counts.end(),
                          [](auto a, auto b) { return a.second < b.second; })
      ->first;
}

Span indentation_of(const Line& line) {
  const std::size_t start = line_start(line.first.file->text, line.first.begin);
  return span_in(*line.first.file, start, start + line.indent);
}

Guess reindent(const Line& line, const Line& model, bool certain) {
  Guess guess = MistakeScene::guess(
      line.first,
      fmt::format("this line is indented too {}", line.indent > model.indent ? "much" : "little"),
      fmt::format("it starts in column {}, and the line that it seems to go with in column {}",
                  line.indent + 1, model.indent + 1),
      indentation_of(line), std::string(model.indent, ' '));
  guess.error.related.push_back({model.first, "it seems to go with this"});
  guess.certain = certain;
  return guess;
}

/// The lines that the one at `index` could stand beside, innermost first.
std::vector<const Line*> open_levels(const std::vector<Line>& lines, std::size_t index) {
  std::vector<const Line*> levels;
  while (index-- > 0) {
    if (levels.empty() || lines[index].indent < levels.back()->indent) {
      levels.push_back(&lines[index]);
    }
  }
  return levels;
}

/// The failing line is out of place: it belongs to one of the two levels nearest to it.
void guess_own_level(const std::vector<Line>& lines, std::size_t index,
                     std::vector<Guess>& guesses) {
  const Line& line = lines[index];
  const Line* deeper = nullptr;
  const Line* shallower = nullptr;
  for (const Line* level : open_levels(lines, index)) {
    deeper = level->indent > line.indent ? level : deeper;
    shallower = level->indent < line.indent && shallower == nullptr ? level : shallower;
  }
  // A field with its value cannot be at the left edge, where the ids are.
  const bool prefers_deeper = shallower == nullptr || !line.opens_block;
  if (deeper != nullptr && prefers_deeper) {
    guesses.push_back(reindent(line, *deeper, shallower == nullptr));
  }
  if (shallower != nullptr) {
    guesses.push_back(
        reindent(line, *shallower, deeper == nullptr && line.indent == shallower->indent + 1));
  }
  if (deeper != nullptr && !prefers_deeper) {
    guesses.push_back(reindent(line, *deeper, false));
  }
}

/// A line that is only a value, and stands beside a list's items, is one of them.
void guess_missing_dash(const std::vector<Line>& lines, std::size_t index,
                        std::vector<Guess>& guesses) {
  const Line& line = lines[index];
  const auto is_sibling = [&](const Line* level) {
    return level->indent == line.indent && level->first.text() == "-";
  };
  if (!line.has_key && !line.first.text().starts_with('-') &&
      std::ranges::any_of(open_levels(lines, index), is_sibling)) {
    guesses.push_back(
        MistakeScene::guess(line.first, "this item of a list has no dash", "write `- item`",
                            {line.first.file, line.first.begin, line.first.begin}, "- "));
  }
}

/// The line before the failing one is out of place, though it parsed.
void guess_line_before(const std::vector<Line>& lines, std::size_t index, std::size_t step,
                       std::vector<Guess>& guesses) {
  const Line& line = lines[index];
  if (line.indent % step != 0) {
    return;
  }
  for (const Line* level : open_levels(lines, index)) {
    if (level->indent % step != 0 && level->indent + step > line.indent &&
        level->indent < line.indent + step) {
      guesses.push_back(reindent(*level, line, false));
    }
  }
  const Line& before = lines[index - 1];
  if (index < 2 || before.indent == line.indent) {
    return;
  }
  const Line& earlier = lines[index - 2];
  const bool is_first_child = earlier.opens_block && earlier.indent + step == line.indent;
  const bool lies_between =
      earlier.indent >= line.indent && !before.opens_block && before.indent < line.indent &&
      (before.indent == 0 || (index + 1 < lines.size() && lines[index + 1].indent >= line.indent));
  if (is_first_child || lies_between) {
    guesses.push_back(reindent(before, line, false));
  }
}

}  // namespace

void guess_tabs(const MistakeScene& scene, std::vector<Guess>& guesses) {
  const std::string_view text = scene.file.text;
  const std::size_t offset = scene.failure.offset;
  if (!text.substr(offset).starts_with('\t')) {
    return;
  }
  const auto add = [&](Span edit, std::string replacement) -> Guess& {
    return guesses.emplace_back(
        MistakeScene::guess(character_at(scene.file, offset), "a tab is used to indent this line",
                            "YAML is indented with spaces only", edit, std::move(replacement)));
  };
  const std::vector<Line> lines = lines_of(scene, outline_yaml(text));
  const std::size_t step = usual_step(lines);
  const bool has_spaces = std::any_of(lines.begin(), lines.end(), [](const Line& line) {
    return indentation_of(line).text().starts_with(' ');
  });
  // The habit is one mistake, so the repair takes every line from here on.
  const std::size_t begin = line_start(text, offset);
  const std::string tab(has_spaces ? step : 2, ' ');
  std::string spaced;
  std::size_t copied = begin;
  for (const Line& line : lines) {
    const Span indentation = indentation_of(line);
    if (indentation.begin < copied || indentation.text().find('\t') == std::string_view::npos) {
      continue;
    }
    spaced += text.substr(copied, indentation.begin - copied);
    for (const char letter : indentation.text()) {
      spaced += letter == '\t' ? tab : " ";
    }
    copied = indentation.end;
  }
  add(span_in(scene.file, begin, copied), spaced).certain = !has_spaces;
  add({}, "").error.fix.reset();
}

void guess_indentation(const MistakeScene& scene, std::vector<Guess>& guesses) {
  const std::vector<Line> lines = lines_of(scene, outline_yaml(scene.file.text));
  const auto after = std::find_if(lines.begin(), lines.end(), [&](const Line& line) {
    return line.first.begin > scene.failure.offset;
  });
  if (after - lines.begin() < 2) {
    return;
  }
  const std::size_t index = after - lines.begin() - 1;
  guess_missing_dash(lines, index - 1, guesses);
  guess_missing_dash(lines, index, guesses);
  guess_line_before(lines, index, usual_step(lines), guesses);
  guess_own_level(lines, index, guesses);
}

}  // namespace kiln
