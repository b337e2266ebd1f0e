// Hashes of all that a result depends on, apart from the project's files.
#pragma once

#include <cstdint>
#include <span>

#include "bake/baker.h"
#include "build/observed_files.h"

namespace kiln {

/// Covers a definition's record, the platform, and the versions of Kiln, of the baker, and of the
/// libraries and programs that it uses. It is the same on every machine that has those.
std::uint64_t bake_key(const Baker& baker, std::span<const std::byte> definition,
                       const Platform& platform, bool only_checking, const ObservedFiles& files);

/// Differs for every build of this program and of its libraries, and with what it takes from its
/// surroundings.
std::uint64_t hash_of_program();

}  // namespace kiln
