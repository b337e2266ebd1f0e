// Puts written records in the order of drawing: by mesh, and then by key.
#pragma once

#include <span>

#include "kiln/jobs.h"
#include "particles/canvas.h"
#include "particles/radix_sort.h"

namespace kiln::particles {

/// The records of one batch, or of one for each mesh.
struct Arrangement {
  const Canvas& written;
  const Canvas& out;  ///< It is not read.
  std::size_t count;
  SortEntry* room;                       ///< For twice `count`.
  std::span<std::uint32_t> mesh_counts;  ///< Gets how many each mesh has. It is not empty.
};

/// Copies the records from `written` to `out`. Equal keys are settled by the particles' random
/// numbers, so that they do not change places when others die. `jobs` may be null.
void arrange(const Arrangement& arrangement, Jobs* jobs);

}  // namespace kiln::particles
