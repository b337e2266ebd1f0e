// Traces a YAML syntax error to its cause. A parser stops where the text can no longer be YAML,
// which may be lines after the mistake. So each usual mistake is guessed in turn, its repair is
// tried on a copy of the text, and the first guess after which the text parses is reported.
#pragma once

#include <vector>

#include "diagnostics/diagnostic.h"
#include "source/yaml_outline.h"
#include "source/yaml_parser.h"

namespace kiln {

/// One thing that the author may have done wrong.
struct Guess {
  Diagnostic error;     ///< Its fix is the repair to try.
  bool certain = true;  ///< If the repair works, it is the only one that could be meant.
};

/// What guesses are made from.
struct MistakeScene {
  const SourceFile& file;
  YamlFailure failure;
  /// Without comments, but for those that may be meant as values. They end with the failure's line.
  std::vector<YamlToken> tokens;
  /// The first of `tokens` that is near enough to the failure to be suspected.
  std::size_t first_near = 0;

  Span span_of(const YamlToken& token) const;
  /// A guess whose repair puts `replacement` in place of `edit`.
  static Guess guess(Span at, std::string message, std::string help, Span edit,
                     std::string replacement);
};

/// That the quote which starts `quoted`, one of the scene's tokens, was meant to end on its line.
Guess guess_unclosed_quote(const MistakeScene& scene, Span quoted);
/// Quotes, escapes, brackets, commas and colons.
void guess_punctuation(const MistakeScene& scene, std::vector<Guess>& guesses);
/// Tabs in the indentation.
void guess_tabs(const MistakeScene& scene, std::vector<Guess>& guesses);
/// Lines that are indented too much or too little.
void guess_indentation(const MistakeScene& scene, std::vector<Guess>& guesses);
/// Plain text that needs quotes. These repairs mend almost anything, so they come last.
void guess_unquoted_text(const MistakeScene& scene, std::vector<Guess>& guesses);

/// The one error for `failure`. `parsed` is the text that libyaml was given.
Diagnostic explain_yaml_failure(const SourceFile& file, std::string_view parsed,
                                const YamlFailure& failure);

}  // namespace kiln
