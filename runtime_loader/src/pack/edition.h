// All that a catalog knows about one set of mounted packs. A change of mounts makes a new edition
// beside the old, so that a failure can go back to that.
#pragma once

#include <cstdint>
#include <optional>

#include "pack/mount_order.h"
#include "pack/prepared_table.h"

namespace kiln {

struct Edition {
  explicit Edition(Allocator& allocator) : order(allocator), prepared(allocator) {}

  MountOrder order;
  PreparedTable prepared;
  std::optional<std::uint64_t> fingerprint;  ///< Worked out when it is first asked for.
};

}  // namespace kiln
