// One HTML page of some packs: what they hold, how it looks, what it weighs and who uses it.
#pragma once

#include <string>
#include <vector>

#include "inspect/pack_set.h"
#include "inspect/sizes.h"

namespace kiln {

struct PageOptions {
  /// How many definitions get a thumbnail, the largest first. Each adds some 25 kB.
  std::size_t most_thumbnails = 500;
  unsigned threads = 0;  ///< 0 for one a processor.
};

/// `packs` are those that `sizes` measure, in order. The page needs no other file and no network,
/// and equal packs give equal bytes. Throws `ContentError` for a pack that is wrong.
std::string write_page(PackSet& packs, const std::vector<PackSizes>& sizes,
                       const PageOptions& options);

}  // namespace kiln
