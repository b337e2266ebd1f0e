#include "bake/problems.h"

#include "diagnostics/suggestion.h"
#include "source/path_search.h"
#include "types/scalars.h"

namespace kiln {
namespace {

Typed step_into(const Typed& outer, const std::string& step) {
  if (outer.type().kind() == Kind::list) {
    const std::vector<Typed> items = outer.items();
    const auto index = static_cast<std::size_t>(parse_integer(step).value_or(-1));
    return index < items.size() ? items[index] : Typed();
  }
  // A default is written in a schema, which is no place to send a designer.
  const bool is_default = outer.type().kind() == Kind::record && !outer.has_written(step);
  return is_default ? Typed() : outer[step];
}

/// Whether the path itself is what is wrong, and not one that its file names.
bool is_about_path(Code code, std::string_view path, const Files& files) {
  if (code != Code::missing_asset && code != Code::path_case) {
    return false;
  }
  const std::optional<std::string> on_disk = spelling_on_disk(files, path);
  return !on_disk || differs_in_case(path, *on_disk);
}

}  // namespace

void report_problem(const BakeProblem& problem, const SourceDefinition& definition,
                    const Files& files, Diagnostics& diagnostics) {
  Typed at = definition.typed();
  for (const std::string& step : problem.place) {
    const Typed inner = step_into(at, step);
    if (!inner) {
      break;
    }
    at = inner;
  }
  const bool is_leaf = at.type().kind() != Kind::record && !at.type().is_container();
  const Span span = is_leaf || !at.value()->key ? at.span() : at.value()->key;
  Diagnostic& diagnostic = diagnostics.add(problem.code, span, problem.message);
  diagnostic.help = problem.help;
  if (!problem.candidates.empty()) {
    suggest(diagnostic, at.text(), {problem.candidates.begin(), problem.candidates.end()});
  }
  if (at.type().kind() == Kind::asset) {
    diagnostic.message += fmt::format(" (used by {})", quote(definition.id));
    if (is_about_path(problem.code, at.text(), files)) {
      suggest_path(diagnostic, at.text(), files);
    }
  }
}

}  // namespace kiln
