#include "build/compiled_files.h"

#include <map>

#include "build/bake_meter.h"
#include "build/budgets.h"
#include "build/definition_compiler.h"
#include "build/definition_rows.h"
#include "check/levels.h"
#include "kiln/id.h"
#include "rules/rules.h"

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

unsigned thread_count(const CompileOptions& options) {
  return options.threads != 0 ? options.threads : system::processor_count();
}

}  // namespace

CompiledFiles::CompiledFiles(const Project& project, const CompileOptions& options,
                             std::vector<std::string> paths, Definitions::Extent extent)
    : project_(project),
      options_(options),
      workers_(options.threads),
      asset_workers_(std::max(thread_count(options),
                              options.shared_store != nullptr ? shared_store_threads : 1)),
      definitions_(project, std::move(paths), extent, workers_, diagnostics_, findings_) {}

std::vector<std::uint64_t> CompiledFiles::uses() const {
  std::vector<std::uint64_t> keys;
  for (const SourceDefinition& definition : definitions_.all()) {
    add_uses(definition, keys);
  }
  return keys;
}

DefinitionTable CompiledFiles::compile(const ObservedFiles& files, BakeCache& cache,
                                       const Platform& platform) {
  DefinitionTable table = bake_all(files, cache, platform);
  table.content.files.reserve(definitions_.files().size());
  for (const ContentFile& file : definitions_.files()) {
    table.content.files.push_back(file.source.path);
  }
  add_texts_to_fonts(table);
  if (!options_.shard) {
    apply_rules(Facts(definitions_, files, records_of(compiled_)), diagnostics_, findings_);
  }
  add_findings(table);
  return table;
}

DefinitionTable CompiledFiles::bake_all(const ObservedFiles& files, BakeCache& cache,
                                        const Platform& platform) {
  const std::vector<SourceDefinition>& all = definitions_.all();
  std::counting_semaphore<> free_bakers(thread_count(options_));
  const DefinitionCompiler compiler{files, cache, options_, platform, free_bakers};
  const Typed settings = project_.settings();
  const Typed budgets =
      settings.has_written("Budgets") && !options_.shard ? settings["Budgets"] : Typed();
  const auto compile_one = [&](const SourceDefinition& each, Arena& arena, Diagnostics& found) {
    findings_.collect(each.index, found, [&] {
      compiled_[each.index] = compiler.compile(each, arena, found);
      check_definition_budgets(each, compiled_[each.index].record, budgets, found);
    });
  };

  std::vector<const SourceDefinition*> assets;
  for (const SourceDefinition& definition : all) {
    if (is_baked_from_files(definition)) {
      assets.push_back(&definition);
    }
  }
  BakeMeter meter(options_, assets.size());
  compiled_.resize(all.size());
  asset_workers_.run(assets.size(), 1, diagnostics_,
                     [&](std::size_t at, Arena& arena, Diagnostics& found) {
                       meter.start(*assets[at]);
                       compile_one(*assets[at], arena, found);
                       meter.finish(*assets[at]);
                     });

  DefinitionTable table;
  table.content.definitions.resize(all.size());
  table.rows.resize(all.size());
  const auto no_file = static_cast<std::uint32_t>(definitions_.files().size());
  workers_.run(all.size(), 16, diagnostics_, [&](std::size_t at, Arena& arena, Diagnostics& found) {
    if (all[at].is_packable() && !is_baked_from_files(all[at])) {
      compile_one(all[at], arena, found);
    }
    PackDefinition& packed = table.content.definitions[at];
    packed = describe_for_packs(all[at], compiled_[at], options_.server, arena);
    packed.file = std::min(all[at].file, no_file);
    table.rows[at] = describe_for_index(all[at], compiled_[at], arena);
  });
  return table;
}

/// A font is baked with the characters of its texts.
void CompiledFiles::add_texts_to_fonts(DefinitionTable& table) {
  const NamedType& text_type = project_.schema().builtin("GameDataActorText");
  std::map<std::uint32_t, std::vector<std::uint64_t>> texts_by_font;
  for (const SourceDefinition& text : definitions_.all()) {
    const SourceDefinition* font = text.is_packable() && text.type->is_a(text_type)
                                       ? definitions_.find(text.typed()["Baked"]["Font"].text())
                                       : nullptr;
    if (font != nullptr) {
      texts_by_font[font->index].push_back(Id(text.id).hash);
    }
  }
  for (auto& [font, keys] : texts_by_font) {
    add_uses(definitions_.all()[font], keys);
    table.rows[font].uses = arena_.copy<std::uint64_t>(keys);
  }
}

void CompiledFiles::add_findings(DefinitionTable& table) {
  const Allowances allowances(definitions_, diagnostics_);
  for (const SourceDefinition& definition : definitions_.all()) {
    table.rows[definition.index].allowed = arena_.copy<Code>(allowances.codes_of(definition));
  }
  for (Finding& finding : findings_.take()) {
    finding.is_allowed = allowances.allows(finding.diagnostic);
    const bool can_matter = !finding.is_allowed || finding.topic.key != 0;
    if (can_matter && !is_switched_off(finding.diagnostic.code, project_)) {
      table.findings.push_back(std::move(finding));
    }
  }
  std::erase_if(diagnostics_.all(),
                [&](const Diagnostic& each) { return allowances.allows(each); });
  table.has_all_findings = diagnostics_.count(Severity::warning) == 0;
}

}  // namespace kiln
