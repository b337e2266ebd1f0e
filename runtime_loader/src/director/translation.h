// Turns a `GameDataSequence` into the same `Sequence` that a builder in C++ gives.
#pragma once

#include "kiln/sequence.h"
#include "memory/hash_map.h"
#include "pack/catalog.h"

namespace kiln::directing {

/// Adds the prepared sequence `id` to `translated`, after those that it nests. Each holds a copy
/// of its record, so it outlives its pack. The builder refuses what the compiler would have.
Status translate_sequences(const Catalog& catalog, Id id, HashMap<Sequence>& translated,
                           Allocator& allocator);

}  // namespace kiln::directing
