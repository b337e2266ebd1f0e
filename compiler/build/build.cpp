#include "build/build.h"

#include <algorithm>
#include <set>
#include <unordered_set>

#include "build/bake_cache.h"
#include "build/bake_reasons.h"
#include "build/build_index.h"
#include "build/cache_size.h"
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

/// "`a.yaml` changed", "the folder `fx` and 2 more changed"
std::string describe_changes(const Observations& inputs, std::span<const std::size_t> changed) {
  if (changed.empty()) {
    return "no input changed";
  }
  const Observation& first = inputs[changed.front()];
  const std::string name = first.path.empty()                    ? "the project's folder"
                           : first.question == Question::listing ? "the folder " + quote(first.path)
                                                                 : quote(first.path);
  return changed.size() == 1 ? name + " changed"
                             : fmt::format("{} and {} more changed", name, changed.size() - 1);
}

bool is_about_file(const Observation& input) {
  return input.question == Question::content || input.question == Question::kind;
}

std::vector<std::string> changed_files(const Observations& inputs,
                                       std::span<const std::size_t> changed) {
  std::vector<std::string> paths;
  for (const std::size_t at : changed) {
    if (is_about_file(inputs[at])) {
      paths.push_back(inputs[at].path);
    }
  }
  std::ranges::sort(paths);
  return paths;
}

/// Keeps what the definitions of `table` depend on. Every compilation asks the rest again.
void keep_inputs_of(const DefinitionTable& table, Observations& inputs) {
  std::unordered_set<std::string_view> assets;
  for (const IndexedDefinition& row : table.rows) {
    for (const IndexedInput& input : row.inputs) {
      assets.insert(input.on_disk.empty() ? input.path : input.on_disk);
    }
  }
  const std::vector<std::string_view>& files = table.content.files;
  auto file = files.begin();
  std::erase_if(inputs, [&](const Observation& input) {
    file = std::find_if(file, files.end(), [&](auto path) { return path >= input.path; });
    const bool is_content =
        input.question == Question::content && file != files.end() && *file == input.path;
    return !is_content &&
           !(is_about_file(input) && (input.path.starts_with('/') || assets.contains(input.path)));
  });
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
    cache_->folder().create(bakes_folder);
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
    const std::string_view obstacle = compile_part(
        {std::move(*table), changed_files(journal_.inputs, refreshed.changed)}, changes);
    return obstacle.empty() ? "" : fmt::format("{}, and {}", changes, obstacle);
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
    report_from_journal({.definitions = journal_.definitions, .reused = journal_.definitions});
    explain("compiled nothing: no input changed", nullptr);
  }

  /// Makes the report, or returns why it cannot.
  std::string_view compile_part(LastBuild last, const std::string& changes) {
    const auto observed = std::make_shared<ObservedFiles>(files_, journal_.inputs);
    const auto part = std::make_shared<const Compilation>(
        request_.location, options_,
        CompileScope{observed, cache_, std::make_shared<LastBuild>(std::move(last))});
    if (!part->obstacle().empty()) {
      return part->obstacle();
    }
    keep_inputs_of(part->table(), journal_.inputs);
    if (!observed->merge_into(journal_.inputs)) {
      return "a file changed during the build";
    }
    try {
      write(*part);
    } catch (const DamagedCache&) {
      return "something that a pack needs is no longer in the last packs or the cache";
    }
    offer_bakes(part->table());
    finish(part, true);
    const std::size_t count = part->project().is_usable() ? part->definitions().files().size() : 0;
    explain(fmt::format("compiled {} of {}: {}", count,
                        counted(part->content().files.size(), "file"), changes),
            part.get());
    return "";
  }

  void compile_whole(const std::string& why) {
    for (bool is_retry = false;; is_retry = true) {
      const auto observed = std::make_shared<ObservedFiles>(files_, journal_.inputs);
      const auto whole = std::make_shared<const Compilation>(request_.location, options_,
                                                             CompileScope{observed, cache_});
      try {
        write(*whole);
      } catch (const DamagedCache&) {
        if (is_retry) {
          throw;
        }
        discard_damaged_blobs(whole->content());
        continue;
      }
      journal_.inputs.clear();
      const bool can_be_kept = observed->merge_into(journal_.inputs) && !options_.shard;
      has_grown_ = can_be_kept && whole->succeeded();
      finish(whole, can_be_kept);
      explain("compiled every file: " + why, whole.get());
      return;
    }
  }

  void write(const Compilation& compilation) {
    if (writes_packs() && compilation.succeeded()) {
      output_ = write_packs(compilation.pack_source(), compilation.packs(), output_folder_,
                            journal_.receipt);
    }
  }

  /// Makes the report of a compilation, whose inputs are in the journal.
  void finish(const std::shared_ptr<const Compilation>& compilation, bool can_be_kept) {
    const CompileStats stats = compilation->stats();
    journal_.diagnostics = compilation->diagnostics();
    journal_.sources = compilation;
    journal_.definitions = stats.definitions;
    if (can_be_kept && compilation->succeeded()) {
      remember(compilation->table());
    }
    report_from_journal(stats);
    report_.found_content = compilation->project().is_usable();
  }

  void remember(const DefinitionTable& table) {
    journal_.receipt = output_.receipt;
    journal_.table = index_.save_table(table);
    index_.save_journal(journal_);
    for (const IndexedDefinition& row : table.rows) {
      if (row.place.name.key != 0) {
        bakes_in_use_.push_back(row.place.name);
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
        .run(table.rows.size(), 1, none, [&](std::size_t at, Arena&, Diagnostics&) {
          if (table.rows[at].place.name.key != 0) {
            cache_->offer(table.rows[at].place.name);
          }
        });
  }

  void report_from_journal(const CompileStats& stats) {
    report_.stats = stats;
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
