#include "snapshot/run.h"

#include <algorithm>
#include <unordered_set>

#include "diagnostics/suggestion.h"
#include "snapshot/file_names.h"
#include "snapshot/judge.h"
#include "source/path.h"

namespace kiln {
namespace {

struct Task {
  const SourceDefinition* definition = nullptr;  ///< Null for a file that no definition has.
  SnapshotPlan plan;
  std::string stem;
};

std::vector<Task> list_tasks(const Definitions& definitions, const SnapshotRules& rules,
                             const SnapshotFolder& folder, const SnapshotOptions& options) {
  std::vector<Task> tasks;
  std::vector<std::string_view> ids;
  for (const SourceDefinition& definition : definitions.all()) {
    if (SnapshotPlan plan = rules.plan_for(definition);
        is_written_content(definition) && !plan.skip) {
      tasks.push_back({&definition, std::move(plan)});
      ids.push_back(definition.id);
    }
  }
  const SnapshotNames names(folder.stems(), ids);
  std::unordered_set<std::string> taken;
  for (Task& task : tasks) {
    task.stem = *taken.insert(names.stem_of(task.definition->id)).first;
  }
  std::erase_if(tasks, [&](const Task& task) { return !options.selects(task.definition->id); });
  for (const std::string& stem : folder.stems()) {
    if (!taken.contains(stem) && !options.is_partial) {
      tasks.push_back({.stem = stem});
    }
  }
  return tasks;
}

/// A misspelt filter must not pass for a test that succeeds, nor follow half an update.
void require_matches(const std::vector<Task>& tasks, const Definitions& definitions,
                     const SnapshotFolder& folder, const SnapshotOptions& options) {
  std::vector<std::string> ids;
  for (const Task& task : options.patterns.empty() ? std::span<const Task>() : tasks) {
    ids.push_back(task.definition != nullptr ? std::string(task.definition->id)
                                             : unspell_name(folder.read(task.stem).snapshot.find(
                                                   titles::definition, "id")));
  }
  for (const std::string& pattern : options.patterns) {
    if (std::ranges::any_of(ids, [&](const auto& id) { return matches_id(pattern, id); })) {
      continue;
    }
    if (definitions.find(pattern) != nullptr || pattern.find_first_of("*?") != std::string::npos) {
      throw ContentError(
          fmt::format("{} matches no definition that has a snapshot", quote(pattern)),
          Code::unknown_id);
    }
    std::vector<std::string_view> known;
    std::ranges::transform(definitions.all(), std::back_inserter(known), &SourceDefinition::id);
    throw unknown_id_error(pattern, known);
  }
}

/// Images of an earlier run would show changes that are no more.
void remove_old_images(const std::vector<Task>& tasks, const std::string& folder) {
  std::unordered_set<std::string_view> stems;
  for (const Task& task : tasks) {
    stems.insert(task.stem);
  }
  for (const system::FolderEntry& entry : system::list_folder(folder)) {
    const std::string_view name = entry.name;
    for (const std::string_view ending : image_endings) {
      if (name.ends_with(ending) && stems.contains(name.substr(0, name.size() - ending.size()))) {
        system::remove_file(join_path(folder, name));
      }
    }
  }
}

/// Tells those that were not edited themselves which of the definitions that they use were.
void find_causes(std::vector<Verdict>& verdicts, const Reach& reach) {
  std::unordered_set<std::string_view> edited;
  for (const Verdict& verdict : verdicts) {
    if (std::ranges::any_of(verdict.changes, is_own_change)) {
      edited.insert(verdict.id);
    }
  }
  for (Verdict& verdict : verdicts) {
    if (verdict.changes.empty() || edited.contains(verdict.id)) {
      continue;
    }
    for (const PackDefinition* used : reach.from({verdict.id})) {
      if (edited.contains(used->id)) {
        verdict.causes.emplace_back(used->id);
      }
    }
    std::ranges::sort(verdict.causes);
  }
}

}  // namespace

bool SnapshotOptions::selects(std::string_view id) const {
  return patterns.empty() || std::ranges::any_of(patterns, [&](const auto& pattern) {
           return matches_id(pattern, id);
         });
}

std::size_t SnapshotRun::count(Verdict::Kind kind) const {
  return std::ranges::count(verdicts, kind, &Verdict::kind);
}

bool SnapshotRun::passed() const {
  return !diagnostics.has_errors() &&
         (updated ? count(Verdict::Kind::invalid) == 0
                  : count(Verdict::Kind::unchanged) == verdicts.size());
}

SnapshotRun run_snapshots(const Compilation& compilation, const SnapshotOptions& options) {
  const Project& project = compilation.project();
  SnapshotRun run{std::string(project.settings()["Name"].text()), project.root(), options.update};
  const SnapshotRules rules(project, compilation.definitions(), run.diagnostics);
  if (run.diagnostics.has_errors()) {
    return run;
  }
  const SnapshotFolder folder(run.root,
                              options.folder.empty()
                                  ? std::string(project.settings()["Snapshots"]["Folder"].text())
                                  : options.folder);
  const std::vector<Task> tasks = list_tasks(compilation.definitions(), rules, folder, options);
  require_matches(tasks, compilation.definitions(), folder, options);
  if (options.update) {
    folder.claim();
  }
  remove_old_images(tasks, options.images_folder);

  const Judge judge(compilation, folder, options);
  run.verdicts.resize(tasks.size());
  Workers(options.threads)
      .run(tasks.size(), 1, run.diagnostics, [&](std::size_t index, Arena&, Diagnostics&) {
        const auto& [definition, plan, stem] = tasks[index];
        run.verdicts[index] = definition != nullptr ? judge.judge(*definition, plan, stem)
                                                    : judge.judge_leftover(stem);
      });
  std::erase_if(run.verdicts, [](const Verdict& verdict) {
    return !verdict.place && verdict.kind == Verdict::Kind::unchanged;
  });
  std::ranges::stable_sort(run.verdicts, {}, &Verdict::id);
  find_causes(run.verdicts, judge.reach());
  return run;
}

}  // namespace kiln
