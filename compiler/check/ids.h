// What may be an id, and which ids are too much alike.
#pragma once

#include <cstdint>
#include <string>

#include "source/node.h"

namespace kiln {

/// Why `key` cannot be an id, to follow "the id X"; empty if it can.
std::string fault_of_id(const Node& key);

/// Equal for ids that differ only in letter case, or in how their accents are encoded.
std::uint64_t folded_hash(std::string_view id);

}  // namespace kiln
