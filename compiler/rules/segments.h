// The actors that a segmented actor is put together from.
#pragma once

#include "check/definitions.h"

namespace kiln {

/// The links to its parts. Empty for any other definition.
std::vector<Typed> segment_links(const SourceDefinition& actor);

}  // namespace kiln
