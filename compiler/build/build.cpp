#include "build/build.h"

#include <algorithm>

#include "build/bake_cache.h"
#include "build/bake_reasons.h"
#include "build/budgets.h"
#include "build/build_index.h"
#include "build/cache_size.h"
#include "build/edit_reach.h"
#include "diagnostics/amounts.h"
#include "source/staged_files.h"

namespace kiln {
namespace {

using LockMode = system::FolderLock::Mode;

/// Finds every damaged blob at once, so that one more compilation mends them all.
void discard_damaged_blobs(const PackContent& content) {
  std::vector<std::byte> buffer;
  for (std::uint32_t at = 0; at < content.definitions.size(); ++at) {
    try {
      for (const PackBlob& blob : content.definitions[at].blobs) {
        content.read_blob(at, blob, buffer);
      }
    } catch (const DamagedCache&) {
      // Reading has removed it.
    }
  }
}

/// Tries the cheapest way first: the last result as it is, then with a part compiled again, then
/// the whole project. Only a build that succeeds is remembered.
class Build {
 public:
  explicit Build(const BuildRequest& request)
      : request_(request),
        options_(request.options),
        output_folder_(output_folder_of(request.location.root, options_)),
        files_(request.staged ? open_staged_files(request.location.root)
                              : std::make_unique<DiskFiles>(request.location.root)),
        cache_(std::make_shared<BakeCache>(cache_folder_of(request.location.root, options_),
                                           options_.shared_store, BakeCache::Blobs::on_disk)),
        index_(cache_->folder(), request),
        report_{request.location.root} {}

  BuildReport run() {
    create_folders();
    const std::uint64_t limit = limit_of(cache_->folder());
    {
      const system::FolderLock lock = lock_cache(cache_->folder(), LockMode::shared);
      const std::string obstacle = reuse_last_build();
      if (!obstacle.empty()) {
        compile_whole(obstacle);
      }
    }
    if (has_grown_ || cache_->has_grown()) {
      trim(limit);
    }
    cache_->folder().report_damage(report_.diagnostics);
    report_.packs = std::move(output_.packs);
    report_.removed_packs = std::move(output_.removed);
    return std::move(report_);
  }

 private:
  bool writes_packs() const { return !options_.only_checking && !options_.shard; }

  /// They are made before anything is listed, or the next build would find the project changed.
  void create_folders() const {
    cache_->folder().create(builds_folder);
    if (writes_packs()) {
      try {
        system::create_folders(output_folder_);
      } catch (const EnvironmentError&) {
        // Errors in the content come first. Writing the packs reports this one.
      }
    }
  }

  /// Returns why it cannot; empty if the report is made.
  std::string reuse_last_build() {
    if (options_.shard) {
      return "a shard keeps no record of its builds";
    }
    std::optional<Journal> last = index_.load_journal();
    if (!last) {
      return "the cache has no good build with these options and this version of Kiln";
    }
    journal_ = std::move(*last);
    const Refreshed refreshed = refresh(journal_.inputs, *files_, options_.threads);
    const std::string changes = describe_changes(journal_.inputs, refreshed.changed);
    const bool is_up_to_date = refreshed.changed.empty() && has_intact_output();
    if (is_up_to_date && options_.shared_store == nullptr) {
      report_up_to_date(refreshed);
      return "";
    }
    std::optional<DefinitionTable> table = index_.load_table(journal_);
    if (!table) {
      return changes + ", but the cache has lost the last build's definitions";
    }
    if (request_.explains) {
      earlier_bakes_ = EarlierBakes(*table);
    }
    if (is_up_to_date) {
      offer_bakes(*table);
      report_up_to_date(refreshed);
      return "";
    }
    EditReach reach = find_reach(*table, journal_.inputs, refreshed.changed);
    if (reach.obstacle.empty()) {
      compile_part(reach, *table, changes);
    }
    return reach.obstacle.empty() ? "" : fmt::format("{}, and {}", changes, reach.obstacle);
  }

  bool has_intact_output() {
    std::optional<PackOutput> output =
        writes_packs() ? intact_output(output_folder_, journal_.receipt) : PackOutput();
    if (output) {
      output_ = std::move(*output);
    }
    return output.has_value();
  }

  void report_up_to_date(const Refreshed& refreshed) {
    if (refreshed.has_new_stamps) {
      index_.save_journal(journal_);
    }
    report_.was_up_to_date = true;
    report_from_journal({});
    explain("compiled nothing: no input changed", nullptr);
  }

  /// Makes the report, or gives `reach` its obstacle.
  void compile_part(EditReach& reach, DefinitionTable& table, const std::string& changes) {
    const auto observed = std::make_shared<ObservedFiles>(files_, journal_.inputs);
    const Compilation part(request_.location, options_, {observed, cache_, paths_of(reach, table)});
    const std::vector<std::uint32_t> rows = splice(part, reach, table);
    if (reach.obstacle.empty() && !observed->merge_into(journal_.inputs)) {
      reach.obstacle = "a file changed during the build";
    }
    if (!reach.obstacle.empty()) {
      return;
    }
    table.content.read_blob = [&](std::uint32_t at, const PackBlob& blob,
                                  std::vector<std::byte>& buffer) {
      const auto row = std::ranges::lower_bound(rows, at);
      return row != rows.end() && *row == at
                 ? part.content().read_blob(static_cast<std::uint32_t>(row - rows.begin()), blob,
                                            buffer)
                 : cache_->read_blob(table.bakes[at].place, table.content.definitions[at].blobs,
                                     blob, buffer);
    };
    reach.obstacle = pack_table(table, part.pack_source());
    if (!reach.obstacle.empty()) {
      return;
    }
    offer_bakes(table);
    remember(table);
    report_from_journal(part.stats());
    explain(fmt::format("compiled {} of {}: {}", part.content().files.size(),
                        counted(table.content.files.size(), "file"), changes),
            &part);
  }

