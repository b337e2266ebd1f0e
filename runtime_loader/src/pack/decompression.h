// Reads entries that are compressed with zstd. A runtime built with `KILN_ZSTD` off refuses them.
#pragma once

#include <cstdint>
#include <span>

#include "kiln/result.h"
#include "pack/pack.h"

namespace kiln {

/// Fails if this runtime cannot decompress.
Status check_zstd_support();

/// Whether a compressed entry's bytes match the hash that they start with.
bool is_intact_frame(std::span<const std::byte> stored);

/// Makes `plain` the `size` bytes that `stored` stands for. All memory comes from its allocator.
Status decompress_entry(std::span<const std::byte> stored, std::uint64_t size, EntryBuffer& plain);

}  // namespace kiln
