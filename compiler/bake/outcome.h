// Runs a baker, and keeps all that it read and made.
#pragma once

#include <string>
#include <vector>

#include "bake/baker.h"
#include "source/files.h"

namespace kiln {

inline constexpr std::uint64_t max_asset_size = std::uint64_t{2} << 30U;

/// A file that a baker read, or looked for in vain.
struct BakeInput {
  std::string path;     ///< Relative to the project, or absolute for a file of the system.
  std::string on_disk;  ///< How the disk spells the path.
  std::uint64_t fingerprint = 0;

  friend bool operator==(const BakeInput&, const BakeInput&) = default;
};

struct BakedBlob {
  std::uint64_t hash = 0;
  std::uint64_t size = 0;
  std::vector<std::byte> bytes;  ///< Empty while only the cache holds them.
};

struct BakeOutcome {
  std::vector<BakeInput> inputs;
  std::vector<BakeProblem> problems;
  std::vector<std::byte> record;  ///< Empty after an error.
  std::vector<BakedBlob> blobs;
  std::uint64_t estimated_bytes = 0;  ///< Of the blobs that a check did not make.
};

/// `definition` is the encoded record, without its `Baked`.
BakeOutcome run_baker(const Baker& baker, std::span<const std::byte> definition, const Files& files,
                      const Platform& platform, bool only_checking);

/// The path of the file that a baker gets for `path`, whether or not the disk minds letter case.
std::string input_on_disk(const Files& files, std::string_view path);

/// A hash of a file's bytes, or of why it has none. It is 0 for a file that is missing.
std::uint64_t fingerprint_of(const system::FileContent& content);

}  // namespace kiln
