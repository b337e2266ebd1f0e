// Finds the one pack for each definition and blob that kiln.yaml does not place itself.
#pragma once

#include <cstdint>
#include <vector>

#include "build/pack_plan.h"
#include "check/key_index.h"

namespace kiln {

inline constexpr std::uint32_t no_pack = UINT32_MAX;

/// What kiln.yaml says. Definitions and packs go by their indices.
struct PackClaims {
  KeyIndex by_key;                                ///< Every definition.
  std::vector<std::uint32_t> homes;               ///< By definition; may be `no_pack`.
  std::vector<std::vector<std::uint32_t>> roots;  ///< By pack.
  std::uint32_t shared = 0;                       ///< The pack for what has no other.
};

/// Gives named `packs` their definitions, blobs and needs.
void fill_packs(const PackContent& content, const PackClaims& claims,
                std::vector<PlannedPack>& packs);

}  // namespace kiln
