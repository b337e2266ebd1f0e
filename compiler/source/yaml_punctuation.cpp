// The guesses of yaml_mistakes.h that concern quotes, brackets, commas and colons.

#include "diagnostics/json_writer.h"
#include "source/escapes.h"
#include "source/lines.h"
#include "source/lookalikes.h"
#include "source/yaml_mistakes.h"

namespace kiln {
namespace {

using Kind = YamlToken::Kind;
constexpr std::size_t max_guesses = 200;

class Punctuation {
 public:
  Punctuation(const MistakeScene& scene, std::vector<Guess>& guesses)
      : scene_(scene),
        file_(scene.file),
        text_(file_.text),
        tokens_(scene.tokens),
        guesses_(guesses) {}

  void guess() {
    const auto each = [&](std::size_t first, void (Punctuation::*suspect)(std::size_t)) {
      for (std::size_t index = tokens_.size(); index-- > first;) {
        (this->*suspect)(index);
      }
    };
    each(0, &Punctuation::quotes);
    each(0, &Punctuation::comment);
    each(scene_.first_near, &Punctuation::lookalikes);
    each(0, &Punctuation::brackets);
    each(scene_.first_near, &Punctuation::flow_separators);
    each(scene_.first_near, &Punctuation::block_colon);
  }

  void guess_text() {
    for (std::size_t index = tokens_.size(); index-- > scene_.first_near;) {
      unquoted_text(index);
    }
  }

  void guess_quote(Span quoted) {
    const auto token = std::find_if(tokens_.begin(), tokens_.end(), [&](const YamlToken& each) {
      return each.begin == quoted.begin;
    });
    unclosed_quote(token != tokens_.end() ? *token
                                          : YamlToken{Kind::quoted, quoted.begin, quoted.end});
  }

 private:
  Span place(std::size_t offset) const { return span_in(file_, offset, offset); }
  std::string_view text_of(std::size_t index) const {
    return scene_.span_of(tokens_[index]).text();
  }
  /// Whether there is a token `index` of this kind. Counting back from 0 finds none.
  bool is(std::size_t index, Kind kind) const {
    return index < tokens_.size() && tokens_[index].kind == kind;
  }
  bool is_on_line(std::size_t index, Kind kind) const {
    return is(index, kind) && !tokens_[index].starts_line;
  }
  Guess& add(Span at, std::string message, std::string help, Span edit, std::string replacement) {
    return guesses_.emplace_back(
        MistakeScene::guess(at, std::move(message), std::move(help), edit, std::move(replacement)));
  }

  /// Where the line ends, before its comment.
  std::size_t end_of_content(std::size_t from) const {
    const std::string_view line = text_.substr(from, line_end(text_, from) - from);
    return from + line.substr(0, line.find(" # ")).find_last_not_of(" \t") + 1;
  }

  void quotes(std::size_t index) {
    const YamlToken& token = tokens_[index];
    if (token.kind != Kind::quoted || guesses_.size() > max_guesses) {
      return;
    }
    const bool runs_on =
        token.unmatched || text_of(index).find_first_of("\r\n") != std::string_view::npos;
    const bool is_glued =
        token.end < text_.size() &&
        std::string_view(" \t\r\n,:]}").find(text_[token.end]) == std::string_view::npos;
    if (runs_on || (is_glued && token.within != 0)) {
      unclosed_quote(token);
    }
    const YamlFailure& failure = scene_.failure;
    if (failure.context == token.begin && failure.offset < token.end &&
        (failure.problem.find("escape") != std::string_view::npos ||
         failure.problem.find("hex") != std::string_view::npos)) {
      guesses_.push_back(
          {describe_bad_escape(scene_.span_of(token), text_.rfind('\\', failure.offset))});
    }
  }

  void unclosed_quote(const YamlToken& token) {
    const char mark = text_[token.begin];
    std::size_t end = end_of_content(token.begin);
    if (token.within != 0) {
      end = std::min(end, text_.find_first_of(",]}", token.begin));
    }
    const std::string_view inside = text_.substr(token.begin + 1, end - token.begin - 1);
    Guess& guess = add(character_at(file_, token.begin), "this quote is never closed",
                       fmt::format("end the text with `{}`", mark), place(end), {mark});
    if (inside.ends_with("\\\"")) {
      guess.error.help = "`\\\"` is a quote within the text: write `/` in a path, or `\\\\`";
    }
    guess.certain = inside.find_first_of(token.within != 0 ? " \"'\xe2" : "#\"'\xe2", 1) ==
                    std::string_view::npos;
    if (!token.unmatched) {
      guess.error.related.push_back(
          {character_at(file_, token.end - 1), "so the text runs on to here"});
    }
  }

