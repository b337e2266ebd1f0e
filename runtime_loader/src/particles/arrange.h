// Puts written records in the order of drawing: by mesh, and then by key.
#pragma once

#include <cstddef>

#include "particles/canvas.h"

namespace kiln::particles {

/// A key above the index of its record.
using SortEntry = std::uint64_t;

/// Copies `count` records from `written` to `out`, which is not read. Equal keys are settled by
/// the particles' random numbers, so that they do not change places when others die. `room` holds
/// twice `count`.
void arrange(const Canvas& written, std::size_t count, SortEntry* room, const Canvas& out);

}  // namespace kiln::particles
