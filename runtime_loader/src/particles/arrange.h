// Puts written records in the order of drawing: by mesh, and then by key.
#pragma once

#include <cstddef>

#include "particles/canvas.h"
#include "particles/radix_sort.h"

namespace kiln::particles {

/// Copies `count` records from `written` to `out`, which is not read. Equal keys are settled by
/// the particles' random numbers, so that they do not change places when others die. `room` holds
/// twice `count`.
void arrange(const Canvas& written, std::size_t count, SortEntry* room, const Canvas& out);

}  // namespace kiln::particles
