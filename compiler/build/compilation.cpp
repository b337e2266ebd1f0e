#include "build/compilation.h"

#include "build/bake_cache.h"
#include "build/budgets.h"
#include "build/content_search.h"
#include "build/edit_reach.h"
#include "build/platforms.h"
#include "build/table_links.h"
#include "build/unreached.h"
#include "check/levels.h"
#include "source/path.h"
#include "source/table.h"

namespace kiln {
namespace {

/// A part that is most of the project saves little, and is wasted if it turns out not to do.
constexpr std::size_t always_worthwhile_files = 256;
/// What a part uses is known only as it is read, so each try may show that it needs more.
constexpr int max_tries = 8;

constexpr std::string_view needs_whole_for_error = "that brings an error which all files bear on";

std::string chosen_folder(const std::string& given, const std::string& root,
                          std::string_view usual) {
  return system::absolute_path(given.empty() ? join_path(root, usual) : given);
}

CompileScope scope_on_its_own(const std::string& root, const CompileOptions& options,
                              std::unique_ptr<Files> files) {
  return {
      std::make_shared<ObservedFiles>(files ? std::move(files) : std::make_unique<DiskFiles>(root)),
      std::make_shared<BakeCache>(cache_folder_of(root, options), options.shared_store,
                                  BakeCache::Blobs::in_memory)};
}

/// A file of the machine is a tool or a typeface.
bool bears_on_all(std::string_view path, const Project& project) {
  return path.starts_with('/') || path == project_file_name || path == project_lock_name ||
         std::ranges::any_of(project.schema().files(),
                             [&](const SchemaFile& file) { return file.source.path == path; });
}

/// Its suggestion, its fix or its places depend on definitions that the one at fault does not use.
bool depends_on_others(const Diagnostic& error) {
  return error.code == Code::unknown_id || error.code == Code::unknown_socket ||
         error.code == Code::unknown_clip;
}

}  // namespace

std::string cache_folder_of(const std::string& root, const CompileOptions& options) {
  return chosen_folder(options.cache_folder, root, default_cache_folder);
}

std::string output_folder_of(const std::string& root, const CompileOptions& options) {
  return chosen_folder(options.output_folder, root, default_output_folder);
}

Compilation::Compilation(const ProjectLocation& location, const CompileOptions& options,
                         std::unique_ptr<Files> files)
    : Compilation(location, options, scope_on_its_own(location.root, options, std::move(files))) {}

Compilation::Compilation(const ProjectLocation& location, CompileOptions options,
                         CompileScope scope)
    : options_(std::move(options)),
      scope_(std::move(scope)),
      project_(location, scope_.files, diagnostics_),
      output_folder_(output_folder_of(location.root, options_)) {
  if (project_.is_usable()) {
    const Platform platform = choose_platform(project_, options_.platform);
    platform_ = platform.name;
    FoundContent found =
        search_content(project_, output_folder_, scope_.cache->folder().path(), diagnostics_);
    if (scope_.last) {
      obstacle_ = compile_edits(found.paths, platform);
    } else {
      files_ = std::make_unique<CompiledFiles>(project_, options_, std::move(found.paths),
                                               Definitions::Extent::whole);
      table_ = files_->compile(*scope_.files, *scope_.cache, platform);
    }
    if (!obstacle_.empty()) {
      return;
    }
    table_.content.read_blob = std::bind_front(&Compilation::read_blob, this);
    diagnostics_.append(std::move(files_->diagnostics()));
    check_whole(std::move(found.others));
    report_table_findings();
    apply_levels(project_, options_.strict, diagnostics_);
  }
  diagnostics_.settle();
  name_table_cells(diagnostics_);
}

CompileStats Compilation::stats() const {
  CompileStats stats;
  // Nobody wrote the default font.
  const auto is_counted = [&](const PackDefinition& each) {
    return each.file < content().files.size() && !each.is_template;
  };
  for (std::size_t row = 0; row < table_.rows.size(); ++row) {
    const PackDefinition& each = content().definitions[row];
    const std::uint64_t key = table_.rows[row].place.name.key;
    stats.definitions += is_counted(each) ? 1 : 0;
    if (is_counted(each) && each.record_size > 0) {
      ++(each.record.empty()            ? stats.reused
         : key == 0                     ? stats.compiled
         : scope_.cache->why_baked(key) ? stats.baked
                                        : stats.reused);
    }
  }
  return stats;
}

std::string_view Compilation::compile_edits(const std::vector<std::string>& paths,
                                            const Platform& platform) {
  const LastBuild& last = *scope_.last;
  if (std::ranges::any_of(last.changed,
                          [&](const std::string& path) { return bears_on_all(path, project_); }) ||
      !last.table.has_all_findings) {
    return "that bears on every file";
  }
  EditReach reach(last.table, paths, last.changed, project_.files());
  int tries = 0;
  do {
    std::vector<std::string> part = reach.paths();
    if (++tries > max_tries || part.size() > std::max(paths.size() / 2, always_worthwhile_files)) {
      return "that bears on most of the project";
    }
    files_ = std::make_unique<CompiledFiles>(project_, options_, std::move(part),
                                             Definitions::Extent::part);
  } while (reach.extend(files_->uses()));
  table_ = reach.splice(files_->compile(*scope_.files, *scope_.cache, platform));
  const bool is_exact = std::ranges::none_of(files_->diagnostics().all(), depends_on_others) &&
                        has_sound_links(table_, project_.schema());
  return is_exact ? "" : needs_whole_for_error;
}

void Compilation::check_whole(std::vector<std::string> other_files) {
  view_ = std::make_unique<ProjectView>(project_, table_, definitions());
  check_similar_ids(*view_, diagnostics_);
  if (options_.shard) {
    return;
  }
  const auto report_unknown_root = [&](const Typed& root) {
    obstacle_ = scope_.last ? needs_whole_for_error : "";
    definitions().report_unknown(root.text(), root.span(), nullptr, diagnostics_);
  };
  packs_ = plan_packs(project_, content(), report_unknown_root, diagnostics_);
  // An error may hide a link, and packs would lack what is broken.
  if (succeeded()) {
    check_unreached(*view_, packs_, std::move(other_files), diagnostics_);
  }
  check_pack_budgets(*view_, pack_source(), packs_, diagnostics_);
}

void Compilation::report_table_findings() {
  std::vector<bool> is_packed(table_.rows.size());
  for (const PlannedPack& pack : packs_) {
    for (const std::uint32_t row : pack.definitions) {
      is_packed[row] = true;
    }
  }
  std::vector<const Finding*> findings;
  for (const Finding& finding : table_.findings) {
    // Budgets hold only for what is packed.
    if (finding.diagnostic.code != Code::over_budget || is_packed[finding.origin]) {
      findings.push_back(&finding);
    }
  }
  report_findings(std::move(findings), diagnostics_);
}

std::span<const std::byte> Compilation::read_blob(std::uint32_t row, const PackBlob& blob,
                                                  std::vector<std::byte>& buffer) const {
  const PackDefinition& owner = content().definitions[row];
  if (const SourceDefinition* fresh =
          owner.record.empty() ? nullptr : definitions().find(owner.id)) {
    const CompiledDefinition& own = compiled(*fresh);
    const auto at = static_cast<std::size_t>(
        std::ranges::find(owner.blobs, blob.hash, &PackBlob::hash) - owner.blobs.begin());
    if (const std::span<const std::byte> held =
            own.blobs.empty() ? std::span<const std::byte>(own.bake->blobs[at].bytes)
                              : own.blobs[at];
        !held.empty()) {
      return held;
    }
  }
  return scope_.cache->read_blob(table_.rows[row].place, owner.blobs, blob, buffer);
}

}  // namespace kiln