  void comment(std::size_t index) {
    if (!is(index, Kind::comment)) {
      return;
    }
    const std::size_t begin = tokens_[index].begin;
    const Span word =
        span_in(file_, begin, std::min(text_.find_first_of(" ,]}", begin), tokens_[index].end));
    add(word, "`#` starts a comment, which hides the rest of this line",
        "put it in quotes: " + quote(json_string(word.text())), word, json_string(word.text()));
  }

  void lookalikes(std::size_t index) {
    if (!is(index, Kind::plain)) {
      return;
    }
    for (std::size_t at = tokens_[index].begin; at < tokens_[index].end; ++at) {
      if (lookalike_at(text_.substr(at)) != nullptr) {
        guesses_.push_back({describe_lookalike(file_, at)});
        return;
      }
    }
  }

  void brackets(std::size_t index) {
    if (!tokens_[index].unmatched || guesses_.size() > max_guesses) {
      return;
    }
    const Span span = scene_.span_of(tokens_[index]);
    if (is(index, Kind::open)) {
      unclosed_bracket(index);
    } else if (is(index, Kind::close)) {
      if (const char opener = tokens_[index].within; opener != 0) {
        const std::string closer = opener == '[' ? "]" : "}";
        add(span, fmt::format("`{}` cannot close a `{}`", span.text(), opener),
            fmt::format("write `{}`", closer), span, closer)
            .certain = false;
      }
      add(span, fmt::format("this `{}` closes nothing", span.text()),
          "remove it, or add the bracket that opens it", span, "")
          .certain = false;
    }
  }

  /// Tries the closer after each item that follows, the last on the opener's line first.
  void unclosed_bracket(std::size_t opener) {
    const Span span = scene_.span_of(tokens_[opener]);
    const std::string closer = span.text() == "[" ? "]" : "}";
    std::size_t last = opener;
    std::size_t first_stray = 0;
    bool is_simple = true;
    for (int depth = 0; last + 1 < tokens_.size() && tokens_[last + 1].within != 0; ++last) {
      depth += is(last + 1, Kind::open) ? 1 : 0;
      depth -= is(last + 1, Kind::close) ? 1 : 0;
      is_simple &= text_of(last + 1) != closer;
      if (depth < 0) {
        first_stray = last + 1;
        break;
      }
    }
    // In a list, the first `Key:` shows that the list ended before it.
    for (std::size_t at = opener + 1; closer == "]" && is_simple && at <= last; ++at) {
      if (is(at, Kind::colon) && tokens_[at].within == '[' && is(at - 2, Kind::comma)) {
        last = at - 3;
      }
    }
    add(span, fmt::format("this `{}` is never closed", span.text()),
        fmt::format("add `{}` after its last item", closer), place(tokens_[last].end), closer)
        .certain = is_simple && (first_stray == 0 || closer == "]");
  }

  void flow_separators(std::size_t index) {
    const YamlToken& token = tokens_[index];
    if (token.within == 0) {
      return;
    }
    const Span span = scene_.span_of(token);
    if (is(index, Kind::comma) && (is(index - 1, Kind::comma) || is(index - 1, Kind::open))) {
      add(span, "there is no item before this comma", "remove it, or write the item", span, "")
          .certain = token.within == '{';
    }
    const bool ends_value =
        is(index - 1, Kind::plain) || is(index - 1, Kind::quoted) || is(index - 1, Kind::close);
    const bool starts_value =
        is(index, Kind::plain) || is(index, Kind::quoted) || is(index, Kind::open);
    if (ends_value && starts_value) {
      const bool after_key =
          token.within == '{' && !is(index - 1, Kind::close) && !is(index - 2, Kind::colon);
      if (after_key || text_of(index - 1).ends_with(':')) {
        missing_colon(index - 1);
      } else {
        missing_comma(tokens_[index - 1].end);
      }
    }
    if (is(index, Kind::plain) && is(index - 1, Kind::colon) && is(index + 1, Kind::colon)) {
      if (const std::size_t gap = span.text().rfind(' '); gap != std::string_view::npos) {
        missing_comma(token.begin + span.text().find_last_not_of(' ', gap) + 1);
      }
    }
  }

  void missing_comma(std::size_t offset) {
    add(place(offset), "a comma is missing here",
        "inside brackets, a comma follows each item but the last", place(offset), ",");
  }

