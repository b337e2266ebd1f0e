#include "source/yaml_mistakes.h"

#include "source/lines.h"
#include "source/tree_builder.h"

namespace kiln {
namespace {

using Kind = YamlToken::Kind;

/// Each trial parses the file again, so a large file gets fewer.
constexpr std::size_t max_trial_bytes = std::size_t{128} << 20U;
/// A repair after which this much more parses is taken to work.
constexpr std::size_t trial_reach = 8192;
/// How many lines before the failure's may hold its cause, open quotes and brackets aside.
constexpr int suspected_lines = 2;
constexpr std::size_t max_suspected_tokens = 400;

MistakeScene survey(const SourceFile& file, const YamlFailure& failure) {
  MistakeScene scene{file, failure, outline_yaml(file.text)};
  const std::size_t end = std::min(line_end(file.text, failure.offset), failure.offset + 200);
  std::erase_if(scene.tokens, [&](const YamlToken& token) {
    const bool may_be_value = token.within != 0 && file.text[token.begin + 1] > ' ';
    return token.begin >= end || (token.kind == Kind::comment && !may_be_value);
  });
  const std::size_t count = scene.tokens.size();
  scene.first_near = count;
  for (int lines = 0; scene.first_near > 0 && lines <= suspected_lines &&
                      count - scene.first_near < max_suspected_tokens;) {
    lines += scene.tokens[--scene.first_near].starts_line ? 1 : 0;
  }
  return scene;
}

/// The offset in `text` at which it fails once it is repaired; `SIZE_MAX` if it no longer does.
std::size_t try_repair(std::string_view text, const Fix& repair, std::size_t failure) {
  std::string repaired(text);
  const std::size_t removed = repair.span.end - repair.span.begin;
  repaired.replace(repair.span.begin, removed, repair.replacement);
  YamlParser parser(repaired);
  std::size_t depth = 0;
  while (parser.advance()) {
    const yaml_event_type_t type = parser.event().type;
    depth += type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT ? 1 : 0;
    depth -= type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT ? 1 : 0;
    if (type == YAML_STREAM_END_EVENT || depth > max_nesting ||
        parser.event().start_mark.index > failure + trial_reach) {
      return SIZE_MAX;
    }
  }
  const std::size_t offset = parser.failure().offset + removed;
  return offset - std::min(offset, repair.replacement.size());
}

Diagnostic describe_unexplained(const SourceFile& file, const YamlFailure& failure) {
  const Span at = character_at(file, failure.offset);
  const std::string_view rest = std::string_view(file.text).substr(at.begin);
  if (rest.empty()) {
    return {.span = character_at(file, failure.context),
            .message = "the file ends before what starts here is complete"};
  }
  if (rest.starts_with("!u!") || failure.problem.find("tag") != std::string_view::npos) {
    return {.span = character_at(file, failure.context),
            .message = "`!` starts a YAML tag, and Kiln has none",
            .help = "text that starts with `!` needs quotes"};
  }
  return {.span = at,
          .message = fmt::format("{} cannot stand here", quote(rest.substr(0, line_end(rest, 0)))),
          .help = "a line is `Key: value` or `- item`, indented like the others of its kind"};
}

}  // namespace

Span MistakeScene::span_of(const YamlToken& token) const {
  return span_in(file, token.begin, token.end);
}

Guess MistakeScene::guess(Span at, std::string message, std::string help, Span edit,
                          std::string replacement) {
  return {{.span = at,
           .message = std::move(message),
           .help = std::move(help),
           .fix = Fix{edit, std::move(replacement)}}};
}

Diagnostic explain_yaml_failure(const SourceFile& file, std::string_view parsed,
                                const YamlFailure& failure) {
  const MistakeScene scene = survey(file, failure);
  std::vector<Guess> guesses;
  for (const auto guess : {guess_tabs, guess_punctuation, guess_indentation, guess_unquoted_text}) {
    guess(scene, guesses);
  }
  guesses.resize(std::min(guesses.size(), 1 + max_trial_bytes / (parsed.size() + (1U << 20U))));

  // With a second mistake further on, no repair makes the whole text parse.
  Guess* best = nullptr;
  std::size_t furthest = failure.offset;
  for (Guess& guess : guesses) {
    const std::optional<Fix>& repair = guess.error.fix;
    const std::size_t reached = repair ? try_repair(parsed, *repair, failure.offset) : SIZE_MAX;
    const bool is_better =
        best == nullptr ? reached > furthest : reached > line_end(parsed, furthest);
    if (is_better) {
      best = &guess;
      furthest = reached;
    }
    if (furthest == SIZE_MAX) {
      break;
    }
  }
  if (best == nullptr) {
    return describe_unexplained(file, failure);
  }
  if (!best->certain) {
    best->error.fix.reset();
  }
  return std::move(best->error);
}

}  // namespace kiln
