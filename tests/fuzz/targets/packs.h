// Gives packs to the tools and to a game.
#pragma once

#include <optional>
#include <string>

#include "fuzz/targets/input.h"

namespace kiln::fuzz {

/// The pack with every hash and its size made right, as far as its index can be read. A patch is
/// made to fit the build `base`.
std::vector<std::byte> resealed(std::string_view pack, std::uint64_t base = 0);

/// Reseals the packs, verifies and dumps them, and plays all that they hold. Of two with one name,
/// the later replaces the earlier during play. Returns the first refusal, if there is one.
std::optional<std::string> try_packs(const Parts& packs);

}  // namespace kiln::fuzz
