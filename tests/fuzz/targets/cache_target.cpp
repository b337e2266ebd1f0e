// The target that builds a project over what an earlier build is said to have left: the cache's
// journal, table and bakes, the receipt and the manifest. Their seals are made right first. Git's
// listings, the other account of files that a build is given, come along.
#include <algorithm>
#include <charconv>

#include "build/archive.h"
#include "build/bake_cache.h"
#include "build/bake_key.h"
#include "build/build_index.h"
#include "diagnostics/render.h"
#include "fuzz/targets/assets.h"
#include "fuzz/targets/compiling.h"
#include "fuzz/targets/files.h"
#include "fuzz/targets/targets.h"
#include "pack/format.h"
#include "source/git.h"
#include "source/path.h"

namespace kiln::fuzz {
namespace {

constexpr std::size_t seal_size = sizeof(std::uint64_t);

std::string bytes_of_number(std::uint64_t number) {
  return text_of(std::as_bytes(std::span(&number, 1)));
}

std::string with_seal(const std::string& body, std::uint64_t key) {
  return body + bytes_of_number(hash_text(body, key));
}

std::string without_seal(const std::string& bytes) {
  return bytes.substr(0, bytes.size() - seal_size);
}

/// A project on disk, and what its first build left.
class BuiltProject {
 public:
  BuiltProject() {
    Parts project = repository_inputs("tests/fuzz/seeds/cache").front();
    genuine_.push_back(*find_part(project, "edited.yaml"));
    genuine_.back().bytes += "\nAdded: {Extends: Hero}\n";
    project.insert(project.end(), shared_assets().begin(), shared_assets().end());
    fill_scratch("built", project);
    const BuildReport report = run_build(request_);
    ensure(report.succeeded(), "a seed has errors", render_text(report.diagnostics));

    const std::string name(file_name_of(index_.journal_file()));
    std::from_chars(name.data(), name.data() + name.size(), key_, 16);
    const Journal journal = *index_.load_journal();
    // A journal starts with the hash of the program, and a receipt with its own.
    genuine_.push_back(
        {"journal", without_seal(*cache_.read(index_.journal_file())).substr(seal_size)});
    genuine_.push_back({"table", without_seal(*cache_.read(index_.table_file()))});
    genuine_.push_back({"receipt", journal.receipt.substr(seal_size)});
    keep_bakes(*index_.load_table(journal));
    for (const system::FolderEntry& entry : system::list_folder(scratch_path("built/baked"))) {
      const std::string bytes = *system::read_file(scratch_path("built/baked/" + entry.name)).bytes;
      if (entry.name.ends_with(".json")) {
        manifest_name_ = entry.name;
        genuine_.push_back({"manifest.json", bytes});
      } else {
        packs_.push_back({entry.name, bytes});
      }
    }
  }

  /// The parts that an input may stand in for.
  const Parts& genuine() const { return genuine_; }

  /// True if the build succeeds, and compiles only a part.
  bool build_over(Parts parts) {
    parts.insert(parts.end(), genuine_.begin(), genuine_.end());
    const auto part = [&](const std::string& name) { return find_part(parts, name)->bytes; };
    system::write_file(scratch_path("built/edited.yaml"), part("edited.yaml"));
    Parts output = packs_;
    output.push_back({manifest_name_, part("manifest.json")});
    fill_scratch("built/baked", output);

    const std::string table = with_seal(part("table"), key_);
    Parts cache{{index_.table_file(), table},
                {index_.journal_file(),
                 with_seal(bytes_of_number(hash_of_program()) + part("journal"), key_)}};
    for (const Bake& bake : bakes_) {
      const std::string head = with_seal(part(bake.id + ".bake"), hash_text(bake.name.text()));
      cache.push_back({BakeCache::file_of(bake.name),
                       bytes_of_number(head_size_bytes + head.size()) + head + bake.blobs});
      cache.push_back({BakeCache::file_of({bake.name.key}),
                       with_seal(part(bake.id + ".history"), bake.name.key)});
    }
    fill_scratch("built_cache", cache);
    if (std::optional<Journal> journal = index_.load_journal()) {
      check_diagnostics(journal->diagnostics);
      journal->table = seal_of(table);
      journal->receipt =
          bytes_of_number(hash_text(part("receipt"), pack_format_version)) + part("receipt");
      index_.save_journal(*journal);
    }
    const BuildReport report = run_build(request_);
    check_diagnostics(report.diagnostics);
    return report.succeeded() && report.stats.baked == 0 &&
           report.reasons.front().text.starts_with("compiled 1 of");
  }

 private:
  struct Bake {
    std::string id;
    BakeName name;
    std::string blobs;
  };

  void keep_bakes(const DefinitionTable& table) {
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      const BakeName name = table.rows[row].place.name;
      if (name.key == 0) {
        continue;
      }
      const std::string id(table.content.definitions[row].id);
      const std::string entry = *cache_.read(BakeCache::file_of(name));
      const std::string head = entry.substr(0, head_size_of(entry));
      bakes_.push_back({id, name, entry.substr(head.size())});
      genuine_.push_back({id + ".bake", without_seal(head).substr(head_size_bytes)});
      genuine_.push_back(
          {id + ".history", without_seal(*cache_.read(BakeCache::file_of({name.key})))});
    }
  }

  CacheFolder cache_{scratch_path("built_cache")};
  BuildRequest request_{.location = {scratch_path("built")},
                        .options = {.threads = 1, .cache_folder = cache_.path()},
                        .explains = true};
  BuildIndex index_{cache_, request_};
  std::uint64_t key_ = 0;
  Parts genuine_;
  Parts packs_;
  std::string manifest_name_;
  std::vector<Bake> bakes_;
};

BuiltProject& built_project() {
  static BuiltProject project;
  return project;
}

void try_listing(std::string_view listing) {
  read_index_listing(listing);
  read_tree_listing(listing);
  try {
    read_sized_objects(listing);
  } catch (const EnvironmentError&) {
    // That is its refusal.
  }
}

bool try_cache(const Parts& input) {
  if (const Part* listing = find_part(input, "git.txt")) {
    try_listing(listing->bytes);
    return true;
  }
  return built_project().build_over(input);
}

std::vector<Parts> cache_seeds() {
  using namespace std::string_literals;
  std::vector<Parts> seeds{{{"git.txt", "H 100644 e69de29 0\ta.yaml\0C 120000 473a0f4 2\tb\0"s}},
                           {{"git.txt", "6\na.yaml\n"}}};
  const Parts& genuine = built_project().genuine();
  for (const Part& part : std::span(genuine).subspan(1)) {
    seeds.push_back({part});
  }
  seeds.push_back({genuine.front(), *find_part(genuine, "table")});
  return seeds;
}

}  // namespace

const Target cache_target{"cache", try_cache, cache_seeds};

}  // namespace kiln::fuzz
