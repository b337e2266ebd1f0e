// Checks every byte of a pack.
#pragma once

#include "inspect/pack_set.h"

namespace kiln {

struct Verification {
  std::size_t definitions = 0;
  std::size_t blobs = 0;
  std::uint64_t bytes = 0;
  /// Definitions that link into packs which were not given, so that they could not be prepared.
  std::size_t needing_other_packs = 0;
  /// The packs that were not given, as far as the given ones name them: patches' bases too.
  std::vector<std::string_view> missing_packs;
};

/// Reports each fault that it finds in `packs`.
Verification verify_packs(PackSet& packs, Diagnostics& diagnostics);

}  // namespace kiln
