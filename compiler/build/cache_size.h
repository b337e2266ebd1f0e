// Measures the local cache, and keeps it within its limit.
#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "build/cache_folder.h"
#include "source/system/cache_files.h"

namespace kiln {

inline constexpr std::uint64_t default_cache_limit = std::uint64_t{10} << 30U;

struct CacheUsage {
  std::size_t bakes = 0;
  std::size_t builds = 0;  ///< One for each set of options that has been built or checked with.
  std::uint64_t bytes = 0;
};

CacheUsage usage_of(const CacheFolder& folder);

/// The limit is kept in the cache, so it holds for every project that uses that.
std::uint64_t limit_of(CacheFolder& folder);
/// Throws `EnvironmentError`.
void set_limit(const CacheFolder& folder, std::uint64_t bytes);

/// Builds hold this lock shared, and trimming holds it alone.
system::FolderLock lock_cache(const CacheFolder& folder, system::FolderLock::Mode mode);

/// Removes what killed builds left, then what was used longest ago until at most `limit` bytes
/// remain; the files named `in_use` go last. Returns how many bytes it freed. The caller holds the
/// lock. Throws `EnvironmentError`.
std::uint64_t trim_cache(const CacheFolder& folder, std::uint64_t limit,
                         const std::set<std::string>& in_use = {});

}  // namespace kiln