  void missing_colon(std::size_t index) {
    const std::size_t begin = tokens_[index].begin;
    const std::string_view words = text_of(index);
    const std::size_t size = is(index, Kind::quoted)
                                 ? words.size()
                                 : std::min(words.find_first_of(" \t:="), words.size());
    const std::string_view key = words.substr(0, size);
    const std::size_t next = skip_over(words, size, " ");
    if (words.substr(next).starts_with(':')) {
      add(character_at(file_, begin + next),
          fmt::format("the colon after {} needs a space after it", quote(key)),
          "without one, the key and its value are one word", place(begin + next + 1), " ");
    } else if (words.substr(next).starts_with('=')) {
      add(character_at(file_, begin + next),
          fmt::format("{} needs `:` after it, not `=`", quote(key)), "write `Key: value`",
          span_in(file_, begin + size, begin + skip_over(words, next + 1, " ")), ": ");
    } else {
      add(span_in(file_, begin, begin + size),
          fmt::format("a colon is missing after {}", quote(key)),
          "write `Key: value`, or start a comment with `#`", place(begin + size), ":")
          .certain = words.find(' ', next) == std::string_view::npos || words[next] == '[' ||
                     words[next] == '{';
    }
  }

  void block_colon(std::size_t index) {
    const YamlToken& token = tokens_[index];
    if (!is(index, Kind::plain) || token.within != 0 ||
        !(token.starts_line || is(index - 1, Kind::dash))) {
      return;
    }
    const std::string_view words = text_of(index);
    if (words.starts_with("---") || words.starts_with("...")) {
      return;
    }
    if (words.starts_with('-')) {
      add(character_at(file_, token.begin), "the dash of a list's item needs a space after it",
          "write `- item`", place(token.begin + 1), " ");
    } else if (words.starts_with("//")) {
      const Span slashes = span_in(file_, token.begin, token.begin + 2);
      add(slashes, "a comment starts with `#`, not `//`", "write `#`", slashes, "#");
    } else if (words == "=======") {
      add(scene_.span_of(token), "a line of a merge conflict is left here", "delete it",
          scene_.span_of(token), "")
          .error.code = Code::merge_conflict;
    } else if (!is_on_line(index + 1, Kind::colon) ||
               words.find_first_of("[{") != std::string_view::npos) {
      missing_colon(index);
    }
  }

  void unquoted_text(std::size_t index) {
    const YamlToken& token = tokens_[index];
    if (token.starts_line || !(is(index - 1, Kind::colon) || is(index - 1, Kind::dash))) {
      return;
    }
    const std::size_t end = token.within == 0 ? end_of_content(token.begin)
                                              : std::min(end_of_content(token.begin),
                                                         text_.find_first_of(",]}", token.begin));
    const Span value = span_in(file_, token.begin, std::max(end, token.begin + 1));
    const std::string quoted = json_string(value.text());
    const std::string help = "if it is all one text, put it in quotes: " + quote(quoted);
    if (is(index, Kind::plain) && is_on_line(index + 1, Kind::colon)) {
      add(scene_.span_of(tokens_[index + 1]), "this colon starts a second key inside a value",
          help + (token.within == 0 ? "; otherwise give each key a line of its own" : ""), value,
          quoted)
          .certain = false;
    } else if (is(index, Kind::quoted) && value.end > token.end) {
      add(character_at(file_, token.end - 1), "this quote ends the text, but more follows it",
          R"(a quote within quotes is written `\"` in double ones and `''` in single ones)", value,
          quoted)
          .certain = false;
    } else if (is(index, Kind::dash)) {
      add(scene_.span_of(token), "a list with dashes cannot start on its key's line",
          "start it on the next line, or write `[a, b]`; a text needs quotes", value, quoted)
          .certain = false;
    } else if (std::string_view("@`%*&!|>,?[{").find(text_[token.begin]) !=
               std::string_view::npos) {
      add(character_at(file_, token.begin),
          fmt::format("text that starts with `{}` needs quotes", text_[token.begin]), help, value,
          quoted)
          .certain = is(index, Kind::plain) && text_[token.begin] != '*';
    }
  }

  const MistakeScene& scene_;
  const SourceFile& file_;
  std::string_view text_;
  const std::vector<YamlToken>& tokens_;
  std::vector<Guess>& guesses_;
};

}  // namespace

Guess guess_unclosed_quote(const MistakeScene& scene, Span quoted) {
  std::vector<Guess> guesses;
  Punctuation(scene, guesses).guess_quote(quoted);
  return guesses.front();
}

void guess_punctuation(const MistakeScene& scene, std::vector<Guess>& guesses) {
  Punctuation(scene, guesses).guess();
}

void guess_unquoted_text(const MistakeScene& scene, std::vector<Guess>& guesses) {
  Punctuation(scene, guesses).guess_text();
}

}  // namespace kiln
