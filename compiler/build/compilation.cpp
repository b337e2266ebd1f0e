#include "build/compilation.h"

#include "build/bake_meter.h"
#include "build/budgets.h"
#include "build/definition_compiler.h"
#include "build/platforms.h"
#include "build/unreached.h"
#include "check/levels.h"
#include "rules/rules.h"
#include "source/path.h"
#include "source/table.h"

namespace kiln {
namespace {

std::vector<std::span<const std::byte>> records_of(const std::vector<CompiledDefinition>& all) {
  std::vector<std::span<const std::byte>> records;
  records.reserve(all.size());
  for (const CompiledDefinition& each : all) {
    records.push_back(each.record);
  }
  return records;
}

std::string chosen_folder(const std::string& given, const std::string& root,
                          std::string_view usual) {
  return system::absolute_path(given.empty() ? join_path(root, usual) : given);
}

unsigned thread_count(const CompileOptions& options) {
  return options.threads != 0 ? options.threads : system::processor_count();
}

CompileScope scope_on_its_own(const std::string& root, const CompileOptions& options,
                              std::unique_ptr<Files> files) {
  return {
      std::make_shared<ObservedFiles>(files ? std::move(files) : std::make_unique<DiskFiles>(root)),
      std::make_shared<BakeCache>(cache_folder_of(root, options), options.shared_store,
                                  BakeCache::Blobs::in_memory)};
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

Compilation::Compilation(const ProjectLocation& location, const CompileOptions& options,
                         const CompileScope& scope)
    : workers_(options.threads),
      asset_workers_(std::max(thread_count(options),
                              options.shared_store != nullptr ? shared_store_threads : 1)),
      project_(location, scope.files, diagnostics_),
      output_folder_(output_folder_of(location.root, options)),
      server_(options.server),
      threads_(options.threads),
      cache_(scope.cache) {
  if (project_.is_usable()) {
    std::vector<std::string> other_files;
    const std::vector<std::string> paths =
        scope.part ? *scope.part : find_content(location, other_files);
    std::size_t noted = diagnostics_.all().size();
    definitions_ = std::make_unique<Definitions>(project_, paths, workers_, diagnostics_);
    compile_definitions(options, *scope.files);
    if (!options.shard) {
      apply_rules(Facts(*definitions_, project_.files(), records_of(compiled_)), diagnostics_);
    }
    if (scope.part) {
      for (const SourceDefinition& definition : definitions_->all()) {
        check_definition_budgets(*this, definition, diagnostics_);
      }
    } else if (!options.shard) {
      noted = note_findings(noted, true);
      const auto report_unknown_root = [&](const Typed& root) {
        definitions_->report_unknown(root.text(), root.span(), nullptr, diagnostics_);
      };
      packs_ = plan_packs(project_, content_, report_unknown_root, diagnostics_);
      check_unreached(*this, std::move(other_files), unreached_assets_, diagnostics_);
      noted = note_findings(noted, false);
      check_budgets(*this, diagnostics_);
    }
    note_findings(noted, true);
    apply_levels(project_, *definitions_, options.strict, diagnostics_);
  }
  diagnostics_.settle();
  name_table_cells(diagnostics_);
}

CompileStats Compilation::stats() const {
  CompileStats stats;
  for (std::size_t index = 0; index < compiled_.size(); ++index) {
    if (!definitions_->all()[index].key->span) {
      continue;  // Nobody wrote the default font.
    }
    const CompiledDefinition& each = compiled_[index];
    stats.definitions += definitions_->all()[index].is_abstract ? 0 : 1;
    if (const std::uint64_t key = each.place.name.key; !each.record.empty()) {
      ++(key == 0 ? stats.compiled : cache_->why_baked(key) ? stats.baked : stats.reused);
    }
  }
  return stats;
}

std::vector<std::string> Compilation::find_content(const ProjectLocation& location,
                                                   std::vector<std::string>& other_files) {
  const std::string& root = project_.root();
  std::vector<std::string> paths = project_.find_content(
      {project_.files().identity(default_output_folder)}, diagnostics_, &other_files);
  // Unless the sources are named, the output folder is no part of them. Leaving content out
  // because of an option would make a build differ from its check.
  if (location.only_files.empty() && !project_.settings().has_written("Sources") &&
      output_folder_ != root && is_within(output_folder_, root)) {
    const std::string_view folder =
        std::string_view(output_folder_).substr(join_path(root, "x").size() - 1);
    const auto lost = std::ranges::find_if(
        paths, [&](const std::string& path) { return is_within(path, folder); });
    if (lost != paths.end()) {
      throw UsageError(fmt::format(
          "the output folder {} holds content, such as {}; choose another folder, or say what is "
          "content with `Sources` in kiln.yaml",
          quote(folder), quote(*lost)));
    }
  }
  return paths;
}

void Compilation::compile_definitions(const CompileOptions& options, const ObservedFiles& files) {
  const std::vector<SourceDefinition>& all = definitions_->all();
  std::counting_semaphore<> free_bakers(thread_count(options));
  const DefinitionCompiler compiler{files, *cache_, options,
                                    choose_platform(project_, options.platform), free_bakers};
  platform_ = compiler.platform.name;
  std::vector<const SourceDefinition*> assets;
  for (const SourceDefinition& definition : all) {
    if (is_baked_from_files(definition)) {
      assets.push_back(&definition);
    }
  }
  BakeMeter meter(options, assets.size());
  compiled_.resize(all.size());
  asset_workers_.run(assets.size(), 1, diagnostics_,
                     [&](std::size_t at, Arena& arena, Diagnostics& found) {
                       meter.start(*assets[at]);
                       compiled_[assets[at]->index] = compiler.compile(*assets[at], arena, found);
                       meter.finish(*assets[at]);
                     });
  content_.definitions.resize(all.size());
  workers_.run(all.size(), 16, diagnostics_, [&](std::size_t at, Arena& arena, Diagnostics& found) {
    if (all[at].is_packable() && !is_baked_from_files(all[at])) {
      compiled_[at] = compiler.compile(all[at], arena, found);
    }
    content_.definitions[at] = describe_for_packs(all[at], compiled_[at], arena);
  });

  const std::vector<ContentFile>& sources = definitions_->files();
  for (const ContentFile& file : sources) {
    content_.files.push_back(file.source.path);
  }
  std::uint32_t file = 0;
  for (const SourceDefinition& definition : all) {
    while (file < sources.size() && &sources[file].source != definition.key->span.file) {
      ++file;
    }
    content_.definitions[definition.index].file = file;
  }
  content_.read_blob = [this](std::uint32_t at, const PackBlob& blob,
                              std::vector<std::byte>& buffer) -> std::span<const std::byte> {
    const CompiledDefinition& owner = compiled_[at];
    const auto& held = std::ranges::find(owner.bake->blobs, blob.hash, &BakedBlob::hash)->bytes;
    return held.empty()
               ? cache_->read_blob(owner.place, content_.definitions[at].blobs, blob, buffer)
               : std::span<const std::byte>(held);
  };
}

std::size_t Compilation::note_findings(std::size_t first, bool depend_on_values) {
  for (const Diagnostic& finding : std::span(diagnostics_.all()).subspan(first)) {
    const SourceFile* file = finding.span.file;
    const bool is_in_content =
        file != nullptr && std::ranges::binary_search(content_.files, file->path);
    has_global_findings_ |= depend_on_values && !is_in_content;
    files_with_findings_.insert(file);
    for (const Related& related : finding.related) {
      files_with_findings_.insert(related.span.file);
    }
  }
  return diagnostics_.all().size();
}

}  // namespace kiln
