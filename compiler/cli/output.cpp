#include "cli/output.h"

#include <algorithm>

#include "build/version.h"
#include "cli/pages.h"
#include "diagnostics/render.h"
#include "source/path.h"

namespace kiln {
namespace {

std::string as_json(const Diagnostics& diagnostics, const CompileStats& stats,
                    const std::function<void(JsonWriter&)>& more_json) {
  JsonWriter json;
  render_json(diagnostics, json.begin_object());
  json.key("stats").begin_object(JsonWriter::Flow::line);
  json.key("definitions").number(stats.definitions);
  json.key("baked").number(stats.baked).key("reused").number(stats.reused).end();
  if (more_json) {
    more_json(json);
  }
  return json.end().output();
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

void print_compilations(std::span<const Compilation* const> compilations, Invocation& invocation,
                        const std::function<void(JsonWriter&)>& more_json) {
  Diagnostics all;
  CompileStats total;
  std::vector<ProjectDiagnostics> projects;
  for (const Compilation* compilation : compilations) {
    all.append(compilation->diagnostics());
    const CompileStats stats = compilation->stats();
    total = {total.definitions + stats.definitions, total.baked + stats.baked,
             total.reused + stats.reused};
    const std::string folder = shown_path(compilation->project().root());
    projects.push_back({&compilation->diagnostics(), folder.empty() ? "" : folder + '/'});
  }
  if (invocation.wants_json()) {
    invocation.out += as_json(all, total, more_json);
    return;
  }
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
