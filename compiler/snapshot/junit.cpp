// JUnit XML, in the form that Jenkins, GitLab and others read. It has no times, so that equal runs
// give equal files.
#include "diagnostics/markup.h"
#include "snapshot/report.h"
#include "source/path.h"

namespace kiln {
namespace {

std::string junit_problem(std::string_view element, std::string_view type,
                          const std::vector<std::string>& lines) {
  std::string text = fmt::format(R"(      <{} type="{}" message="{}">)", element, type,
                                 escape_markup(lines.empty() ? type : lines.front()));
  for (const std::string& line : lines) {
    text += escape_markup(line) + '\n';
  }
  return text + fmt::format("</{}>\n", element);
}

std::string junit_case(const Verdict& verdict, const SnapshotRun& run, const SnapshotStyle& style,
                       Locator& locator) {
  const std::string& file = verdict.place ? verdict.place.file->path : verdict.file;
  std::string text =
      fmt::format(R"(    <testcase classname="{}.{}" name="{}" file="{}" line="{}")",
                  escape_markup(run.project), escape_markup(verdict.type),
                  escape_markup(verdict.id), escape_markup(style.text.path_prefix + file),
                  verdict.place ? locator.locate(verdict.place).line : 1);
  const bool is_invalid = verdict.kind == Verdict::Kind::invalid;
  if (verdict.kind == Verdict::Kind::unchanged || (run.updated && !is_invalid)) {
    return text + "/>\n";
  }
  text += ">\n" + junit_problem(is_invalid ? "error" : "failure", name_of(verdict.kind),
                                explain_verdict(verdict));
  std::string attachments;
  // Some services show only the first.
  const auto& [before, after, difference] = verdict.images;
  for (const std::string* image : {&difference, &before, &after}) {
    if (!image->empty()) {
      const std::string path = join_path(style.images_folder, file_name_of(*image));
      attachments += fmt::format("[[ATTACHMENT|{}]]\n", escape_markup(path));
    }
  }
  text += attachments.empty() ? "" : "      <system-out>" + attachments + "</system-out>\n";
  return text + "    </testcase>\n";
}

std::string junit_case_of_errors(const SnapshotRun& run, const SnapshotStyle& style,
                                 Locator& locator) {
  std::vector<std::string> lines;
  for (const Diagnostic& diagnostic : run.diagnostics.all()) {
    if (diagnostic.severity == Severity::error) {
      const Span span = diagnostic.span;
      lines.push_back(span ? fmt::format("{}{}:{}: {}", style.text.path_prefix, span.file->path,
                                         locator.locate(span).line, diagnostic.message)
                           : diagnostic.message);
    }
  }
  return fmt::format("    <testcase classname=\"{}\" name=\"kiln snapshot\">\n{}    </testcase>\n",
                     escape_markup(run.project), junit_problem("error", "invalid", lines));
}

}  // namespace

std::string snapshots_as_junit(const SnapshotRun& run, const SnapshotStyle& style) {
  const std::size_t stopped = run.diagnostics.has_errors() ? 1 : 0;
  const std::size_t invalid = run.count(Verdict::Kind::invalid);
  const std::size_t differing = run.verdicts.size() - run.count(Verdict::Kind::unchanged) - invalid;
  const std::string counts =
      fmt::format(R"(tests="{}" failures="{}" errors="{}")", run.verdicts.size() + stopped,
                  run.updated ? 0 : differing, invalid + stopped);
  std::string text = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"kiln snapshot\" {0}>\n"
      "  <testsuite name=\"{1}\" {0}>\n",
      counts, escape_markup(run.project));
  Locator locator;
  text += stopped > 0 ? junit_case_of_errors(run, style, locator) : "";
  for (const Verdict& verdict : run.verdicts) {
    text += junit_case(verdict, run, style, locator);
  }
  return text + "  </testsuite>\n</testsuites>\n";
}

}  // namespace kiln
