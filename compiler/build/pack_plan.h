// Decides which definitions and blobs go into which pack. Each is stored once.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "build/pack_content.h"
#include "check/project.h"

namespace kiln {

struct PlannedBlob {
  PackBlob blob;
  std::uint32_t definition = 0;  ///< One that has it, maybe in another pack.
};

/// A definition or blob that a pack needs and another holds.
struct PackNeed {
  std::uint64_t key = 0;
  std::string pack;
  bool is_blob = false;
};

struct PlannedPack {
  std::string name;                        ///< Safe as a file's name.
  std::vector<std::uint32_t> definitions;  ///< In `PackContent::definitions`.
  std::vector<PlannedBlob> blobs;          ///< One may be listed twice, as may a need.
  std::vector<PackNeed> needs;
  int zstd_level = 0;  ///< 0 for no compression.
};

/// A pack holds what its `Include` and `Roots` name, and what only it reaches from those. What
/// several reach goes into one of them that the others need anyway, or else into the shared pack.
/// Without `Packs`, one pack holds everything.
std::vector<PlannedPack> plan_packs(
    const Project& project, const PackContent& content,
    const std::function<void(const Typed& root)>& report_unknown_root, Diagnostics& diagnostics);

/// Every definition but the templates.
PlannedPack plan_whole_project(const PackContent& content, std::string_view name);

}  // namespace kiln
