#include "snapshot/report.h"

#include <fmt/format.h>

#include <algorithm>

#include "diagnostics/amounts.h"
#include "diagnostics/github.h"
#include "source/path.h"

namespace kiln {
namespace {

constexpr std::size_t most_verdicts_listed = 40;
constexpr std::size_t most_lines_a_verdict = 12;

struct KindWords {
  Verdict::Kind kind;
  std::string_view name;
  std::string_view color;
};

/// In the order of the enumeration.
constexpr KindWords kind_words[] = {{Verdict::Kind::unchanged, "unchanged", "0"},
                                    {Verdict::Kind::changed, "changed", "1;33"},
                                    {Verdict::Kind::added, "new", "1;32"},
                                    {Verdict::Kind::removed, "removed", "1;31"},
                                    {Verdict::Kind::invalid, "invalid", "1;31"}};

Diagnostics all_faults(const SnapshotRun& run) {
  Diagnostics faults = run.diagnostics;
  for (const Verdict& verdict : run.verdicts) {
    faults.append(verdict.faults);
  }
  return faults;
}

/// Those that were edited come first: the rest mostly follow from them.
std::vector<const Verdict*> verdicts_to_tell(const SnapshotRun& run) {
  std::vector<const Verdict*> told;
  for (const Verdict& verdict : run.verdicts) {
    if (verdict.kind != Verdict::Kind::unchanged && verdict.kind != Verdict::Kind::invalid) {
      told.push_back(&verdict);
    }
  }
  std::ranges::stable_sort(told, {}, [](const Verdict* verdict) {
    return std::pair(verdict->kind, !verdict->causes.empty());
  });
  return told;
}

/// The last lines, which tell of the picture, always stay.
std::vector<std::string> first_lines(const Verdict& verdict, const SnapshotStyle& style) {
  std::vector<std::string> lines =
      explain_verdict(verdict, style.lists_all ? Detail::every_moment : Detail::first_moment);
  if (const std::size_t count = lines.size() - std::min(verdict.notes.size(), lines.size());
      count > most_lines_a_verdict + 1 && !style.lists_all) {
    lines.erase(lines.begin() + most_lines_a_verdict + 1, lines.begin() + count);
    lines[most_lines_a_verdict] =
        fmt::format("and {} more; `--all` lists them", count - most_lines_a_verdict);
  }
  return lines;
}

std::string verdict_as_text(const Verdict& verdict, const SnapshotStyle& style, Locator& locator) {
  const KindWords& words = kind_words[static_cast<int>(verdict.kind)];
  const std::string place = verdict.place ? fmt::format("{}:{}", verdict.place.file->path,
                                                        locator.locate(verdict.place).line)
                                          : verdict.file;
  std::string text = style.text.color ? fmt::format("\x1b[{}m{}\x1b[0m", words.color, words.name)
                                      : std::string(words.name);
  text += printable(fmt::format(": {}{}, {}{}", quote(verdict.id),
                                verdict.type.empty() ? "" : " (" + verdict.type + ')',
                                style.text.path_prefix, place));
  text += '\n';
  if (verdict.kind == Verdict::Kind::changed) {
    for (const std::string& line : first_lines(verdict, style)) {
      // A runner of GitHub Actions obeys a line that starts with `::`, even after spaces.
      text += "  - " + printable(line) + '\n';
    }
  }
  const auto& [before, after, difference] = verdict.images;
  for (const std::string* image : {&before, &after, &difference}) {
    if (!image->empty()) {
      text += "    see " + printable(join_path(style.images_folder, file_name_of(*image))) + '\n';
    }
  }
  return text;
}

std::string totals_of(const SnapshotRun& run) {
  if (run.diagnostics.has_errors()) {
    return fmt::format("{}; no snapshot was taken\n",
                       counted(run.diagnostics.count(Severity::error), "error"));
  }
  std::vector<std::string> parts;
  for (const KindWords& words : kind_words) {
    if (const std::size_t count = run.count(words.kind); count > 0) {
      parts.push_back(fmt::format("{} {}", count, words.name));
    }
  }
  std::string text = fmt::format("{}{}{}\n", counted(run.verdicts.size(), "snapshot"),
                                 parts.empty() ? "" : ": ", fmt::join(parts, ", "));
  if (!verdicts_to_tell(run).empty()) {
    text += run.updated ? "The snapshots now match the content. Review them, and commit them.\n"
                        : "If that is as you meant it, run `kiln snapshot --update`.\n";
  }
  return text;
}

void write_text_or_null(JsonWriter& json, std::string_view key, std::string_view text) {
  text.empty() ? json.key(key).null() : json.key(key).text(text);
}

void write_texts(JsonWriter& json, std::string_view key, const std::vector<std::string>& texts) {
  json.key(key).begin_array();
  for (const std::string& text : texts) {
    json.text(text);
  }
  json.end();
}

void write_verdict(const Verdict& verdict, JsonWriter& json, Locator& locator) {
  json.begin_object().key("id").text(verdict.id);
  write_text_or_null(json, "type", verdict.type);
  json.key("status").text(name_of(verdict.kind)).key("snapshot").text(verdict.file);
  write_text_or_null(json, "file", verdict.place ? verdict.place.file->path : "");
  verdict.place ? json.key("line").number(locator.locate(verdict.place).line)
                : json.key("line").null();
  write_texts(json, "explanation", explain_verdict(verdict));
  write_texts(json, "causes", verdict.causes);
  json.key("changes").begin_array();
  for (const FactChange& change : verdict.changes) {
    json.begin_object(JsonWriter::Flow::line).key("section").text(change.section);
    json.key("key").text(change.key);
    write_text_or_null(json, "before", change.before);
    write_text_or_null(json, "after", change.after);
    json.end();
  }
  json.end().key("images").begin_object(JsonWriter::Flow::line);
  write_text_or_null(json, "before", verdict.images.before);
  write_text_or_null(json, "after", verdict.images.after);
  write_text_or_null(json, "difference", verdict.images.difference);
  json.end().end();
}

}  // namespace

std::string_view name_of(Verdict::Kind kind) {
  return kind_words[static_cast<int>(kind)].name;
}

std::vector<std::string> explain_verdict(const Verdict& verdict, Detail detail) {
  std::vector<std::string> lines;
  if (verdict.kind == Verdict::Kind::added) {
    lines.emplace_back("it has no snapshot yet");
  } else if (verdict.kind == Verdict::Kind::removed) {
    lines.push_back(fmt::format("no definition has the snapshot {} any more", quote(verdict.file)));
  } else if (!verdict.causes.empty()) {
    lines.push_back(fmt::format("it uses {}, which changed",
                                quote_all({verdict.causes.begin(), verdict.causes.end()}, "and")));
  }
  std::ranges::move(describe_changes(verdict.changes, detail), std::back_inserter(lines));
  std::ranges::transform(verdict.faults.all(), std::back_inserter(lines), &Diagnostic::message);
  lines.insert(lines.end(), verdict.notes.begin(), verdict.notes.end());
  return lines;
}

std::string snapshots_as_text(const SnapshotRun& run, const SnapshotStyle& style) {
  const std::vector<const Verdict*> told = verdicts_to_tell(run);
  const std::size_t listed =
      std::min(told.size(), style.lists_all ? SIZE_MAX : most_verdicts_listed);
  Locator locator;
  std::string text;
  for (std::size_t index = 0; index < listed; ++index) {
    text += verdict_as_text(*told[index], style, locator);
  }
  if (listed < told.size()) {
    text += fmt::format("and {} more; `--all` lists them\n", told.size() - listed);
  }
  return text + (text.empty() ? "" : "\n") + render_text(all_faults(run), style.text) +
         totals_of(run);
}

std::string snapshots_for_github(const SnapshotRun& run, const SnapshotStyle& style) {
  Locator locator;
  std::string text;
  for (const Verdict* verdict : verdicts_to_tell(run)) {
    const SourceFile snapshot{verdict->file};
    const GithubAnnotation annotation{
        run.updated ? "notice" : "error", verdict->place ? verdict->place : Span{&snapshot},
        fmt::format("Snapshot of {} is {}", verdict->id, name_of(verdict->kind)),
        fmt::format("{}", fmt::join(first_lines(*verdict, style), "\n"))};
    text += render_annotation(annotation, style.text.path_prefix, locator);
  }
  return text + render_github(all_faults(run), style.text.path_prefix) + totals_of(run);
}

std::string snapshots_as_json(const SnapshotRun& run) {
  JsonWriter json;
  render_json(all_faults(run), json.begin_object());
  json.key("updated").boolean(run.updated).key("stats").begin_object(JsonWriter::Flow::line);
  for (const KindWords& words : kind_words) {
    json.key(words.name).number(run.count(words.kind));
  }
  json.end().key("snapshots").begin_array();
  Locator locator;
  for (const Verdict& verdict : run.verdicts) {
    if (verdict.kind != Verdict::Kind::unchanged) {
      write_verdict(verdict, json, locator);
    }
  }
  return json.end().end().output();
}

}  // namespace kiln
