// What may be an id, and which ids are too much alike.
#pragma once

#include <span>
#include <string>

#include "check/definitions.h"

namespace kiln {

/// Why `key` cannot be an id, to follow "the id X"; empty if it can.
std::string fault_of_id(const Node& key);

/// Warns of ids that differ only in letter case, or in how their accents are encoded.
void report_similar_ids(std::span<const SourceDefinition> all, Diagnostics& diagnostics);

}  // namespace kiln
