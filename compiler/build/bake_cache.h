// Keeps the outcomes of bakes on disk. An entry is used only if every file that its baker read, or
// looked for, is as it was: content decides, never a timestamp.
#pragma once

#include <optional>
#include <string>

#include "bake/outcome.h"

namespace kiln {

/// Any thread or process may use it. A damaged entry is a miss, and failing to store one is no
/// error, since a read-only checkout must still build.
class BakeCache {
 public:
  explicit BakeCache(std::string folder) : folder_(std::move(folder)) {}

  /// Covers everything but the files that the baker reads.
  static std::uint64_t key_of(const Baker& baker, std::span<const std::byte> definition,
                              const Platform& platform, bool only_checking);

  std::optional<BakeOutcome> find(std::uint64_t key, const Files& files) const;
  void store(std::uint64_t key, const BakeOutcome& outcome) const;

 private:
  std::string path_of(std::uint64_t key) const;

  std::string folder_;
};

}  // namespace kiln
