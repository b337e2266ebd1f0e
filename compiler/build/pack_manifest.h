// The two accounts of a build's files. The manifest lies beside the packs, for people and
// launchers, and is the same on every machine. The receipt lies in the cache, and has the files'
// stamps, so that the next build can tell without reading them that they are as it left them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "build/packing.h"
#include "pack/mapped_file.h"

namespace kiln {

/// Follows the project's name.
inline constexpr std::string_view manifest_suffix = ".kiln-manifest.json";

/// A file that a build made.
struct MadeFile {
  struct Facts {
    std::uint64_t hash = 0;
    std::uint64_t draft = 0;  ///< `PackDraft::hash`.
    std::uint64_t size = 0;
    std::uint64_t definitions = 0;
    FileStamp stamp;
  };

  std::string name;  ///< Within the folder.
  Facts facts;
  std::vector<std::string> needs;  ///< Other packs. Only the manifest has them.
};

std::string manifest_text(const PackSource& source, std::span<const MadeFile> packs);
/// The names and hashes that the manifest at `path` lists; none if it is missing or damaged.
std::vector<MadeFile> read_manifest(const std::string& path);

std::string receipt_bytes(std::span<const MadeFile> files);
/// No files if it is damaged.
std::vector<MadeFile> read_receipt(std::string_view receipt);

}  // namespace kiln
