#include "cli/output.h"

#include <algorithm>

#include "build/version.h"
#include "cli/pages.h"
#include "diagnostics/render.h"
#include "source/path.h"

namespace kiln {
namespace {

std::string as_json(const Diagnostics& diagnostics, const CompileStats& stats,
                    std::span<const Reason> reasons,
                    const std::function<void(JsonWriter&)>& more_json) {
  JsonWriter json;
  render_json(diagnostics, json.begin_object());
  json.key("stats").begin_object(JsonWriter::Flow::line);
  json.key("definitions").number(stats.definitions);
  json.key("baked").number(stats.baked).key("reused").number(stats.reused);
  json.key("compiled").number(stats.compiled).end();
  if (!reasons.empty()) {
    json.key("explanation").begin_array();
    for (const Reason& reason : reasons) {
      json.begin_object(JsonWriter::Flow::line);
      if (!reason.id.empty()) {
        json.key("id").text(reason.id);
      }
      json.key("reason").text(reason.text).end();
    }
    json.end();
  }
  if (more_json) {
    more_json(json);
  }
  return json.end().output();
}

std::string as_text(std::span<const Reason> reasons) {
  std::string text;
  for (const Reason& reason : reasons) {
    text +=
        printable(reason.id.empty() ? reason.text
                                    : fmt::format("baked {}: {}", quote(reason.id), reason.text));
    text += '\n';
  }
  return text;
}

/// Names the code of the first error, or else of the first warning.
std::string explain_hint(const Diagnostics& diagnostics) {
  const std::vector<Diagnostic>& all = diagnostics.all();
  const auto gravest = std::ranges::max_element(all, {}, &Diagnostic::severity);
  return gravest == all.end() ? ""
                              : fmt::format("For more about a code, run `kiln explain {}`.\n",
                                            code_name(gravest->code));
}

}  // namespace

std::vector<std::string> diagnostic_formats() {
  return {"text", "json", "sarif", "github"};
}

std::string shown_path(const std::string& path) {
  const std::string here = system::absolute_path(".");
  return here != "/" && is_within(path, here) ? path.substr(std::min(here.size() + 1, path.size()))
                                              : path;
}

void print_compilations(std::span<const Compilation* const> compilations, Invocation& invocation) {
  std::vector<BuildReport> reports;
  for (const Compilation* each : compilations) {
    reports.push_back({each->project().root(), each->diagnostics(), each->stats()});
  }
  print_reports(reports, invocation);
}

void print_reports(std::span<const BuildReport> reports, Invocation& invocation,
                   const std::function<void(JsonWriter&)>& more_json) {
  Diagnostics all;
  CompileStats total;
  std::vector<Reason> reasons;
  std::vector<ProjectDiagnostics> projects;
  for (const BuildReport& report : reports) {
    all.append(report.diagnostics);
    const CompileStats& stats = report.stats;
    total = {total.definitions + stats.definitions, total.baked + stats.baked,
             total.reused + stats.reused, total.compiled + stats.compiled};
    reasons.insert(reasons.end(), report.reasons.begin(), report.reasons.end());
    const std::string folder = shown_path(report.root);
    projects.push_back({&report.diagnostics, folder.empty() ? "" : folder + '/'});
  }
  if (invocation.wants_json()) {
    invocation.out += as_json(all, total, reasons, more_json);
    return;
  }
  // Programs read the other formats, and those have no place for reasons.
  (invocation.format == "text" ? invocation.out : invocation.err) += as_text(reasons);
  if (invocation.format == "sarif") {
    invocation.out += render_sarif(projects, {kiln_version(), page_of});
    return;
  }
  const bool for_github = invocation.format == "github";
  for (const auto& [diagnostics, path_prefix] : projects) {
    invocation.out += for_github ? render_github(*diagnostics, path_prefix)
                                 : render_text(*diagnostics, {invocation.color, path_prefix});
  }
  invocation.out += explain_hint(all);
  invocation.out += fmt::format("{}: {}, {}\n", counted(total.definitions, "definition"),
                                counted(all.count(Severity::error), "error"),
                                counted(all.count(Severity::warning), "warning"));
}

void print_failure(Code code, const std::string& message, Invocation& invocation) {
  invocation.out.clear();
  invocation.err += fmt::format("error: {}\n", printable(message));
  Diagnostics diagnostics;
  diagnostics.add(code, {}, message);
  if (invocation.wants_json()) {
    JsonWriter json;
    render_json(diagnostics, json.begin_object());
    invocation.out = json.end().output();
  } else if (invocation.format == "sarif") {
    const ProjectDiagnostics failure{&diagnostics};
    invocation.out = render_sarif({&failure, 1}, {kiln_version(), page_of, false});
  } else if (invocation.format == "github") {
    invocation.out = render_github(diagnostics, "");
  }
}

}  // namespace kiln
