#include "bake/problems.h"

#include "diagnostics/suggestion.h"
#include "source/path.h"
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

/// Suggests a file in the same folder.
void suggest_file(Diagnostic& error, std::string_view path, const Files& files) {
  const std::vector<system::FolderEntry> entries = files.list(folder_of(path));
  std::vector<std::string_view> names;
  names.reserve(entries.size());
  for (const system::FolderEntry& entry : entries) {
    names.push_back(entry.name);
  }
  const std::optional<Suggestion> near = nearest(file_name_of(path), names);
  error.help =
      near ? fmt::format("did you mean {}?", quote(near->name))
           : "a path starts from this file's folder, or from the project's if it begins with `/`";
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
    if (problem.code == Code::missing_asset &&
        files.kind_of(at.text()) == system::FileKind::missing) {
      suggest_file(diagnostic, at.text(), files);
    }
  }
}

}  // namespace kiln
