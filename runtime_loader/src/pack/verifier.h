// The table-driven verifier. Once a record has passed, its views cannot read out of bounds, and
// every number that they return is finite and within its schema's range.
#pragma once

#include <span>

#include "kiln/result.h"
#include "kiln/view.h"
#include "memory/array.h"

namespace kiln {

/// Records and unions may nest this deep.
inline constexpr int max_record_depth = 200;

struct FoundLink {
  Id target;
  const layout::Type* type = nullptr;  ///< What the target must be.
  bool contains = false;               ///< See `layout::Member::contains`.
};

/// The size of the slot that holds a value of `kind`.
constexpr std::uint32_t slot_size(layout::Kind kind) {
  using enum layout::Kind;
  switch (kind) {
    case none:
      return 0;
    case boolean:
    case int32:
    case uint32:
    case real:
    case duration:
    case enumeration:
    case flags:
    case record:
    case optional:
      return 4;
    case vector3:
      return 12;
    case vector4:
    case color:
    case link:
      return 16;
    default:
      return 8;
  }
}

/// Checks that `bytes`, which are aligned to four, hold a record of `type`, in time proportional
/// to their size. Adds the links and blobs that it names to the two arrays.
Status verify_record(std::span<const std::byte> bytes, const layout::Type& type,
                     Array<FoundLink>& links, Array<Blob>& blobs);

}  // namespace kiln
