// Writes the packs of a compilation that succeeded.
#pragma once

#include <string>
#include <vector>

#include "build/compilation.h"

namespace kiln {

struct WrittenPack {
  std::string path;
  std::uint64_t size = 0;
  std::size_t definitions = 0;
};

/// Writes each planned pack beside its target, and only then renames them all into place.
std::vector<WrittenPack> write_packs(const Compilation& compilation);

/// How large one pack is. After a check, that is without the blobs that were only estimated.
std::uint64_t pack_size(const Compilation& compilation, const PlannedPack& plan);

/// The bytes of one pack.
std::vector<std::byte> pack_in_memory(const Compilation& compilation, const PlannedPack& plan);

}  // namespace kiln
