// Lists the entries of a planned pack, without reading any blob.
#pragma once

#include "build/pack_plan.h"
#include "build/pack_stream.h"
#include "build/packing.h"

namespace kiln {

/// The draft borrows from both arguments.
PackDraft draft_pack(const PackSource& source, const PlannedPack& plan);

}  // namespace kiln
