#include "build/cache_size.h"

#include <algorithm>
#include <vector>

#include "build/size_text.h"
#include "source/path.h"
#include "source/system.h"

namespace kiln {
namespace {

constexpr std::string_view limit_file = "settings/limit";

struct CachedFile {
  std::string name;
  system::FileUse use;
  bool is_unfinished = false;
};

/// Only files that are named as Kiln names them, since the cache may be any folder.
std::vector<CachedFile> files_of(const CacheFolder& folder) {
  constexpr std::size_t least_digits = 16;
  std::vector<CachedFile> files;
  for (const std::string_view part : {bakes_folder, builds_folder}) {
    for (const system::FolderEntry& entry : system::list_folder(folder.path_of(part))) {
      const bool is_unfinished = system::ReplacementFile::is_unfinished(entry.name);
      const std::size_t digits =
          std::min(entry.name.find_first_not_of("0123456789abcdef"), entry.name.size());
      std::string name = join_path(part, entry.name);
      const std::optional<system::FileUse> use = system::use_of(folder.path_of(name));
      if (use && (is_unfinished || digits >= least_digits)) {
        files.push_back({std::move(name), *use, is_unfinished});
      }
    }
  }
  return files;
}

}  // namespace

CacheUsage usage_of(const CacheFolder& folder) {
  CacheUsage usage;
  for (const CachedFile& file : files_of(folder)) {
    const bool is_outcome = is_within(file.name, bakes_folder) && !file.is_unfinished &&
                            !file.name.ends_with("0000000000000000");
    usage.bakes += is_outcome ? 1 : 0;
    usage.builds += file.name.ends_with(".journal") ? 1 : 0;
    usage.bytes += file.use.size;
  }
  return usage;
}

std::uint64_t limit_of(CacheFolder& folder) {
  const std::optional<std::string> text = folder.read(limit_file);
  const auto limit = text ? parse_size(text->substr(0, text->find('\n'))) : default_cache_limit;
  if (!limit) {
    folder.discard_damaged(limit_file);
  }
  return limit.value_or(default_cache_limit);
}

void set_limit(const CacheFolder& folder, std::uint64_t bytes) {
  folder.create(folder_of(limit_file));
  system::write_file(folder.path_of(limit_file), fmt::format("{}\n", bytes));
}

system::FolderLock lock_cache(const CacheFolder& folder, system::FolderLock::Mode mode) {
  return {folder.path_of(builds_folder), mode};
}

std::uint64_t trim_cache(const CacheFolder& folder, std::uint64_t limit,
                         const std::set<std::string>& in_use) {
  std::vector<CachedFile> files = files_of(folder);
  std::uint64_t total = 0;
  for (const CachedFile& file : files) {
    total += file.use.size;
  }
  std::ranges::stable_sort(files, {}, [&](const CachedFile& file) {
    return std::tuple(!file.is_unfinished, total > limit && in_use.contains(file.name),
                      file.use.modified);
  });
  std::uint64_t freed = 0;
  for (const CachedFile& file : files) {
    if (file.is_unfinished || total - freed > limit) {
      system::remove_file(folder.path_of(file.name));
      freed += file.use.size;
    }
  }
  return freed;
}

}  // namespace kiln