  /// Plans and writes the packs of `table` as `like` would be. Returns why it cannot, if so.
  std::string pack_table(const DefinitionTable& table, const PackSource& like) {
    const PackSource source{like.project, table.content, like.server, like.platform, like.threads};
    Diagnostics found;
    const std::vector<PlannedPack> packs = plan_packs(
        source.project, source.content, [](const Typed& /*root*/) {}, found);
    if (found.has_errors() || !surely_fit_budget(source, packs, table)) {
      return "a pack may be wrong or over its budget";
    }
    try {
      write(source, packs);
    } catch (const DamagedCache&) {
      return "a bake that a pack needs is no longer in the cache";
    }
    return "";
  }

  void compile_whole(const std::string& why) {
    for (bool is_retry = false;; is_retry = true) {
      const auto observed = std::make_shared<ObservedFiles>(files_, journal_.inputs);
      const auto whole = std::make_shared<const Compilation>(request_.location, options_,
                                                             CompileScope{observed, cache_});
      try {
        if (whole->succeeded()) {
          write(whole->pack_source(), whole->packs());
        }
      } catch (const DamagedCache&) {
        if (is_retry) {
          throw;
        }
        discard_damaged_blobs(whole->content());
        continue;
      }
      journal_ = {.diagnostics = whole->diagnostics(),
                  .sources = whole,
                  .definitions = whole->stats().definitions};
      const bool files_held_still = observed->merge_into(journal_.inputs);
      if (whole->succeeded() && files_held_still && !options_.shard) {
        remember(table_of(*whole));
        has_grown_ = true;
      }
      report_from_journal({});
      report_.stats = whole->stats();
      report_.found_content = whole->project().is_usable();
      explain("compiled every file: " + why, whole.get());
      return;
    }
  }

  void write(const PackSource& source, std::span<const PlannedPack> packs) {
    if (writes_packs()) {
      output_ = write_packs(source, packs, output_folder_, journal_.receipt);
    }
  }

  void remember(const DefinitionTable& table) {
    journal_.receipt = output_.receipt;
    journal_.table = index_.save_table(table);
    index_.save_journal(journal_);
    for (const IndexedBake& bake : table.bakes) {
      if (bake.place.name.key != 0) {
        bakes_in_use_.push_back(bake.place.name);
      }
    }
  }

  /// A checkout that needs no bake must still fill a shared store that lacks its own.
  void offer_bakes(const DefinitionTable& table) const {
    if (options_.shared_store == nullptr) {
      return;
    }
    Diagnostics none;
    Workers(shared_store_threads)
        .run(table.bakes.size(), 1, none, [&](std::size_t at, Arena&, Diagnostics&) {
          if (table.bakes[at].place.name.key != 0) {
            cache_->offer(table.bakes[at].place.name);
          }
        });
  }

  /// All but what `part` counts was reused.
  void report_from_journal(const CompileStats& part) {
    const std::size_t total = journal_.definitions;
    report_.stats = {total, part.baked, total - std::min(total, part.baked + part.compiled),
                     part.compiled};
    report_.diagnostics = std::move(journal_.diagnostics);
    report_.sources = std::move(journal_.sources);
    report_.inputs = std::move(journal_.inputs);
    report_.found_content = true;
  }

  void explain(std::string summary, const Compilation* compilation) {
    if (!request_.explains) {
      return;
    }
    if (compilation != nullptr) {
      report_.reasons = earlier_bakes_.explain(*compilation, *cache_);
    }
    report_.reasons.insert(report_.reasons.begin(), {"", std::move(summary)});
  }

  void trim(std::uint64_t limit) const {
    std::set<std::string> in_use{index_.journal_file(), index_.table_file()};
    for (const BakeName& name : bakes_in_use_) {
      in_use.insert({BakeCache::file_of(name), BakeCache::file_of({name.key})});
    }
    try {
      const system::FolderLock lock = lock_cache(cache_->folder(), LockMode::exclusive_if_free);
      if (!lock.is_busy()) {
        trim_cache(cache_->folder(), limit, in_use);
      }
    } catch (const EnvironmentError&) {
      // The build itself is done.
    }
  }

  const BuildRequest& request_;
  const CompileOptions& options_;
  std::string output_folder_;
  std::shared_ptr<const Files> files_;
  std::shared_ptr<BakeCache> cache_;
  BuildIndex index_;
  BuildReport report_;
  Journal journal_;  ///< Of the last good build, until it becomes this one's.
  PackOutput output_;
  EarlierBakes earlier_bakes_;
  std::vector<BakeName> bakes_in_use_;
  bool has_grown_ = false;
};

}  // namespace

BuildReport run_build(const BuildRequest& request) {
  return Build(request).run();
}

}  // namespace kiln
