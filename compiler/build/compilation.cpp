#include "build/compilation.h"

#include "bake/problems.h"
#include "build/bake_cache.h"
#include "build/bake_meter.h"
#include "build/budgets.h"
#include "build/platforms.h"
#include "build/unreached.h"
#include "check/levels.h"
#include "pack/hash.h"
#include "rules/rules.h"
#include "source/path.h"
#include "source/table.h"
#include "types/encoder.h"

namespace kiln {
namespace {

const Baker* baker_of(const NamedType& type) {
  for (const Baker* baker : all_bakers()) {
    if (baker->type->id == type.id) {
      return baker;
    }
  }
  return type.base != nullptr ? baker_of(*type.base) : nullptr;
}

bool is_baked_from_files(const SourceDefinition& definition) {
  const Baker* baker = definition.is_packable() ? baker_of(*definition.type) : nullptr;
  return baker != nullptr && baker->reads_files;
}

/// Encodes and bakes one definition at a time, on any thread.
struct DefinitionCompiler {
  const Files& files;
  BakeCache cache;
  Platform platform;
  bool only_checking;

  void bake(const Baker& baker, std::span<const std::byte> record,
            CompiledDefinition& result) const {
    const std::uint64_t key =
        baker.reads_files ? BakeCache::key_of(baker, record, platform, only_checking) : 0;
    std::optional<BakeOutcome> outcome = baker.reads_files ? cache.find(key, files) : std::nullopt;
    result.reused = outcome.has_value();
    result.bake = std::make_unique<BakeOutcome>(
        outcome ? std::move(*outcome) : run_baker(baker, record, files, platform, only_checking));
    if (baker.reads_files && !result.reused) {
      cache.store(key, *result.bake);
    }
  }

  CompiledDefinition compile(const SourceDefinition& definition, Arena& arena,
                             Diagnostics& diagnostics) const {
    thread_local RecordWriter out(system_allocator());
    out.clear();
    CompiledDefinition result;
    const NamedType& type = *definition.type;
    encode_record(*definition.value, type, out);
    if (const Baker* baker = out.failed() ? nullptr : baker_of(type)) {
      bake(*baker, out.bytes(), result);
      for (const BakeProblem& problem : result.bake->problems) {
        report_problem(problem, definition, files, diagnostics);
      }
      const std::vector<std::byte> baked = std::move(result.bake->record);
      if (baked.empty()) {
        return result;
      }
      const std::size_t record_slot = out.begin_value(slot_position(type, *type.find("Baked")), 4);
      out.put_bytes(out.begin_value(record_slot, baked.size()), baked);
    }
    if (out.failed()) {
      diagnostics.report(Code::limit_exceeded, definition.key->span, "{} is larger than 2 GiB",
                         quote(definition.id));
      return result;
    }
    // Views read words in place, so the copy is aligned as a pack's entries are.
    const std::span<std::uint32_t> words = arena.make_array<std::uint32_t>(out.bytes().size() / 4);
    std::memcpy(words.data(), out.bytes().data(), words.size_bytes());
    result.record = std::as_bytes(words);
    result.hash = hash_bytes(result.record);
    return result;
  }
};

std::vector<std::span<const std::byte>> records_of(const std::vector<CompiledDefinition>& all) {
  std::vector<std::span<const std::byte>> records;
  records.reserve(all.size());
  for (const CompiledDefinition& each : all) {
    records.push_back(each.record);
  }
  return records;
}

std::string chosen_folder(const std::string& given, const Project& project,
                          std::string_view usual) {
  return system::absolute_path(given.empty() ? join_path(project.root(), usual) : given);
}

}  // namespace

Compilation::Compilation(const ProjectLocation& location, const CompileOptions& options,
                         std::unique_ptr<Files> files)
    : workers_(options.threads),
      project_(location, files ? std::move(files) : std::make_unique<DiskFiles>(location.root),
               diagnostics_),
      output_folder_(chosen_folder(options.output_folder, project_, default_output_folder)) {
  if (project_.is_usable()) {
    std::vector<std::string> ignored{chosen_folder("", project_, default_output_folder)};
    // Packs may be written among the sources, which are then still sources.
    if (!is_within(project_.root(), output_folder_) &&
        !project_.settings().has_written("Sources")) {
      ignored.push_back(output_folder_);
    }
    std::vector<std::string> other_files;
    definitions_ = std::make_unique<Definitions>(
        project_, project_.find_content(ignored, diagnostics_, &other_files), workers_,
        diagnostics_);
    const std::vector<SourceDefinition>& all = definitions_->all();
    const DefinitionCompiler compiler{
        project_.files(),
        BakeCache(chosen_folder(options.cache_folder, project_, default_cache_folder)),
        choose_platform(project_, options.platform), options.only_checking};
    BakeMeter meter(options, std::ranges::count_if(all, is_baked_from_files));
    compiled_.resize(all.size());
    workers_.run(all.size(), 1, diagnostics_,
                 [&](std::size_t at, Arena& arena, Diagnostics& found) {
                   if (is_baked_from_files(all[at])) {
                     meter.start(all[at]);
                     compiled_[at] = compiler.compile(all[at], arena, found);
                     meter.finish(all[at]);
                   } else if (all[at].is_packable()) {
                     compiled_[at] = compiler.compile(all[at], arena, found);
                   }
                 });
    apply_rules(Facts(*definitions_, project_.files(), records_of(compiled_)), diagnostics_);
    packs_ = plan_packs(project_, *definitions_, diagnostics_);
    check_unreached(*this, std::move(other_files), unreached_assets_, diagnostics_);
    check_budgets(*this, diagnostics_);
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
    if (!each.record.empty()) {
      ++(each.reused ? stats.reused : stats.baked);
    }
  }
  return stats;
}

}  // namespace kiln
